"""Keep another cuDNN on LD_LIBRARY_PATH out of the process. Added by the conda package.

RPATHs lead JAX to the environment's libraries. But NVIDIA links cuDNN with DT_RUNPATH, which LD_LIBRARY_PATH overrides,
so cuDNN would take its own parts, cuBLASLt and NVRTC from there. A library that is loaded already is not searched for.
This can go when conda-forge's libcudnn has DT_RPATH.
"""

import contextlib
import ctypes
import os
from pathlib import Path

# In the order of their links to each other.
OPENED_BY_CUDNN = ("libcublasLt", "libcublas", "libnvrtc", "libcudnn_graph", "libcudnn_ops", "libcudnn_*")


def _preload() -> None:
    lib = Path(__file__).absolute().parents[3]
    search_path = os.environ.get("LD_LIBRARY_PATH")
    folders = [Path(entry) for entry in search_path.split(":") if Path(entry) != lib] if search_path else []
    if not folders:
        return
    ours = [path for name in OPENED_BY_CUDNN for path in sorted(lib.glob(f"{name}.so.*")) if path.name.count(".") == 2]
    names = {name for path in ours for name in (path.name, path.stem)}
    if any(os.path.lexists(folder / name) for folder in folders for name in names):
        for path in ours:
            with contextlib.suppress(OSError):  # JAX reports it if the library is needed
                ctypes.CDLL(str(path))


_preload()
