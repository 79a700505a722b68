"""Sample a normal distribution with HMC."""

import blackjax
import jax
import jax.numpy as jnp

hmc = blackjax.hmc(lambda x: -0.5 * jnp.sum((x - 3) ** 2), 0.3, jnp.ones(1), 5)


def step(state, key):
    state, _ = hmc.step(key, state)
    return state, state.position


_, samples = jax.lax.scan(step, hmc.init(jnp.zeros(1)), jax.random.split(jax.random.PRNGKey(0), 500))
assert abs(samples.mean() - 3) < 0.3, samples.mean()
