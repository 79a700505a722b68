# The builds of `jaxlib`. conda_build_config.yaml says on which platforms each is built.
#
# family   `jax-DEVICE` forces a build whose name starts with the family's, and `needs` the family's virtual packages
# plugin   upstream's two projects, the extra that lists the first's libraries, and the suffix of those libraries'
#          names; then the driver that it needs, and what holds the libraries to one version
# serves   for jax-doctor: the oldest driver by its CUDA and by its own number, the oldest compute capability, the
#          first jaxlib that has this build, and the newest GCC that conda-forge's cuda-nvcc-tools allows beside it
# tiers    one build of `jaxlib` each. A solver takes the highest rank whose `needs` and `constrains` it can meet; a
#          build's number is its rank plus the release's. `preferred` is for the drivers that should choose this build
#          by default, and `base` only asks for what it needs to run.
cpu:
  family: {name: cpu, device: cpu, needs: []}
  tiers:
    base: {rank: 0, needs: []}

cuda12:
  family: &cuda
    name: cuda
    device: gpu
    needs:
      - {conda: __cuda >=12, libraries: [libcuda]}
  plugin:
    kernels: jax-cuda12-plugin
    pjrt: jax-cuda12-pjrt
    extra: with-cuda
    suffix: -cu12
    driver: __cuda >=12
    toolkit: cuda-version >=12,<13
  serves: {cuda: 12, driver: 525, gpu: "5.2", jaxlib: "0.4.23", gcc: 14}
  tiers:
    base: {rank: 150, needs: [__cuda >=12]}
    # Drivers up to 580 (CUDA 13.0) still serve Maxwell, Pascal and Volta, which CUDA 13 and cuDNN 9.11 dropped.
    preferred: {rank: 200, needs: [__cuda >=12], constrains: [libcudnn <9.11]}

cuda13:
  family: *cuda
  plugin:
    kernels: jax-cuda13-plugin
    pjrt: jax-cuda13-pjrt
    extra: with-cuda
    suffix: -cu13
    driver: __cuda >=13
    toolkit: cuda-version >=13,<14
  serves: {cuda: 13, driver: 580, gpu: "7.5", jaxlib: "0.7.2", gcc: 15}
  tiers:
    base: {rank: 100, needs: [__cuda >=13]}
    # Drivers from CUDA 13.1 on serve only GPUs that CUDA 13 supports.
    preferred: {rank: 300, needs: [__cuda >=13.1]}
