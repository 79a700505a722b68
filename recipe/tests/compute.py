"""JAX gives right values on its default device."""

import jax
import jax.numpy as jnp
import jax.scipy.linalg
import jax.scipy.signal
import jax.scipy.stats
import numpy as np

np.testing.assert_array_equal(jnp.arange(3), [0, 1, 2])
np.testing.assert_allclose(jax.jit(lambda x: (x * x).sum())(jnp.arange(4.0)), 14.0)
np.testing.assert_allclose(jax.grad(jnp.sin)(1.0), np.cos(1.0), rtol=1e-5)
solution = jnp.linalg.solve(jnp.array([[3.0, 1.0], [1.0, 2.0]]), jnp.array([9.0, 8.0]))
np.testing.assert_allclose(solution, [2.0, 3.0], rtol=1e-5)
# Each of these goes through a part of NumPy, SciPy or ml_dtypes that has changed under some release.
np.testing.assert_allclose(jax.scipy.linalg.cholesky(4 * jnp.eye(2)), 2 * np.eye(2))
assert jnp.array([1.5, 2.5], dtype=jnp.bfloat16).sum() == 4
assert jnp.asarray(np.arange(6)).reshape(2, 3).T[2, 1] == 5
assert jax.random.permutation(jax.random.PRNGKey(0), 4).sum() == 6
print(f"jax {jax.__version__} computes on {jax.default_backend()}")
