# The builds of `jaxlib`. A solver takes the highest rank whose needs it can meet; a build's number is its rank plus
# the release table's `build`. Each CUDA has a `preferred` tier for the drivers that should choose it by default,
# and a `base` tier that only asks for what the build needs to run.
cpu:
  base: {rank: 0, needs: []}
cuda12:
  base: {rank: 150, needs: [__cuda >=12]}
  # Drivers up to 580 (CUDA 13.0) still serve Maxwell, Pascal and Volta, which CUDA 13 and cuDNN 9.11 dropped.
  preferred: {rank: 200, needs: [__cuda >=12, libcudnn <9.11]}
cuda13:
  base: {rank: 100, needs: [__cuda >=13]}
  # Drivers from CUDA 13.1 on serve only GPUs that CUDA 13 supports.
  preferred: {rank: 300, needs: [__cuda >=13.1]}
