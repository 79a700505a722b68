# Nothing is compiled, so one machine packages every platform.
build_platform:
  linux_aarch64: linux_64
  osx_64: linux_64
  osx_arm64: linux_64
  win_64: linux_64
provider:
  linux_64: github_actions
test: native_and_emulated
conda_build:
  pkg_format: "2"
# This is a channel of its own.
conda_forge_output_validation: false
skip_render:
  - README.md
  - build-locally.py
  - .gitignore
  - .gitattributes
  - LICENSE.txt
