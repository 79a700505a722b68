"""Fit a Gaussian process's hyperparameters."""

import gpjax as gpx
import jax
import jax.numpy as jnp
import optax

jax.config.update("jax_enable_x64", True)
x = jnp.linspace(-3, 3, 20).reshape(-1, 1)
prior = gpx.gps.Prior(mean_function=gpx.mean_functions.Zero(), kernel=gpx.kernels.RBF())
_, history = gpx.fit(
    model=prior * gpx.likelihoods.Gaussian(num_datapoints=20),
    objective=lambda model, data: -gpx.objectives.conjugate_mll(model, data),
    train_data=gpx.Dataset(X=x, y=jnp.sin(x)),
    optim=optax.adam(0.05),
    num_iters=10,
    verbose=False,
)
assert history[-1] < history[0], history
