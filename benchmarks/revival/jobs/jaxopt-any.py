"""Minimise a quadratic with L-BFGS."""

import jax.numpy as jnp
import jaxopt

result = jaxopt.LBFGS(lambda x: jnp.sum(jnp.array([1.0, 4.0]) * (x - 3) ** 2), maxiter=50).run(jnp.zeros(2))
assert jnp.allclose(result.params, 3, atol=1e-2), result.params
