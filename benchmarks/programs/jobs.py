"""A small real job for each framework: `jobs.py NAME[,NAME]`, in that order and in one process."""

import os
import sys
from importlib import import_module as load
from typing import Any

import numpy as np

X = np.linspace(-1, 1, 64, dtype=np.float32)[:, None]
Y = 3 * X + 1


def jax() -> None:
    module = load("jax")
    np.testing.assert_allclose(
        module.jit(module.grad(lambda w: ((X * w) ** 2).sum()))(1.0), 2 * (X**2).sum(), rtol=1e-4
    )
    np.testing.assert_allclose(module.numpy.linalg.solve(2 * np.eye(3), np.ones(3)), 0.5)


def flax() -> None:
    core, linen, optax = load("jax"), load("flax.linen"), load("optax")
    model, optimiser = linen.Sequential([linen.Dense(16), linen.tanh, linen.Dense(1)]), optax.adam(0.05)
    weights = model.init(core.random.PRNGKey(0), X)
    state, losses = optimiser.init(weights), []
    gradient = core.jit(core.value_and_grad(lambda weights: ((model.apply(weights, X) - Y) ** 2).mean()))
    for _ in range(100):
        loss, changes = gradient(weights)
        changes, state = optimiser.update(changes, state)
        weights = optax.apply_updates(weights, changes)
        losses.append(loss)
    assert losses[-1] < losses[0] / 20, losses


def numpyro() -> None:
    module, distributions, infer = load("numpyro"), load("numpyro.distributions"), load("numpyro.infer")

    def model() -> None:
        slope = module.sample("slope", distributions.Normal(0, 10))
        module.sample("y", distributions.Normal(slope * X + 1, 0.1), obs=Y)

    sampler = infer.MCMC(infer.NUTS(model), num_warmup=200, num_samples=200, progress_bar=False)
    sampler.run(load("jax").random.PRNGKey(0))
    np.testing.assert_allclose(sampler.get_samples()["slope"].mean(), 3, atol=0.05)


def equinox() -> None:
    core, module = load("jax"), load("equinox")
    model = module.nn.Linear(1, 1, key=core.random.PRNGKey(0))
    gradient = module.filter_jit(module.filter_grad(lambda model: ((core.vmap(model)(X) - Y) ** 2).mean()))
    for _ in range(100):
        model = module.apply_updates(model, core.tree_util.tree_map(lambda change: -0.3 * change, gradient(model)))
    np.testing.assert_allclose(model.weight, 3, atol=0.01)


def diffrax() -> None:
    module = load("diffrax")
    solution = module.diffeqsolve(module.ODETerm(lambda t, y, _: -y), module.Tsit5(), t0=0, t1=1, dt0=0.1, y0=1.0)
    np.testing.assert_allclose(solution.ys, np.exp(-1), rtol=1e-4)


def keras() -> None:
    os.environ["KERAS_BACKEND"] = "jax"
    module = load("keras")
    model = module.Sequential([module.layers.Dense(1)])
    model.compile(module.optimizers.SGD(0.3), "mse")
    losses = model.fit(X, Y, epochs=30, verbose=0).history["loss"]
    assert module.backend.backend() == "jax" and losses[-1] < losses[0] / 20, losses


def torch() -> None:
    module = load("torch")
    weight: Any = module.ones(1, requires_grad=True)
    ((module.tensor(X) * weight) ** 2).sum().backward()
    np.testing.assert_allclose(weight.grad, 2 * (X**2).sum(), rtol=1e-4)


def tensorflow() -> None:
    module = load("tensorflow")
    np.testing.assert_allclose(module.function(module.matmul)(X.T, X), (X**2).sum(), rtol=1e-4)


names = sys.argv[1].split(",")
for name in names if len(names) > 1 else ():
    load(name)  # the order of imports is what is on trial
for name in names:
    globals()[name]()
