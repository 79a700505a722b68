# The builds of `jaxlib`. conda_build_config.yaml says on which platforms each is built.
#
# family   `jax-DEVICE` forces a build whose name starts with the family's, and `needs` the family's virtual packages
# plugin   upstream's two projects, the extra that lists the first's libraries, and the suffix of those libraries'
#          names; then the driver that it needs, and what holds the libraries to one version
# serves   for jax-doctor: the oldest driver by its CUDA and by its own number, the first jaxlib that has this
#          build, and the newest GCC that conda-forge's cuda-nvcc-tools allows beside it
# tiers    one build of `jaxlib` each. A solver takes the highest rank whose `needs` and `constrains` it can meet; a
#          build's number is its rank plus the release's. `preferred` is for the drivers that should choose this build
#          by default, and `base` only asks for what it needs to run. `{ROW[KEY]}` is a value of gpus.yaml, and
#          `platforms` replaces a tier's specs on some platforms.
# addon    in place of all these but `family`: a project that is installed beside the build named by `to`, at the newest
#          version that this `extra` of `jax` allows, if that is not below `oldest`. Only `jax-DEVICE` depends on it, so
#          no solver picks it unasked. It is built only by name, and `publish` asks that its `terms` be accepted.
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
  serves: {cuda: 12, driver: 525, jaxlib: "0.4.23", gcc: 14}
  tiers:
    base: {rank: 150, needs: [__cuda >=12]}
    # Drivers up to 580 (CUDA 13.0) still serve Maxwell, Pascal and Volta, which later CUDA and cuDNN dropped.
    preferred: {rank: 200, needs: [__cuda >=12], constrains: ["libcudnn <{cudnn[from]}"]}

cuda13:
  family: *cuda
  plugin:
    kernels: jax-cuda13-plugin
    pjrt: jax-cuda13-pjrt
    extra: with-cuda
    suffix: -cu13
    driver: __cuda >=13
    toolkit: cuda-version >=13,<14
  serves: {cuda: 13, driver: 580, jaxlib: "0.7.2", gcc: 15}
  tiers:
    base: {rank: 100, needs: [__cuda >=13]}
    # On a 13.0 driver it depends on the GPU, which only some clients report. Old ones are rare on ARM, and Thor is not.
    by_gpu:
      rank: 250
      needs: [__cuda >=13, "__cuda_arch >={cuda13[gpus_below]}"]
      platforms:
        linux-aarch64: {needs: [__cuda >=13], constrains: ["__cuda_arch >={cuda13[gpus_below]}"]}
    # Drivers from CUDA 13.1 on serve only GPUs that CUDA 13 supports.
    preferred: {rank: 300, needs: [__cuda >=13.1]}

tpu:
  family: {name: tpu, device: tpu, needs: []}
  addon:
    project: libtpu
    to: cpu
    extra: tpu
    oldest: "0.0.32"  # earlier wheels do not hold their terms
    licence: LicenseRef-Google-Cloud-Platform-Terms-of-Service
    terms: Google Cloud's terms of service
