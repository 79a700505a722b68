"""Take a tensor product of spherical harmonics, whose norm no rotation changes."""

import e3nn_jax as e3nn
import jax
import jax.numpy as jnp


@jax.jit
def norm(vector):
    harmonics = e3nn.spherical_harmonics([0, 1], e3nn.IrrepsArray("1o", vector), True)
    return jnp.linalg.norm(e3nn.tensor_product(harmonics, harmonics).array)


first, rotated = norm(jnp.array([1.0, 2.0, 3.0])), norm(jnp.array([3.0, 1.0, 2.0]))
assert first > 1 and jnp.allclose(first, rotated, atol=1e-4), (first, rotated)
