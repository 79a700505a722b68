"""Minimise a quadratic with CMA-ES."""

import jax
import jax.numpy as jnp
from evosax.algorithms import CMA_ES

strategy = CMA_ES(population_size=20, solution=jnp.zeros(2))
params = strategy.default_params
state = strategy.init(jax.random.PRNGKey(0), jnp.zeros(2), params)
for key in jax.random.split(jax.random.PRNGKey(1), 30):
    population, state = strategy.ask(key, state, params)
    fitness = ((population - 1) ** 2).sum(axis=1)
    state, _ = strategy.tell(key, population, fitness, state, params)
assert fitness.min() < 0.1, fitness
