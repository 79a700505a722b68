"""Have every binary find the environment's ptxas and nvlink. Added by the conda package.

XLA is told where they are, but Mosaic GPU and the Triton launcher are not: they search PATH, and then CUDA_HOME and
/usr/local/cuda. So a folder with links to those two tools, and nothing else, goes first on PATH.
This can go when upstream hands them JAX's CUDA path.
"""

import os
import shutil
from pathlib import Path


def _put_first() -> None:
    folder = Path(__file__).absolute().with_name("conda_bin")
    if any(Path(shutil.which(link.name) or "").resolve() != link.resolve() for link in folder.glob("*")):
        os.environ["PATH"] = os.pathsep.join([str(folder), os.environ.get("PATH", os.defpath)])


_put_first()
