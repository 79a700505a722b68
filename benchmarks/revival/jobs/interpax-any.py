"""Interpolate a sine with a cubic spline."""

import interpax
import jax.numpy as jnp

x, between = jnp.linspace(0, 3, 30), jnp.linspace(0.2, 2.8, 7)
values = interpax.interp1d(between, x, jnp.sin(x), method="cubic2")
assert jnp.allclose(values, jnp.sin(between), atol=1e-3), values
