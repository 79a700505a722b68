"""Fit a normalising flow to samples."""

import jax
import jax.numpy as jnp
from flowjax.distributions import Normal
from flowjax.flows import masked_autoregressive_flow
from flowjax.train import fit_to_data

key = jax.random.key(0)  # flowjax takes no other kind of key, and needs a JAX that has these
samples = 2 + jax.random.normal(key, (200, 2))
flow = masked_autoregressive_flow(key, base_dist=Normal(jnp.zeros(2)), flow_layers=1, nn_width=8)
_, losses = fit_to_data(key, flow, samples, learning_rate=0.02, max_epochs=5, show_progress=False)
assert losses["train"][-1] < losses["train"][0], losses
