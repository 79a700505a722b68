# Written by `python -m jax_feedstock update`. docs/releases.md describes the format.
format: 1
jax: 0.12.1
jaxlib: 0.12.1
build: 0
system:
  linux-64: __glibc >=2.27
  linux-aarch64: __glibc >=2.27
  osx-arm64: __osx >=11.0
depends:
  jax:
    - python >=3.12
    - ml_dtypes >=0.5.0,<1
    - numpy >=2.2,<3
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
    - libcudnn >=9.10.2.21,<10.0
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
        file: jax-0.12.1-py3-none-any.whl
        sha256: 617d896256e0e3781f5e6b0e5bcdbe49b038d63f69d37dd8de1edf0f1c9f0573
  jax-cuda12-pjrt:
    linux-64:
      py3:
        file: jax_cuda12_pjrt-0.12.1-py3-none-manylinux_2_27_x86_64.whl
        sha256: 37e8f85c75dff29d5626e4a3a57124e2afdb641f79111fc4e462ecf66bbd1342
    linux-aarch64:
      py3:
        file: jax_cuda12_pjrt-0.12.1-py3-none-manylinux_2_27_aarch64.whl
        sha256: f32808c366a2e7bab7c7b0a4b0898dadd5a7affe42431a3726a72be5c00e5462
  jax-cuda12-plugin:
    linux-64:
      cp312:
        file: jax_cuda12_plugin-0.12.1-cp312-cp312-manylinux_2_27_x86_64.whl
        sha256: 0099c2db385c02969531a93b9b775e593227cc615cbcf0333511a5330fa34b91
      cp313:
        file: jax_cuda12_plugin-0.12.1-cp313-cp313-manylinux_2_27_x86_64.whl
        sha256: cc099dcb6ba505b6f810e71a95274900cf7c82016c3b4bcc67327bc0d40e771c
      cp314:
        file: jax_cuda12_plugin-0.12.1-cp314-cp314-manylinux_2_27_x86_64.whl
        sha256: 5e885270bc3d249f2352c49cc7f5cc4dcc31a8e1fb4d0660c715dd4f64f9c92b
      cp315:
        file: jax_cuda12_plugin-0.12.1-cp315-cp315-manylinux_2_27_x86_64.whl
        sha256: b53dff647d187261bcf3348f28c502bed296bc40bb6670d41a8e404e647afdd4
    linux-aarch64:
      cp312:
        file: jax_cuda12_plugin-0.12.1-cp312-cp312-manylinux_2_27_aarch64.whl
        sha256: 494ca5db52c624a73c9b235ceb7561e66160ed44713578a8cced4df76866b6a8
      cp313:
        file: jax_cuda12_plugin-0.12.1-cp313-cp313-manylinux_2_27_aarch64.whl
        sha256: 9f04963af8e66151f609e19c9870549b68f96a3d6d4d5c465a00627448b84ed3
      cp314:
        file: jax_cuda12_plugin-0.12.1-cp314-cp314-manylinux_2_27_aarch64.whl
        sha256: f0b86763ed88260994e5f1966ed5eb2969a93407675ea432b12c76d04e7f8d14
      cp315:
        file: jax_cuda12_plugin-0.12.1-cp315-cp315-manylinux_2_27_aarch64.whl
        sha256: be00335914f1bb55de25cad99cd3a3789c38f5e5f77a6c6e06b59428542099a6
  jax-cuda13-pjrt:
    linux-64:
      py3:
        file: jax_cuda13_pjrt-0.12.1-py3-none-manylinux_2_27_x86_64.whl
        sha256: d98d4a601453f21d3b385daea4a54b0b5b4ee61007c95b2029f7db0b2a7fbe87
    linux-aarch64:
      py3:
        file: jax_cuda13_pjrt-0.12.1-py3-none-manylinux_2_27_aarch64.whl
        sha256: 9254643115322d339cf42e8b6587ffe3b2c03c234c97e80946a5d1ba9a898095
  jax-cuda13-plugin:
    linux-64:
      cp312:
        file: jax_cuda13_plugin-0.12.1-cp312-cp312-manylinux_2_27_x86_64.whl
        sha256: 837d67f82308a9f1595595839d39c4d4fdc9ec7e826523596e71d8e9b8f00c25
      cp313:
        file: jax_cuda13_plugin-0.12.1-cp313-cp313-manylinux_2_27_x86_64.whl
        sha256: 0f253cef1a5824d60f96369fa4d140251da7c3fa5b6da002093296324ce929c7
      cp314:
        file: jax_cuda13_plugin-0.12.1-cp314-cp314-manylinux_2_27_x86_64.whl
        sha256: 45a969e4621d1a23226a60a172d44a223513cb27b9573cdd39ea392f38fbdf43
      cp315:
        file: jax_cuda13_plugin-0.12.1-cp315-cp315-manylinux_2_27_x86_64.whl
        sha256: 2ebd02d5ac047a78dcf474afc690bdc2bc7eafc9ebe3d4c49c6dce21769957a1
    linux-aarch64:
      cp312:
        file: jax_cuda13_plugin-0.12.1-cp312-cp312-manylinux_2_27_aarch64.whl
        sha256: 5ba8947a008e2f9504383a01577a1712df88922df2b03a89a78caeb2c2a76b5c
      cp313:
        file: jax_cuda13_plugin-0.12.1-cp313-cp313-manylinux_2_27_aarch64.whl
        sha256: 5fd5f9a4772794bf05787240c356735a36e0812c7892016e6a703d839dab8f53
      cp314:
        file: jax_cuda13_plugin-0.12.1-cp314-cp314-manylinux_2_27_aarch64.whl
        sha256: 1c3ca19f0248b47ebe95a7f26817c4caff7d5b71e82fbaaedbf06efbef8586b3
      cp315:
        file: jax_cuda13_plugin-0.12.1-cp315-cp315-manylinux_2_27_aarch64.whl
        sha256: 0d2a68b393d9c08c92c6fa342391a2f762a0942090f29c205d6455f5a9d8b8c6
  jaxlib:
    linux-64:
      cp312:
        file: jaxlib-0.12.1-cp312-cp312-manylinux_2_27_x86_64.whl
        sha256: 596a8a7772aa92e32c2c40967577c3ffea00645544e2166a54f50208b4003f42
      cp313:
        file: jaxlib-0.12.1-cp313-cp313-manylinux_2_27_x86_64.whl
        sha256: 5d29c5f1ff9643ef8366a24cfecedb8a98c0bad4f0c87d5d9a47721c6fc193d8
      cp314:
        file: jaxlib-0.12.1-cp314-cp314-manylinux_2_27_x86_64.whl
        sha256: 85007bf4dadbcdfd84b951cdbfefd3c418c2ff2c30e93760dc83166847345112
      cp315:
        file: jaxlib-0.12.1-cp315-cp315-manylinux_2_27_x86_64.whl
        sha256: 61b631f9897aaf7d0d032c2c86c3eb094a36a9097e734bf2806ca26ca23b82f6
    linux-aarch64:
      cp312:
        file: jaxlib-0.12.1-cp312-cp312-manylinux_2_27_aarch64.whl
        sha256: 1ff691a4b1cc5cf7f958ff95d21d3f00d9a6c44b522b8bbe93a57b021dc92429
      cp313:
        file: jaxlib-0.12.1-cp313-cp313-manylinux_2_27_aarch64.whl
        sha256: 7f120a3e77c6c6f8ab5246e920ff3260d1a4b045f3a9b6990baf403f7844c221
      cp314:
        file: jaxlib-0.12.1-cp314-cp314-manylinux_2_27_aarch64.whl
        sha256: df9fd653039b6b741ed2eabea55c9adbce65558d294b05d3590202ac3659248b
      cp315:
        file: jaxlib-0.12.1-cp315-cp315-manylinux_2_27_aarch64.whl
        sha256: 7e094d917219aaea4be9189b2bd0941aaadac79a95db06768a6230636931e0e2
    osx-arm64:
      cp312:
        file: jaxlib-0.12.1-cp312-cp312-macosx_11_0_arm64.whl
        sha256: c5ac929cc5037fdb000ce5fc16d13a9e114819ac4d60a285b073a4ebc091b8d4
      cp313:
        file: jaxlib-0.12.1-cp313-cp313-macosx_11_0_arm64.whl
        sha256: 0bc51f229b684a3fe9b6d430428db16c265d436a879762fd35c88ef233c0e915
      cp314:
        file: jaxlib-0.12.1-cp314-cp314-macosx_11_0_arm64.whl
        sha256: 9f0f66f06c5cc4ada97fa40803adedd46c343e877a83b4e4cecff22d8bb56464
      cp315:
        file: jaxlib-0.12.1-cp315-cp315-macosx_11_0_arm64.whl
        sha256: e36732f0824fa819d10a0f5811241a378af5f1c55b336734e1007a3bc6d82ffa
