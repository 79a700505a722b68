"""Integrate a sine."""

import jax.numpy as jnp
import quadax

area, _ = quadax.quadgk(lambda x: jnp.sin(x), jnp.array([0.0, jnp.pi]), epsabs=1e-4, epsrel=1e-4)
assert abs(area - 2) < 1e-3, area
