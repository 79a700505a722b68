"""Predict a sine with a Gaussian process."""

import gpjax
import jax.numpy as jnp
from gpjax.kernels import RBF
from gpjax.likelihoods import Gaussian
from gpjax.parameters import initialise

x = jnp.linspace(-3, 3, 20).reshape(-1, 1)
posterior = gpjax.Prior(kernel=RBF()) * Gaussian()
params = {**initialise(posterior), "obs_noise": jnp.array([0.01])}
mean = gpjax.mean(posterior, params, gpjax.Dataset(X=x, y=jnp.sin(x)))(x)
assert jnp.allclose(mean.ravel(), jnp.sin(x).ravel(), atol=0.1), mean
