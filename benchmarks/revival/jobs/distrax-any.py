"""Sample a transformed distribution, and take its density."""

import distrax
import jax
import jax.numpy as jnp

shifted = distrax.Transformed(distrax.Normal(0.0, 1.0), distrax.ScalarAffine(jnp.array(3.0), jnp.array(2.0)))
samples, log_density = shifted.sample_and_log_prob(seed=jax.random.PRNGKey(0), sample_shape=(2000,))
assert abs(samples.mean() - 3) < 0.3, samples.mean()
assert jnp.allclose(log_density, distrax.Normal(3.0, 2.0).log_prob(samples), atol=1e-3)
