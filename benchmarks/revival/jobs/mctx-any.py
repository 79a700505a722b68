"""Find the one action that is rewarded, by tree search."""

import jax
import jax.numpy as jnp
import mctx


def step(params, key, action, embedding):
    output = mctx.RecurrentFnOutput(
        reward=(action == 2).astype(jnp.float32),
        discount=jnp.zeros(1),
        prior_logits=jnp.zeros((1, 3)),
        value=jnp.zeros(1),
    )
    return output, embedding


root = mctx.RootFnOutput(prior_logits=jnp.zeros((1, 3)), value=jnp.zeros(1), embedding=jnp.zeros(1))
policy = jax.jit(lambda key: mctx.gumbel_muzero_policy((), key, root, step, num_simulations=16))(jax.random.PRNGKey(0))
assert policy.action_weights[0].argmax() == 2, policy.action_weights
