"""Take a training step of a linear layer."""

import jax.numpy as jnp
import objax

model = objax.nn.Linear(3, 1)
optimizer = objax.optimizer.SGD(model.vars())
gradients = objax.GradValues(lambda x: jnp.mean((model(x) - 5) ** 2), model.vars())


def train(x):
    grads, values = gradients(x)
    optimizer(0.01, grads)
    return values[0]


step = objax.Jit(train, model.vars() + optimizer.vars())
before, after = step(jnp.ones((4, 3))), step(jnp.ones((4, 3)))
assert after < before, (before, after)
