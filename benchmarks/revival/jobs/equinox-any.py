"""Take a training step of an MLP."""

import equinox as eqx
import jax
import jax.numpy as jnp


@eqx.filter_jit
@eqx.filter_value_and_grad
def loss(model, x):
    return jnp.mean((jax.vmap(model)(x) - 5) ** 2)


model, x = eqx.nn.MLP(3, 1, 8, 1, key=jax.random.PRNGKey(0)), jnp.ones((4, 3))
before, grads = loss(model, x)
after, _ = loss(eqx.apply_updates(model, jax.tree_util.tree_map(lambda grad: -0.01 * grad, grads)), x)
assert after < before, (before, after)
