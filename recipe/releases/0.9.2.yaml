# Written by `python -m jax_feedstock update`. docs/releases.md describes the format.
format: 1
jax: 0.9.2
jaxlib: 0.9.2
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
        file: jax-0.9.2-py3-none-any.whl
        sha256: 822a8ae155ab42e7bc59f2ae7a28705bcfccb01a7e76abfc8ae996190cdc5598
  jax-cuda12-pjrt:
    linux-64:
      py3:
        file: jax_cuda12_pjrt-0.9.2-py3-none-manylinux_2_27_x86_64.whl
        sha256: 536a305292276c5745efbba7eb57576849c5a7c77398a3a9e61fd31baf5102f0
    linux-aarch64:
      py3:
        file: jax_cuda12_pjrt-0.9.2-py3-none-manylinux_2_27_aarch64.whl
        sha256: 56f4a27e5f19ca914c0f4402539469aa92d01bf71336acd0ed8fddc20a91bc8d
  jax-cuda12-plugin:
    linux-64:
      cp311:
        file: jax_cuda12_plugin-0.9.2-cp311-cp311-manylinux_2_27_x86_64.whl
        sha256: d5577cd867bd9267769e453bad850d4807a84396bc976f632a515edbd77e484b
      cp312:
        file: jax_cuda12_plugin-0.9.2-cp312-cp312-manylinux_2_27_x86_64.whl
        sha256: 88a55908d775b06dda92a8c4f4c015778e25ba5c3605b57f84b00052f66e8ef1
      cp313:
        file: jax_cuda12_plugin-0.9.2-cp313-cp313-manylinux_2_27_x86_64.whl
        sha256: bd7dfed17bfa9d0e3016f8c2a6767c7479d91e1bdfdf7916eb2b07435cc4658e
      cp314:
        file: jax_cuda12_plugin-0.9.2-cp314-cp314-manylinux_2_27_x86_64.whl
        sha256: 5351742c0fcb21da9e094a1965ab20fde525862877f76918a490b1b56664d53a
    linux-aarch64:
      cp311:
        file: jax_cuda12_plugin-0.9.2-cp311-cp311-manylinux_2_27_aarch64.whl
        sha256: b3955f375d17902f0d27e7059672cd1963a55345953a42699e4e078cec725adc
      cp312:
        file: jax_cuda12_plugin-0.9.2-cp312-cp312-manylinux_2_27_aarch64.whl
        sha256: b28ccf05bcc0bc7ccbcbd326d802846574cf6da039158e76147bd96f5c6f1189
      cp313:
        file: jax_cuda12_plugin-0.9.2-cp313-cp313-manylinux_2_27_aarch64.whl
        sha256: b9a27085d893cc59c2b286b1789755f91cf3eab1dea1b5be9e632f4c9739a20e
      cp314:
        file: jax_cuda12_plugin-0.9.2-cp314-cp314-manylinux_2_27_aarch64.whl
        sha256: 33212699e1bbb1bed5d2ae14ae9ff72a1eed2d092a51e6abcc0278a6b2b82874
  jax-cuda13-pjrt:
    linux-64:
      py3:
        file: jax_cuda13_pjrt-0.9.2-py3-none-manylinux_2_27_x86_64.whl
        sha256: b1b0455cf6bdaa3aee51304a656b586389e6102b2d741fa54ccd124a899abb7d
    linux-aarch64:
      py3:
        file: jax_cuda13_pjrt-0.9.2-py3-none-manylinux_2_27_aarch64.whl
        sha256: 50ea9dcbb66c3bd884686782035e95affe3a08c694c7ba43f64f3a6f78773257
  jax-cuda13-plugin:
    linux-64:
      cp311:
        file: jax_cuda13_plugin-0.9.2-cp311-cp311-manylinux_2_27_x86_64.whl
        sha256: f8d2ea568840f6b76b3a091347bd048117b45c4c985667b8172b060d1ccfcaa7
      cp312:
        file: jax_cuda13_plugin-0.9.2-cp312-cp312-manylinux_2_27_x86_64.whl
        sha256: c9c1462658c468a407db1044cbb2a799bf5c7191766620022a91e650bcc01336
      cp313:
        file: jax_cuda13_plugin-0.9.2-cp313-cp313-manylinux_2_27_x86_64.whl
        sha256: 0092a2ef890ca115eb713febb7aeb69510c9bfb96efdf65ded293c15765e5881
      cp314:
        file: jax_cuda13_plugin-0.9.2-cp314-cp314-manylinux_2_27_x86_64.whl
        sha256: 5ed2f92d6875b5a66da63d97cd80c7727fe8e12038bfd5f8777cdbb8cb0601e6
    linux-aarch64:
      cp311:
        file: jax_cuda13_plugin-0.9.2-cp311-cp311-manylinux_2_27_aarch64.whl
        sha256: f0cda88f70db5877d2bb2f99c456d34e2c904da2a0f783973d4cebdad4ed0c88
      cp312:
        file: jax_cuda13_plugin-0.9.2-cp312-cp312-manylinux_2_27_aarch64.whl
        sha256: 00e1a218ae3443cb93cd3cc69df3eb85b8d9180761a13628f2d07a2f52dea3c5
      cp313:
        file: jax_cuda13_plugin-0.9.2-cp313-cp313-manylinux_2_27_aarch64.whl
        sha256: b8bd1ad3049cd7aea40c2885699f6ad7e9af17151fa3b13d12858f79513fcf00
      cp314:
        file: jax_cuda13_plugin-0.9.2-cp314-cp314-manylinux_2_27_aarch64.whl
        sha256: 9ea4c378bd4ff9a15927b518dd383a3c8721d7079a40f59f2a51fc3031e17a5b
  jaxlib:
    linux-64:
      cp311:
        file: jaxlib-0.9.2-cp311-cp311-manylinux_2_27_x86_64.whl
        sha256: 9ac995b4ba1aaeedae0d69f319987d515dcaecd4505b642b6312f9e15439351f
      cp312:
        file: jaxlib-0.9.2-cp312-cp312-manylinux_2_27_x86_64.whl
        sha256: 88b276a71f4f2071b1fd2e922abfd67c87c6977a551a1036febcea78d5ef7e22
      cp313:
        file: jaxlib-0.9.2-cp313-cp313-manylinux_2_27_x86_64.whl
        sha256: b6d5003e3add5c346a34ae9edc47058cbc2db60c8ed5c50096522176daf01c9f
      cp314:
        file: jaxlib-0.9.2-cp314-cp314-manylinux_2_27_x86_64.whl
        sha256: 3d7151140a4936f3218b2d1b1343dd237bd2865cf51442884b6d82fe884a3de7
    linux-aarch64:
      cp311:
        file: jaxlib-0.9.2-cp311-cp311-manylinux_2_27_aarch64.whl
        sha256: 306de54a1de7386c806c723e356ce332d923ef748f8a72d674fefb748121d4dc
      cp312:
        file: jaxlib-0.9.2-cp312-cp312-manylinux_2_27_aarch64.whl
        sha256: fef02d846863b726e72452993883a8596eac325f22a2ec7ea921da0fbc5509b4
      cp313:
        file: jaxlib-0.9.2-cp313-cp313-manylinux_2_27_aarch64.whl
        sha256: bef61eef36ed38cec1069ea973f88af9e03335e884f6501ec3fe7f6222a1555b
      cp314:
        file: jaxlib-0.9.2-cp314-cp314-manylinux_2_27_aarch64.whl
        sha256: be4627c42d44add7fe17d284ef579ff8d159e3cb6947f6437758f34177e878e6
    osx-arm64:
      cp311:
        file: jaxlib-0.9.2-cp311-cp311-macosx_11_0_arm64.whl
        sha256: 785f177c3eb78cb7dc797c55ed5c4b6312141845c9a686957e484bacbfce5e88
      cp312:
        file: jaxlib-0.9.2-cp312-cp312-macosx_11_0_arm64.whl
        sha256: 97c2fbe58cbee4a27d94ca735d709d231b299ab6ed8b3b1075f52d864dfd32c1
      cp313:
        file: jaxlib-0.9.2-cp313-cp313-macosx_11_0_arm64.whl
        sha256: 52a0032508f8cf5791c7a7bee142531ee706c3c05518117fb0b6ee8d5e17fde7
      cp314:
        file: jaxlib-0.9.2-cp314-cp314-macosx_11_0_arm64.whl
        sha256: bab168d25555464461bd077323484f690c471e69ce8b0c39a39fb81b3e3a8bf0
