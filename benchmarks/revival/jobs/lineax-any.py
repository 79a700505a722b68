"""Solve a linear system."""

import jax.numpy as jnp
import lineax

matrix, vector = jnp.array([[3.0, 1.0], [1.0, 2.0]]), jnp.array([9.0, 8.0])
solution = lineax.linear_solve(lineax.MatrixLinearOperator(matrix), vector)
assert jnp.allclose(solution.value, jnp.array([2.0, 3.0]), atol=1e-4), solution.value
