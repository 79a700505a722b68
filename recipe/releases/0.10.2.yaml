# Written by `python -m jax_feedstock update`. docs/releases.md describes the format.
format: 1
jax: 0.10.2
jaxlib: 0.10.2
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
    - scipy >=1.14,<2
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
        file: jax-0.10.2-py3-none-any.whl
        sha256: 724d73c4678d8b06f6a6ab4db1b8a2fea8cd4f1e2c2564f99601634ec7b8d1c6
  jax-cuda12-pjrt:
    linux-64:
      py3:
        file: jax_cuda12_pjrt-0.10.2-py3-none-manylinux_2_27_x86_64.whl
        sha256: 806d1fd29038b6acf5a2b289dd62192abea977ee26aef60ea295b1d28a23acf8
    linux-aarch64:
      py3:
        file: jax_cuda12_pjrt-0.10.2-py3-none-manylinux_2_27_aarch64.whl
        sha256: b6f2d66548ee1ee910a836b5fe3d0ebbe1da04a62d0f468ba4822189036a32b3
  jax-cuda12-plugin:
    linux-64:
      cp311:
        file: jax_cuda12_plugin-0.10.2-cp311-cp311-manylinux_2_27_x86_64.whl
        sha256: 76bbfece2f6effb4e8908eb8a5fbf1abbc1125de667683ec2ffba51c63dc57af
      cp312:
        file: jax_cuda12_plugin-0.10.2-cp312-cp312-manylinux_2_27_x86_64.whl
        sha256: 4eb6e8e0992fd9897db2468da33f276ae414ec84dc436804124404430502eeac
      cp313:
        file: jax_cuda12_plugin-0.10.2-cp313-cp313-manylinux_2_27_x86_64.whl
        sha256: 948a988927cb10843b501a215181ccb1daed3fa70531b2f1ae0842fe1c08b05e
      cp314:
        file: jax_cuda12_plugin-0.10.2-cp314-cp314-manylinux_2_27_x86_64.whl
        sha256: 0c7a0204155585cc1c4fcb30c66b7f881b38e57e1f0d8e97d48e1654bf0d27f8
    linux-aarch64:
      cp311:
        file: jax_cuda12_plugin-0.10.2-cp311-cp311-manylinux_2_27_aarch64.whl
        sha256: 9cd0937070bbd28e44b91435b52c7225c8ed6cb37ddb6a90e9c246873a03f9cd
      cp312:
        file: jax_cuda12_plugin-0.10.2-cp312-cp312-manylinux_2_27_aarch64.whl
        sha256: 767a1482dbf652688403c4e22ff01470e1add13c48f9d817169fd8f7440afce5
      cp313:
        file: jax_cuda12_plugin-0.10.2-cp313-cp313-manylinux_2_27_aarch64.whl
        sha256: 69776ac849112f4fc2d6fa616f8772106daff38fcdb825c4e39f47e878f27610
      cp314:
        file: jax_cuda12_plugin-0.10.2-cp314-cp314-manylinux_2_27_aarch64.whl
        sha256: 4946ec57ddb795e2da8288ceb1ceddd58c2a204a0f7765af89eae486a1d3ace7
  jax-cuda13-pjrt:
    linux-64:
      py3:
        file: jax_cuda13_pjrt-0.10.2-py3-none-manylinux_2_27_x86_64.whl
        sha256: a97e9cabe0e21d8dbcc70bd909ca1c34cd546d3ce2d94b4cd907a8d4f6179f6a
    linux-aarch64:
      py3:
        file: jax_cuda13_pjrt-0.10.2-py3-none-manylinux_2_27_aarch64.whl
        sha256: b28f4940d09405ece084e50c91634f4bb1d43a8497b9d734f40007ee07281aec
  jax-cuda13-plugin:
    linux-64:
      cp311:
        file: jax_cuda13_plugin-0.10.2-cp311-cp311-manylinux_2_27_x86_64.whl
        sha256: 4dfbac70e6258c66e9f2c17df170e05cc86580d8fa25ed78d670491084581382
      cp312:
        file: jax_cuda13_plugin-0.10.2-cp312-cp312-manylinux_2_27_x86_64.whl
        sha256: f7df0de38e460befe3d6216bd12bcd9759289759110c5e620baa05d977ae4ccf
      cp313:
        file: jax_cuda13_plugin-0.10.2-cp313-cp313-manylinux_2_27_x86_64.whl
        sha256: f70672c3961bf55a18badceb793c78d6d7fc782c53e297fdd2e1e8517994f656
      cp314:
        file: jax_cuda13_plugin-0.10.2-cp314-cp314-manylinux_2_27_x86_64.whl
        sha256: 661d3dd23b9aa8fa86647472e7b1303460f4643ee516fe707912e5ab90dfd3ff
    linux-aarch64:
      cp311:
        file: jax_cuda13_plugin-0.10.2-cp311-cp311-manylinux_2_27_aarch64.whl
        sha256: 9452844e878fd36c414c4ce0e124ad3d89d2844862561a06bcef68bb83679739
      cp312:
        file: jax_cuda13_plugin-0.10.2-cp312-cp312-manylinux_2_27_aarch64.whl
        sha256: 5cbcf4f9835c1026d93e6eb8aef33a0f91cfd96004cc2d3c423a6c86bc728434
      cp313:
        file: jax_cuda13_plugin-0.10.2-cp313-cp313-manylinux_2_27_aarch64.whl
        sha256: c8dd182b36f5c5d23285e0878becc6d9961ce1f555d1767ee6f0f8f373765f48
      cp314:
        file: jax_cuda13_plugin-0.10.2-cp314-cp314-manylinux_2_27_aarch64.whl
        sha256: dbc795a2021e07d299cd5d305554c3d5f48c5951fb467e05cb47e1dba02b2167
  jaxlib:
    linux-64:
      cp311:
        file: jaxlib-0.10.2-cp311-cp311-manylinux_2_27_x86_64.whl
        sha256: 1faca3c5d4662cb4a6130a68105d68bb520764817e165d6eebfd6786c0d1f30f
      cp312:
        file: jaxlib-0.10.2-cp312-cp312-manylinux_2_27_x86_64.whl
        sha256: fe88ec443714c4379968b6c109f9fa617c7ad19b802828e4d7bf861cd66da4b7
      cp313:
        file: jaxlib-0.10.2-cp313-cp313-manylinux_2_27_x86_64.whl
        sha256: 9e4818b4a8756fd3918766ca2aa5342125809f4f08a6fe46026d4386e7c23644
      cp314:
        file: jaxlib-0.10.2-cp314-cp314-manylinux_2_27_x86_64.whl
        sha256: ca34f363197fb0ac4082582ca755007910369e33f8a8ba3d35ed94b71070107d
    linux-aarch64:
      cp311:
        file: jaxlib-0.10.2-cp311-cp311-manylinux_2_27_aarch64.whl
        sha256: d44565dcfd1b4f60f76d911c6512118a8a4fc764bdef92663fecb8bfccd54f23
      cp312:
        file: jaxlib-0.10.2-cp312-cp312-manylinux_2_27_aarch64.whl
        sha256: 53b72977ae582c03a9e8e1cdee1efbf8ebc1418270965b0e69eade57acf40331
      cp313:
        file: jaxlib-0.10.2-cp313-cp313-manylinux_2_27_aarch64.whl
        sha256: 45b28b0238697ab74bbcf20411aafb6db42acc31836cc2fd711e5cf056bf9556
      cp314:
        file: jaxlib-0.10.2-cp314-cp314-manylinux_2_27_aarch64.whl
        sha256: f18f56fee90699cfba9b6627045a7a299702cb0e2af82ce180d9a6a7c8048093
    osx-arm64:
      cp311:
        file: jaxlib-0.10.2-cp311-cp311-macosx_11_0_arm64.whl
        sha256: 5a98873fc867623b81f2bee15d554b8edd6588a183d01fa50d21b1e3db96ff2b
      cp312:
        file: jaxlib-0.10.2-cp312-cp312-macosx_11_0_arm64.whl
        sha256: 47bb7c011515ea862be7e8313f40f9c56cbec09dc98a0fcb5016785fcd454c01
      cp313:
        file: jaxlib-0.10.2-cp313-cp313-macosx_11_0_arm64.whl
        sha256: 4df530afa354a22dc1747a5d560640450cbb895d49889338a3f58c76a4c76c8e
      cp314:
        file: jaxlib-0.10.2-cp314-cp314-macosx_11_0_arm64.whl
        sha256: 72eba28b12fee02616fa42aa4b881b4ab62d7757c7843c462401d3fb34a27be4
