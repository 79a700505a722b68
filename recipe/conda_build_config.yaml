# After an edit, run `python -m jax_feedstock rerender`. Keep to block lists: conda-smithy drops flow lists.

# The table in releases/ to build. `update` moves it.
jax_version:
  - "0.12.1"

accelerator:
  - cpu
  - cuda12  # [linux]
  - cuda13  # [linux]

# See accelerators.yaml.
solver_tier:
  - base
  - preferred  # [linux]

python:
  - 3.12.* *_cpython
  - 3.13.* *_cp313
  - 3.14.* *_cp314
# conda-forge's pinning zips this with python.
is_python_min:
  - true
  - false
  - false

# Nothing is built in Docker, but conda-smithy wants an image for each config.
docker_image:
  - condaforge/linux-anvil-x86_64:alma9
