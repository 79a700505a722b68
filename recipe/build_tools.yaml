# What scripts/repack.py runs, beside Python. Each works on the binaries of every platform.
- llvm-tools 21.*
- patch
- patchelf 0.17.*  # 0.18 has corrupted large libraries and the alignment for 64 KiB pages
