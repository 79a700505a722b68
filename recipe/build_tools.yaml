# What the scripts need. Each tool works on the binaries of every platform.
- llvm-tools 21.*
- packaging
- patch
- patchelf 0.17.*  # 0.18 has corrupted large libraries and the alignment for 64 KiB pages
- pip
- psutil
- python
- ruamel.yaml
