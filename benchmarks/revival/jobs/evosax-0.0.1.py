"""Minimise a quadratic with CMA-ES."""

import jax
from evosax import CMA_ES

strategy = CMA_ES(popsize=20, num_dims=2)
params = strategy.default_params
state = strategy.initialize(jax.random.PRNGKey(0), params)
for key in jax.random.split(jax.random.PRNGKey(1), 30):
    population, state = strategy.ask(key, state, params)
    fitness = ((population - 1) ** 2).sum(axis=1)
    state = strategy.tell(population, fitness, state, params)
assert fitness.min() < 0.1, fitness
