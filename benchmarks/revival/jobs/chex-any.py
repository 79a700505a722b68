"""Pass a dataclass through jit, and check shapes and values."""

import chex
import jax
import jax.numpy as jnp


@chex.dataclass
class Point:
    x: chex.Array
    y: chex.Array


@jax.jit
@chex.assert_max_traces(n=1)
def double(point):
    chex.assert_shape(point.x, (3,))
    return jax.tree_util.tree_map(lambda leaf: 2 * leaf, point)


result = double(double(Point(x=jnp.ones(3), y=jnp.zeros(2))))
chex.assert_trees_all_close(result, Point(x=4 * jnp.ones(3), y=jnp.zeros(2)))
assert result.x.sum() == 12
