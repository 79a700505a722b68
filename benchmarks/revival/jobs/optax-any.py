"""Minimise a quadratic with Adam, clipping and a schedule."""

import jax
import jax.numpy as jnp
import optax

optimizer = optax.chain(optax.clip_by_global_norm(1.0), optax.adam(optax.cosine_decay_schedule(0.2, 100)))


@jax.jit
def step(params, state):
    grads = jax.grad(lambda params: jnp.sum((params["x"] - 3) ** 2))(params)
    updates, state = optimizer.update(grads, state, params)
    return optax.apply_updates(params, updates), state


params = {"x": jnp.zeros(2)}
state = optimizer.init(params)
for _ in range(100):
    params, state = step(params, state)
assert jnp.allclose(params["x"], 3, atol=0.1), params
