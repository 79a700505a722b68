"""JAX gives right values on its default device."""

import jax
import jax.numpy as jnp
import numpy as np

np.testing.assert_array_equal(jnp.arange(3), [0, 1, 2])
np.testing.assert_allclose(jax.jit(lambda x: (x * x).sum())(jnp.arange(4.0)), 14.0)
np.testing.assert_allclose(jax.grad(jnp.sin)(1.0), np.cos(1.0), rtol=1e-5)
solution = jnp.linalg.solve(jnp.array([[3.0, 1.0], [1.0, 2.0]]), jnp.array([9.0, 8.0]))
np.testing.assert_allclose(solution, [2.0, 3.0], rtol=1e-5)
print(f"jax {jax.__version__} computes on {jax.default_backend()}")
