"""Find a square root by Newton's method."""

import jax.numpy as jnp
import optimistix

solution = optimistix.root_find(lambda y, args: y**2 - 2, optimistix.Newton(rtol=1e-5, atol=1e-5), jnp.array(1.0))
assert abs(solution.value - 2**0.5) < 1e-3, solution.value
