"""Predict a sine with a Gaussian process."""

import jax.numpy as jnp
from tinygp import GaussianProcess, kernels

x, between = jnp.linspace(0, 3, 20), jnp.linspace(0.2, 2.8, 7)
process = GaussianProcess(kernels.ExpSquared(1.0), x, diag=1e-3)
mean = process.condition(jnp.sin(x), between).gp.loc
assert jnp.allclose(mean, jnp.sin(between), atol=0.05), mean
