"""Compute a Q-learning error, and act on the values."""

import jax
import jax.numpy as jnp
import rlax

values = jnp.array([1.0, 2.0, 0.0])
error = jax.jit(rlax.q_learning)(values, jnp.array(0), jnp.array(1.0), jnp.array(0.5), values)
assert error == 1, error
assert rlax.epsilon_greedy(0.0).sample(jax.random.PRNGKey(0), values) == 1
