"""Have every binary find the environment's ptxas, nvlink and libdevice. Added by the conda package.

XLA is told where they are, but Mosaic GPU and the Triton launcher are not. They search PATH for the two tools, and
CUDA_HOME for libdevice, and then /usr/local/cuda. This can go when upstream hands them JAX's CUDA path.
"""

import os
import shutil
import sys
from pathlib import Path

HERE = Path(__file__).absolute().parent


def _put_tools_first() -> None:
    folder = HERE / "conda_bin"  # links to those two, and nothing else
    if any(Path(shutil.which(link.name) or "").resolve() != link.resolve() for link in folder.glob("*")):
        os.environ["PATH"] = os.pathsep.join([str(folder), os.environ.get("PATH", os.defpath)])


class _MosaicWatch:
    """Others need CUDA_HOME for a whole toolkit. So it changes only when Mosaic is imported, and not in os.environ."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name == f"{HERE.name}._mosaic_gpu_ext":
            os.putenv("CUDA_HOME", str(HERE.parents[3]))


_put_tools_first()
sys.meta_path.insert(0, _MosaicWatch())
