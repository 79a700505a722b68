"""Infer a mean with NUTS."""

import jax
import jax.numpy as jnp
import numpyro
import numpyro.distributions as dist
from numpyro.infer import MCMC, NUTS


def model(data):
    mean = numpyro.sample("mean", dist.Normal(0, 10))
    numpyro.sample("data", dist.Normal(mean, 1), obs=data)


mcmc = MCMC(NUTS(model), num_warmup=100, num_samples=200, progress_bar=False)
mcmc.run(jax.random.PRNGKey(0), jnp.full(20, 3.0))
mean = mcmc.get_samples()["mean"].mean()
assert abs(mean - 3) < 0.3, mean
