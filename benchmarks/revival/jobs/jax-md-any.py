"""Relax soft spheres in a periodic box."""

import jax
from jax_md import energy, minimize, space

displacement, shift = space.periodic(4.0)
total_energy = jax.jit(energy.soft_sphere_pair(displacement))
positions = 4 * jax.random.uniform(jax.random.PRNGKey(0), (16, 2))
init, step = minimize.fire_descent(total_energy, shift)
state = jax.lax.fori_loop(0, 50, lambda _, state: step(state), init(positions))
assert total_energy(state.position) < total_energy(positions) / 2
