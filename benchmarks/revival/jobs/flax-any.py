"""Take a training step of an MLP."""

import flax.linen as nn
import jax
import jax.numpy as jnp
import optax
from flax.training.train_state import TrainState


class Mlp(nn.Module):
    @nn.compact
    def __call__(self, x):
        return nn.Dense(1)(nn.relu(nn.Dense(8)(x)))


@jax.jit
def step(state):
    loss, grads = jax.value_and_grad(lambda params: jnp.mean((state.apply_fn(params, x) - 5) ** 2))(state.params)
    return state.apply_gradients(grads=grads), loss


model, x = Mlp(), jnp.ones((4, 3))
state = TrainState.create(apply_fn=model.apply, params=model.init(jax.random.PRNGKey(0), x), tx=optax.sgd(0.01))
state, before = step(state)
state, after = step(state)
assert after < before, (before, after)
