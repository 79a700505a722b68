# For `update`: the conda-forge packages that stand for each requirement of upstream's wheels.
# The wheel's own bounds are kept, and any bound here is added. Names drop their -cu12 or -cu13.

# The caps are at the next major version, where each may change its ABI or remove what JAX imports.
ml-dtypes: [ml_dtypes <1]
numpy: [numpy <3]
opt-einsum: [opt_einsum <4]
scipy: [scipy <2]

# Opened with dlopen, so no link check finds them. meta.yaml holds them to one major version with cuda-version.
nvidia-cublas: [libcublas]
nvidia-cuda-cupti: [cuda-cupti]  # the profiler, and the version check at start
nvidia-cuda-nvcc: [cuda-nvcc-tools, cuda-nvvm-tools]  # ptxas and nvlink; libdevice
nvidia-cuda-nvrtc: [cuda-nvrtc]
nvidia-cuda-runtime: [cuda-cudart]
nvidia-cudnn: [libcudnn]
nvidia-cufft: [libcufft]
nvidia-cusolver: [libcusolver]
nvidia-cusparse: [libcusparse]
nvidia-nccl: [nccl <3]  # more than one GPU
nvidia-nvjitlink: [libnvjitlink]
nvidia-nvvm: []  # libdevice, which nvidia-cuda-nvcc brings above
nvidia-nvshmem: []  # optional: see "NVSHMEM" in docs/cuda.md
