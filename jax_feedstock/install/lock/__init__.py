"""jax.lock: one set of versions for all of a team's machines. It is written from choices, and gives one back."""
