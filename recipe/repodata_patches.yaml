# Bounds that are mended in the index, not in the packages. `build` and `publish` apply them: see docs/publishing.md.
# A later rule replaces an earlier one's spec of the same name.
format: 1
patches:
  - match: jax >=0.4.36
    reason: It uses jax.core.ConcreteArray, which JAX 0.4.36 removed, and conda-forge does not cap it.
    constrains:
      - diffrax >0.5.1
  - match: jax >=0.4.36
    reason: Its modules fail to initialise under the tracing that JAX 0.4.36 brought, and conda-forge does not cap it.
    constrains:
      - flax >0.9.0
  - match: jax >=0.6.0
    reason: It uses jax.core.Jaxpr, which JAX 0.6 removed, and conda-forge does not cap it.
    constrains:
      - optimistix >0.0.7
  - match: jax >=0.7.1
    reason: Saving uses jax._src.config.enable_memories, which JAX 0.7.1 removed, and conda-forge does not cap it.
    constrains:
      - orbax-checkpoint >0.9.0
  - match: jax >=0.8.0
    reason: It imports jax.experimental.host_callback, which JAX 0.8 removed, and conda-forge does not cap it.
    constrains:
      - blackjax >0.9.6
  - match: jax >=0.11.0
    reason: It uses jax.core.get_opaque_trace_state, which JAX 0.11 removed, and conda-forge does not cap it.
    constrains:
      - flax >0.12.6
