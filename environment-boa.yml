# For `build --backend boa`. boa needs an older conda-build than environment.yml has.
name: jax-feedstock-boa
channels:
  - conda-forge
dependencies:
  - boa 0.17.*
  - conda-build 24.5.*
  - python 3.11.*
