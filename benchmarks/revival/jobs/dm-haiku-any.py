"""Take a training step of an MLP."""

import haiku as hk
import jax
import jax.numpy as jnp

model = hk.without_apply_rng(hk.transform(lambda x: hk.nets.MLP([8, 1])(x)))
x = jnp.ones((4, 3))
params = model.init(jax.random.PRNGKey(0), x)
loss = jax.jit(jax.value_and_grad(lambda params: jnp.mean((model.apply(params, x) - 5) ** 2)))
before, grads = loss(params)
after, _ = loss(jax.tree_util.tree_map(lambda value, grad: value - 0.01 * grad, params, grads))
assert after < before, (before, after)
