"""Push a cart to the right for some steps."""

import gymnax
import jax

env, params = gymnax.make("CartPole-v1")
key = jax.random.PRNGKey(0)
observation, state = env.reset(key, params)
for _ in range(4):
    observation, state, reward, *_ = env.step(key, state, 1, params)
assert reward == 1 and observation[1] > 0.5, (reward, observation)
