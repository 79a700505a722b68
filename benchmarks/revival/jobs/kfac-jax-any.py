"""Fit a linear model with K-FAC."""

import jax
import jax.numpy as jnp
import kfac_jax


def loss(params, batch):
    x, y = batch
    prediction = jnp.dot(x, params["w"]) + params["b"]
    kfac_jax.register_squared_error_loss(prediction, y)
    return jnp.mean(jnp.sum((prediction - y) ** 2, axis=-1))


key = jax.random.PRNGKey(0)
x = jax.random.normal(key, (32, 3))
batch, params = (x, x[:, :2] + 1), {"w": jnp.zeros((3, 2)), "b": jnp.zeros(2)}
before = loss(params, batch)
optimizer = kfac_jax.Optimizer(jax.value_and_grad(loss), l2_reg=0.0, num_burnin_steps=0)
state = optimizer.init(params, key, batch)
for _ in range(3):
    params, state, _ = optimizer.step(params, state, key, batch=batch, learning_rate=0.2, momentum=0.0, damping=0.1)
assert loss(params, batch) < before
