"""Win a game of tic-tac-toe."""

import jax
import pgx

env = pgx.make("tic_tac_toe")
state = jax.jit(env.init)(jax.random.PRNGKey(0))
first, step = state.current_player, jax.jit(env.step)
for square in (0, 3, 1, 4, 2):
    state = step(state, square)
assert state.terminated and state.rewards[first] == 1, state.rewards
