"""Save arrays, and restore them."""

import tempfile

import jax.numpy as jnp
import orbax.checkpoint as ocp

with tempfile.TemporaryDirectory() as folder:
    checkpointer = ocp.PyTreeCheckpointer()
    checkpointer.save(f"{folder}/step", {"layer": {"weights": jnp.arange(6.0)}})
    restored = checkpointer.restore(f"{folder}/step")
assert restored["layer"]["weights"].tolist() == [0, 1, 2, 3, 4, 5], restored
