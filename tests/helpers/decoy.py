"""A CUDA toolkit on every search path, as a cluster module leaves one. Using any part of it leaves a mark."""

from .clients import compile_library

SOURCE = '#include <stdio.h>\n__attribute__((constructor)) void mark(void) { fclose(fopen("%s", "w")); }\n'
PATTERNS = ("libcu[bdfps]*.so*", "libnv*.so*", "libnccl.so*")


def plant(folder, prefix):
    """Return the variables that select the decoy. `folder`/used exists once it has been used."""
    for name in ("lib64", "bin", "nvvm/libdevice"):
        (folder / name).mkdir(parents=True)
    (folder / "decoy.c").write_text(SOURCE % (folder / "used"))
    library = compile_library(folder / "decoy.c", folder / "decoy.so")
    for name in {path.name for pattern in PATTERNS for path in (prefix / "lib").glob(pattern)}:
        if name.count(".") <= 2 or "builtins" in name:  # another version shares the soname, not the full name
            (folder / "lib64" / name).symlink_to(library)
    for name in ("ptxas", "nvlink", "fatbinary"):
        (folder / "bin" / name).write_text(f'#!/bin/sh\necho {name} > "{folder}/used"\nexit 1\n')
        (folder / "bin" / name).chmod(0o755)
    (folder / "nvvm/libdevice/libdevice.10.bc").write_text("not bitcode")
    homes = dict.fromkeys(("CUDA_ROOT", "CUDA_HOME", "CUDA_PATH", "CUDA_DIR"), folder)
    return homes | {"LD_LIBRARY_PATH": folder / "lib64", "PATH": f"{folder / 'bin'}:/usr/bin:/bin"}
