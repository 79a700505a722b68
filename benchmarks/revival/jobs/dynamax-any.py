"""Fit a hidden Markov model with EM."""

import jax
from dynamax.hidden_markov_model import CategoricalHMM

model = CategoricalHMM(2, 1, 3)
truth, _ = model.initialize(jax.random.PRNGKey(0))
_, emissions = model.sample(truth, jax.random.PRNGKey(1), 100)
params, properties = model.initialize(jax.random.PRNGKey(2))
_, log_probs = model.fit_em(params, properties, emissions, num_iters=5, verbose=False)
assert log_probs[-1] > log_probs[0], log_probs
