"""Transport one cloud of points to another with Sinkhorn's algorithm."""

import jax
import jax.numpy as jnp
from ott.geometry.pointcloud import PointCloud
from ott.problems.linear.linear_problem import LinearProblem
from ott.solvers.linear.sinkhorn import Sinkhorn

points = jax.random.normal(jax.random.PRNGKey(0), (8, 2))
result = jax.jit(lambda x: Sinkhorn()(LinearProblem(PointCloud(x, x + 1, epsilon=1.0))))(points)
assert result.converged and jnp.allclose(result.matrix.sum(axis=0), 1 / 8, atol=1e-2), result.matrix
