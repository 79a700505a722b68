"""Solve an ODE with adaptive steps."""

import diffrax
import jax.numpy as jnp

term = diffrax.ODETerm(lambda t, y, args: -y)
controller = diffrax.PIDController(rtol=1e-5, atol=1e-5)
solution = diffrax.diffeqsolve(term, diffrax.Tsit5(), 0, 1, 0.1, jnp.ones(2), stepsize_controller=controller)
assert jnp.allclose(solution.ys, jnp.exp(-1), atol=1e-3), solution.ys
