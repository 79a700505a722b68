# Written by `python -m jax_feedstock update`. docs/releases.md describes the format.
format: 1
jax: 0.11.1
jaxlib: 0.11.1
build: 0
system:
  linux-64: __glibc >=2.27
  linux-aarch64: __glibc >=2.27
  osx-arm64: __osx >=11.0
depends:
  jax:
    - python >=3.12
    - ml_dtypes >=0.5.0,<1
    - numpy >=2.1,<3
    - opt_einsum <4
    - scipy >=1.15,<2
  jaxlib:
    - ml_dtypes >=0.5.0,<1
    - numpy >=2.0,<3
    - scipy >=1.14,<2
  cuda12:
    - cuda-cudart >=12.1.105
    - cuda-cupti >=12.1.105
    - cuda-nvcc-tools >=12.6.85
    - cuda-nvrtc >=12.1.55
    - cuda-nvvm-tools >=12.6.85
    - libcublas >=12.1.3.1
    - libcudnn >=9.8,<10.0
    - libcufft >=11.0.2.54
    - libcusolver >=11.4.5.107
    - libcusparse >=12.1.0.106
    - libnvjitlink >=12.1.105
    - nccl >=2.18.1,<3
  cuda13:
    - cuda-cudart >=13.0.48
    - cuda-cupti >=13.0.48
    - cuda-nvcc-tools >=13.0.48
    - cuda-nvrtc >=13.0.48
    - cuda-nvvm-tools >=13.0.48
    - libcublas >=13.0.0.19
    - libcudnn >=9.12.0.46,<10.0
    - libcufft >=12.0.0.15
    - libcusolver >=12.0.3.29
    - libcusparse >=12.6.2.49
    - libnvjitlink >=13.0.39
    - nccl >=2.27.7,<3
wheels:
  jax:
    noarch:
      py3:
        file: jax-0.11.1-py3-none-any.whl
        sha256: 72ed60bf85a0b53d0f5b5cd61e37a8b25f369f6f88481feb98ab489894861a82
  jax-cuda12-pjrt:
    linux-64:
      py3:
        file: jax_cuda12_pjrt-0.11.1-py3-none-manylinux_2_27_x86_64.whl
        sha256: fdd9d72408e17f7a23bdfa266e9c90136620a724df584629f3506722e2b2f434
    linux-aarch64:
      py3:
        file: jax_cuda12_pjrt-0.11.1-py3-none-manylinux_2_27_aarch64.whl
        sha256: 40021d455bd94522704e321d30e8ada26a7c0a6ef95c4a7542abda0138a29d1c
  jax-cuda12-plugin:
    linux-64:
      cp312:
        file: jax_cuda12_plugin-0.11.1-cp312-cp312-manylinux_2_27_x86_64.whl
        sha256: f0154fbf236bb2231a6fca5204dd1e43ac0c1cf0de3a0020fff9103e53fb8572
      cp313:
        file: jax_cuda12_plugin-0.11.1-cp313-cp313-manylinux_2_27_x86_64.whl
        sha256: d8efc51fd4998a2990c467e63c386cfdc9187c7d105825c5c4ab743e7d522d11
      cp314:
        file: jax_cuda12_plugin-0.11.1-cp314-cp314-manylinux_2_27_x86_64.whl
        sha256: 6bb8f106821517e34488a5320e45f5def4a4628f2a254afa6e2c7eec35419bbe
      cp315:
        file: jax_cuda12_plugin-0.11.1-cp315-cp315-manylinux_2_27_x86_64.whl
        sha256: d87516db355e761eb98efefd817a5e985688bad32d3c05a93eb7b64ed721b3d8
    linux-aarch64:
      cp312:
        file: jax_cuda12_plugin-0.11.1-cp312-cp312-manylinux_2_27_aarch64.whl
        sha256: f2a382e5dbf66330740bf4db3903c612e84b24de09913c7953ed2403c296b686
      cp313:
        file: jax_cuda12_plugin-0.11.1-cp313-cp313-manylinux_2_27_aarch64.whl
        sha256: e8a8d66f43d00b35c0430366b117c1b61283764f0d10d3965abfe39f8728486f
      cp314:
        file: jax_cuda12_plugin-0.11.1-cp314-cp314-manylinux_2_27_aarch64.whl
        sha256: 3ca119b301d9a93bcb8375c6937cf79492ff5951ca5cbb8b46f7e34af42dcfd3
      cp315:
        file: jax_cuda12_plugin-0.11.1-cp315-cp315-manylinux_2_27_aarch64.whl
        sha256: 4a09e11b9c2704c6af53bcd1572066429b015a36a106882641e127f30e7a4589
  jax-cuda13-pjrt:
    linux-64:
      py3:
        file: jax_cuda13_pjrt-0.11.1-py3-none-manylinux_2_27_x86_64.whl
        sha256: 4ca8a261a5485adb852fde954e4b9145f542c0d8af4704a88e05faee3541af21
    linux-aarch64:
      py3:
        file: jax_cuda13_pjrt-0.11.1-py3-none-manylinux_2_27_aarch64.whl
        sha256: 819c744e35ddf02724bf4596a628d2be387369a87cda60575137ee437ecd797a
  jax-cuda13-plugin:
    linux-64:
      cp312:
        file: jax_cuda13_plugin-0.11.1-cp312-cp312-manylinux_2_27_x86_64.whl
        sha256: db348b9199810be5b5380c1139b4d4802d6dec6f0ca6bf19fcb818805341f590
      cp313:
        file: jax_cuda13_plugin-0.11.1-cp313-cp313-manylinux_2_27_x86_64.whl
        sha256: 0b579b472d006c93ce50639109b76485f2d1789de4e1bf9f00ecf679737d25fd
      cp314:
        file: jax_cuda13_plugin-0.11.1-cp314-cp314-manylinux_2_27_x86_64.whl
        sha256: e82006f1d8152e34cf5324985a4d6d70a1dfad25d25b33fa4217e187c67dbcd2
      cp315:
        file: jax_cuda13_plugin-0.11.1-cp315-cp315-manylinux_2_27_x86_64.whl
        sha256: f88ef81c5c3744501ebf308cbbd6aafde1b62b25e9844b05c9aaa1d3aa5f0fcd
    linux-aarch64:
      cp312:
        file: jax_cuda13_plugin-0.11.1-cp312-cp312-manylinux_2_27_aarch64.whl
        sha256: f6e763839fc2871cea7b082ba611cd3a5b9fc5086cb440fbb4c92098f9b1b567
      cp313:
        file: jax_cuda13_plugin-0.11.1-cp313-cp313-manylinux_2_27_aarch64.whl
        sha256: 4ea9a2cd7c8f98a5465421759995b51e7b48db4ca8a58145bce532627602d820
      cp314:
        file: jax_cuda13_plugin-0.11.1-cp314-cp314-manylinux_2_27_aarch64.whl
        sha256: ef85c5859c4bcbdd7234bb6f875e76cdf874125cd5e1e6417c95737d4cde44d7
      cp315:
        file: jax_cuda13_plugin-0.11.1-cp315-cp315-manylinux_2_27_aarch64.whl
        sha256: 8ad95e56fd9365f6fedffc59b34812b48924b664d9388b84f2ca86c628be89a6
  jaxlib:
    linux-64:
      cp312:
        file: jaxlib-0.11.1-cp312-cp312-manylinux_2_27_x86_64.whl
        sha256: c3dcec3bb33ebf5c76dc33f962c796652c077edb246464fa32cb1d8fcb6087e6
      cp313:
        file: jaxlib-0.11.1-cp313-cp313-manylinux_2_27_x86_64.whl
        sha256: 7ebe86a7b891fcda83e7f634a677d285681a7b80b3ec9ed435536078a8371acf
      cp314:
        file: jaxlib-0.11.1-cp314-cp314-manylinux_2_27_x86_64.whl
        sha256: 739ead792ddb854cb3ca5decfe00aab08a731131ab2cbeed9b74f4545c92fd01
      cp315:
        file: jaxlib-0.11.1-cp315-cp315-manylinux_2_27_x86_64.whl
        sha256: b953f341c67d28f202b8af6dfaf9908281e2129ad9bc100454a9fdd2dae0b6f2
    linux-aarch64:
      cp312:
        file: jaxlib-0.11.1-cp312-cp312-manylinux_2_27_aarch64.whl
        sha256: 47bab3a7da8a818f9e7ddecd4ed815429caa2840eda9e968bb6d33b9d8c52067
      cp313:
        file: jaxlib-0.11.1-cp313-cp313-manylinux_2_27_aarch64.whl
        sha256: 3a679a49b8d329b6e431f3aeb666467c6efac750e3b2ee90d0e74efe7959e643
      cp314:
        file: jaxlib-0.11.1-cp314-cp314-manylinux_2_27_aarch64.whl
        sha256: 226616df027f1348da77764753c6c1e2f4d45b5551b67bcfdcafcf9cadf2e280
      cp315:
        file: jaxlib-0.11.1-cp315-cp315-manylinux_2_27_aarch64.whl
        sha256: 93c945387919ae27e1475b86802f72ec9f511f65ec74677b33ba47f895e51f9c
    osx-arm64:
      cp312:
        file: jaxlib-0.11.1-cp312-cp312-macosx_11_0_arm64.whl
        sha256: 384f633331c012491ccd65c38d47cd80d4131f5b3852694766bffa9385ddc9f3
      cp313:
        file: jaxlib-0.11.1-cp313-cp313-macosx_11_0_arm64.whl
        sha256: c7518af3168ab4cf0a00b92f5463018baf0dad3faa3b358a3d688996afa6fd50
      cp314:
        file: jaxlib-0.11.1-cp314-cp314-macosx_11_0_arm64.whl
        sha256: a063d6110d296a935933c35aa7ed61b3a22ae2466e38834eecd48ae2d14fb8a3
      cp315:
        file: jaxlib-0.11.1-cp315-cp315-macosx_11_0_arm64.whl
        sha256: 6e264bd7cecff9053f71c4c7d1aeb0940aa7da9226ddcb00117abb39b5faccf4
