accelerator:
- cpu
channel_sources:
- conda-forge
channel_targets:
- conda-forge main
docker_image:
- condaforge/linux-anvil-x86_64:alma9
jax_version:
- 0.12.1
solver_tier:
- base
- preferred
target_platform:
- linux-64
