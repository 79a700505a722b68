# The conda-forge packages that stand for each requirement of upstream's wheels, named without a plugin's suffix.
# `update` keeps the wheel's own bounds, and adds any that is here. An entry is a spec, or has these keys:
#
# conda      the spec
# libraries  the shared libraries that it provides, named without `.so` and a version; the main one first
# files      the other files of it that JAX uses
# opened     every release opens or runs it later, which no binary's header shows; the audit demands the dependency

# The caps are at the next major version, where each may change its ABI or remove what JAX imports.
ml-dtypes: [ml_dtypes <1]
numpy: [numpy <3]
opt-einsum: [opt_einsum <4]
scipy: [scipy <2]

nvidia-cublas:
  - {conda: libcublas, libraries: [libcublas, libcublasLt], opened: true}
nvidia-cuda-cupti:  # the profiler, and the version check at start
  - {conda: cuda-cupti, libraries: [libcupti], opened: true}
nvidia-cuda-nvcc:
  - {conda: cuda-nvcc-tools, files: [bin/ptxas, bin/nvlink], opened: true}
  - {conda: cuda-nvvm-tools, files: [nvvm/libdevice], opened: true}
nvidia-cuda-nvrtc:  # from 0.6 on
  - {conda: cuda-nvrtc, libraries: [libnvrtc]}
nvidia-cuda-runtime:
  - {conda: cuda-cudart, libraries: [libcudart], opened: true}
nvidia-cudnn:
  - {conda: libcudnn, libraries: [libcudnn], opened: true}
nvidia-cufft:
  - {conda: libcufft, libraries: [libcufft], opened: true}
nvidia-cusolver:
  - {conda: libcusolver, libraries: [libcusolver], opened: true}
nvidia-cusparse:
  - {conda: libcusparse, libraries: [libcusparse], opened: true}
nvidia-nccl:  # more than one GPU
  - {conda: nccl <3, libraries: [libnccl], opened: true}
nvidia-nvjitlink:
  - {conda: libnvjitlink, libraries: [libnvJitLink]}
nvidia-nvvm: []  # libdevice, which nvidia-cuda-nvcc brings above
nvidia-nvshmem: []  # optional: see "NVSHMEM" in docs/cuda.md
