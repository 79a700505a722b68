# Which GPUs each CUDA, cuDNN, cuBLAS and ptxas does not serve. The tiers, jax-doctor and docs/cuda.md follow from it.
#
# conda                  the package, in its versions `from` one and `below` another (default: all)
# gpus_from, gpus_below  the compute capabilities on which those versions fail
# fault, why             what jax-doctor says of it
#
# A row with an accelerator's name gives that build's oldest GPU. A row with `below` is of a package that is numbered as
# CUDA is. A row of `jaxlib` is about upstream's wheels, not your own.
cuda12:
  conda: cuda-version
  from: "12"
  gpus_below: "5.2"
  fault: gpu-dropped-by-cuda
  why: JAX has no kernels for it
  source: JAX's installation guide
cuda13:
  conda: cuda-version
  from: "13"
  gpus_below: "7.5"
  fault: gpu-dropped-by-cuda
  why: CUDA 13 dropped Maxwell, Pascal and Volta
  source: JAX's installation guide, and `ptxas --help` of 13.0
cudnn:
  conda: libcudnn
  from: "9.11"
  gpus_below: "7.5"
  fault: gpu-dropped-by-cudnn
  why: cuDNN 9.11 dropped Maxwell, Pascal and Volta
  source: cuDNN's support matrix, and conda-forge/jaxlib-feedstock#330
cublas:
  conda: libcublas
  from: "12.8"
  below: "13.2"
  gpus_from: "10.0"
  gpus_below: "12.0"
  fault: cublas-unsafe-on-gpu
  why: its kernels free tensor memory twice, which can corrupt results in silence
  source: the warning in JAX's `jax_plugins/xla_cuda12/__init__.py`
blackwell:
  conda: cuda-nvcc-tools
  below: "12.8"
  gpus_from: "10.0"
  fault: gpu-unknown-to-ptxas
  why: its ptxas cannot compile for Blackwell
  source: "`ptxas --help` of 12.6 and 12.8"
b300:
  conda: cuda-nvcc-tools
  below: "12.9"
  gpus_from: "10.3"
  gpus_below: "11.0"
  fault: gpu-unknown-to-ptxas
  why: its ptxas does not know sm_103
  source: "`ptxas --help` of 12.8 and 12.9"
thor:
  conda: cuda-nvcc-tools
  below: "13"
  gpus_from: "11.0"
  gpus_below: "12.0"
  fault: gpu-unknown-to-ptxas
  why: its ptxas does not know sm_110
  source: "`ptxas --help` of 12.9 and 13.0"
spark:
  conda: cuda-nvcc-tools
  below: "12.9"
  gpus_from: "12.1"
  fault: gpu-unknown-to-ptxas
  why: its ptxas does not know sm_121
  source: "`ptxas --help` of 12.8 and 12.9"
orin:
  conda: jaxlib
  gpus_from: "8.7"
  gpus_below: "8.8"
  fault: gpu-not-in-wheels
  why: upstream's wheels have no kernels for a Jetson Orin; package your own with `update --wheels`
  source: jax-ml/jax#40487
