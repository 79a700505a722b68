# Written by `python -m jax_feedstock update`. docs/releases.md describes the format.
format: 1
jax: 0.9.0.1
jaxlib: 0.9.0.1
build: 0
system:
  linux-64: __glibc >=2.27
  linux-aarch64: __glibc >=2.27
  osx-arm64: __osx >=11.0
depends:
  jax:
    - python >=3.11
    - ml_dtypes >=0.5.0,<1
    - numpy >=2.0,<3
    - opt_einsum <4
    - scipy >=1.13,<2
  jaxlib:
    - ml_dtypes >=0.5.0,<1
    - numpy >=2.0,<3
    - scipy >=1.13,<2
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
        file: jax-0.9.0.1-py3-none-any.whl
        sha256: 3baeaec6dc853394c272eb38a35ffba1972d67cf55d07a76bdb913bcd867e2ca
  jax-cuda12-pjrt:
    linux-64:
      py3:
        file: jax_cuda12_pjrt-0.9.0.1-py3-none-manylinux_2_27_x86_64.whl
        sha256: 9cdbc3c573685a727447c7c8b628a6b83a59652fb6ff473e7a18636045167a96
    linux-aarch64:
      py3:
        file: jax_cuda12_pjrt-0.9.0.1-py3-none-manylinux_2_27_aarch64.whl
        sha256: 82b881ee26375562ed6e49c444b54b2f924d762aac95f51e5bd794cbd1fea044
  jax-cuda12-plugin:
    linux-64:
      cp311:
        file: jax_cuda12_plugin-0.9.0.1-cp311-cp311-manylinux_2_27_x86_64.whl
        sha256: d2e1ceb34d8a67e312d85e40e69a9a23467529f7dc6a0c2c4d1a18eb1ebcb429
      cp312:
        file: jax_cuda12_plugin-0.9.0.1-cp312-cp312-manylinux_2_27_x86_64.whl
        sha256: 044f2bafd391e824d0bedf406d572943acddf29dc0659c384faf4a8a6d072ac8
      cp313:
        file: jax_cuda12_plugin-0.9.0.1-cp313-cp313-manylinux_2_27_x86_64.whl
        sha256: dcb78e261bb911fbf176cf3118176c030cf96aaaa528eec756210626c78ef683
      cp314:
        file: jax_cuda12_plugin-0.9.0.1-cp314-cp314-manylinux_2_27_x86_64.whl
        sha256: 9aaddbb135a03c9e826d47cca33fb8ae61d68bac19c881a43374cea84206370f
    linux-aarch64:
      cp311:
        file: jax_cuda12_plugin-0.9.0.1-cp311-cp311-manylinux_2_27_aarch64.whl
        sha256: a00c68b0526a4e96f1f6dcc9af0cbe3e4c3096906af7e54b6d8dc90648c0b9bb
      cp312:
        file: jax_cuda12_plugin-0.9.0.1-cp312-cp312-manylinux_2_27_aarch64.whl
        sha256: 4e412faa2a275543ce14c9f600c4733b1bc51f2b0d765060c85d04b55f217058
      cp313:
        file: jax_cuda12_plugin-0.9.0.1-cp313-cp313-manylinux_2_27_aarch64.whl
        sha256: af5260d0b9d7d72f88bd919ced5477fa513050899b16f810377e4ae4e8767de8
      cp314:
        file: jax_cuda12_plugin-0.9.0.1-cp314-cp314-manylinux_2_27_aarch64.whl
        sha256: b7a731a8c17b9f0a640f94c423793565d48afe6e287fc9d9e0af7b122e427ac1
  jax-cuda13-pjrt:
    linux-64:
      py3:
        file: jax_cuda13_pjrt-0.9.0.1-py3-none-manylinux_2_27_x86_64.whl
        sha256: 32059f48572b028f0dbe8e28ac1e67b3ff7ee9f84865f20be8ca5383a8c05425
    linux-aarch64:
      py3:
        file: jax_cuda13_pjrt-0.9.0.1-py3-none-manylinux_2_27_aarch64.whl
        sha256: 7ee440567cdf6ff73a6ce4d14f1b16e55b6d0e8ebdc782809305944acce8cfba
  jax-cuda13-plugin:
    linux-64:
      cp311:
        file: jax_cuda13_plugin-0.9.0.1-cp311-cp311-manylinux_2_27_x86_64.whl
        sha256: 12b740f995eda0944d76d004606bf68072291da11ec0005d5f9c3c02838cebfd
      cp312:
        file: jax_cuda13_plugin-0.9.0.1-cp312-cp312-manylinux_2_27_x86_64.whl
        sha256: 4fc77b9362f4542df9aad2bc7a30f46661d3f2e1b317dbdb0b4b8735675e0a50
      cp313:
        file: jax_cuda13_plugin-0.9.0.1-cp313-cp313-manylinux_2_27_x86_64.whl
        sha256: 039b57964f6a50b61d45e7fb8459265753c3d9d1e8fc39ad2f6b9cff68edf1a5
      cp314:
        file: jax_cuda13_plugin-0.9.0.1-cp314-cp314-manylinux_2_27_x86_64.whl
        sha256: e8390d2e617cf267a714c4a1b12460256892af8c0854e96182b144cc656215a2
    linux-aarch64:
      cp311:
        file: jax_cuda13_plugin-0.9.0.1-cp311-cp311-manylinux_2_27_aarch64.whl
        sha256: 6b22ae7caa58fdbf1eab312afe478b05d127cab13769a3d8218937363445b753
      cp312:
        file: jax_cuda13_plugin-0.9.0.1-cp312-cp312-manylinux_2_27_aarch64.whl
        sha256: 994642ece229f07e185cee1ce11ef5bfd1818338177a533e0e3fa61ee022e8db
      cp313:
        file: jax_cuda13_plugin-0.9.0.1-cp313-cp313-manylinux_2_27_aarch64.whl
        sha256: a4cc602aa6b7b5514cf78fa6c5423bf2ec2c6342d3824a2d39e9a1ba51bea84c
      cp314:
        file: jax_cuda13_plugin-0.9.0.1-cp314-cp314-manylinux_2_27_aarch64.whl
        sha256: 33ada54583ae2692dfd742776e753637f9ec5979594d7c9337265e6ae471436b
  jaxlib:
    linux-64:
      cp311:
        file: jaxlib-0.9.0.1-cp311-cp311-manylinux_2_27_x86_64.whl
        sha256: dc95ee32ae2bd4ed947ad0218fd6576b50a60ce45b60714d7ff2fd9fa195ed9e
      cp312:
        file: jaxlib-0.9.0.1-cp312-cp312-manylinux_2_27_x86_64.whl
        sha256: e0e4a0a24ef98ec021b913991fbda09aeb96481b1bc0e5300a0339aad216b226
      cp313:
        file: jaxlib-0.9.0.1-cp313-cp313-manylinux_2_27_x86_64.whl
        sha256: 54dd2d34c6bec4f099f888a2f7895069a47c3ba86aaa77b0b78e9c3f9ef948f1
      cp314:
        file: jaxlib-0.9.0.1-cp314-cp314-manylinux_2_27_x86_64.whl
        sha256: e61e88032eeb31339c72ead9ed60c6153cd2222512624caadea67c350c78432e
    linux-aarch64:
      cp311:
        file: jaxlib-0.9.0.1-cp311-cp311-manylinux_2_27_aarch64.whl
        sha256: c4ac3cfd7aaacc37f37a6a332ee009dee39e3b5081bb4b473f410583436be553
      cp312:
        file: jaxlib-0.9.0.1-cp312-cp312-manylinux_2_27_aarch64.whl
        sha256: 5ea8ebd62165b6f18f89b02fab749e02f5c584c2a1c703f04592d4d803f9e981
      cp313:
        file: jaxlib-0.9.0.1-cp313-cp313-manylinux_2_27_aarch64.whl
        sha256: b73b85f927d9b006f07622d5676092eab916645c4804fed6568da5fb4a541dfc
      cp314:
        file: jaxlib-0.9.0.1-cp314-cp314-manylinux_2_27_aarch64.whl
        sha256: 82348cee1521d6123038c4c3beeafa2076c8f4ae29a233b8abff9d6dc8b44145
    osx-arm64:
      cp311:
        file: jaxlib-0.9.0.1-cp311-cp311-macosx_11_0_arm64.whl
        sha256: 5ff2c550dab210278ed3a3b96454b19108a02e0795625be56dca5a181c9833c9
      cp312:
        file: jaxlib-0.9.0.1-cp312-cp312-macosx_11_0_arm64.whl
        sha256: 3707bf0a58410da7c053c15ec6efee1fe12e70361416e055e4109b8041f4119b
      cp313:
        file: jaxlib-0.9.0.1-cp313-cp313-macosx_11_0_arm64.whl
        sha256: e857cafdd12e18493d96d4a290ed31aa9d99a0dc3056b4b42974c0f342c9bb0c
      cp314:
        file: jaxlib-0.9.0.1-cp314-cp314-macosx_11_0_arm64.whl
        sha256: 43272e52e5c89dbc4f02c7ccb6ffa5d587a09ac8db5163cb0c43e125b7075129
