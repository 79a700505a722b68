"""Sample a normal distribution with HMC."""

import blackjax
import jax
import jax.numpy as jnp


def log_density(x):
    return -0.5 * jnp.sum((x - 3) ** 2)


kernel = blackjax.hmc.kernel(log_density, 0.3, jnp.ones(1), 5)


def step(state, key):
    state, _ = kernel(key, state)
    return state, state.position


start = blackjax.hmc.new_state(jnp.zeros(1), log_density)
_, samples = jax.lax.scan(step, start, jax.random.split(jax.random.PRNGKey(0), 500))
assert abs(samples.mean() - 3) < 0.3, samples.mean()
