"""A small real job for each framework: `jobs.py NAME[,NAME]`, in that order and in one process."""

import os
import sys
import tempfile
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


def orbax() -> None:
    module, values = load("orbax.checkpoint"), load("jax.numpy").asarray(X)
    with tempfile.TemporaryDirectory() as folder:
        module.PyTreeCheckpointer().save(f"{folder}/step", {"weights": values})
        np.testing.assert_array_equal(module.PyTreeCheckpointer().restore(f"{folder}/step")["weights"], X)


def chex() -> None:
    module, core = load("chex"), load("jax")
    double = core.jit(module.assert_max_traces(lambda tree: core.tree_util.tree_map(lambda x: 2 * x, tree), n=1))
    module.assert_trees_all_close(double({"x": X}), {"x": 2 * X})
    module.assert_shape(double({"x": Y})["x"], (64, 1))


def haiku() -> None:
    module, core = load("haiku"), load("jax")
    model = module.without_apply_rng(module.transform(lambda x: module.Linear(1)(x)))
    weights = model.init(core.random.PRNGKey(0), X)
    gradient = core.jit(core.grad(lambda weights: ((model.apply(weights, X) - Y) ** 2).mean()))
    for _ in range(100):
        weights = core.tree_util.tree_map(lambda value, change: value - 0.3 * change, weights, gradient(weights))
    np.testing.assert_allclose(weights["linear"]["w"], 3, atol=0.01)


def blackjax() -> None:
    module, core = load("blackjax"), load("jax")
    sampler = module.nuts(lambda x: -((x - 3) ** 2).sum() / 2, 0.5, core.numpy.ones(1))
    state, step, samples = sampler.init(core.numpy.zeros(1)), core.jit(sampler.step), []
    for key in core.random.split(core.random.PRNGKey(0), 500):
        state, _ = step(key, state)
        samples.append(state.position)
    np.testing.assert_allclose(np.mean(samples), 3, atol=0.4)


def jaxopt() -> None:
    solver = load("jaxopt").LBFGS(lambda w: ((X * w[0] + w[1] - Y) ** 2).mean())
    np.testing.assert_allclose(solver.run(load("jax.numpy").zeros(2)).params, [3, 1], atol=0.01)


def export() -> None:
    core, module = load("jax"), load("jax.export")
    saved = module.export(core.jit(lambda x: 3 * x + 1))(X).serialize()
    np.testing.assert_allclose(module.deserialize(saved).call(X), Y, atol=1e-6)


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
