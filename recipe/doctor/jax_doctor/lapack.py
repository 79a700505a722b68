"""JAX takes its LAPACK from SciPy. MKL's crashes in a Schur decomposition where `conda_mkl` cannot act."""

from . import shell
from .fault import Fault
from .installation import Installation


def is_mkl(installation: Installation) -> bool:
    is_condas = not installation.installed_by_pip("scipy")  # a wheel brings its own
    return is_condas and installation.records.get("liblapack", {}).get("build", "").endswith("mkl")


def fault(installation: Installation, detail: str) -> Fault:
    cause = f"MKL is this environment's LAPACK, and JAX crashes with it ({detail})."
    holders = [
        name for name in installation.needing(r"lib(blas|lapack) .*mkl") if not name.endswith(("blas", "lapack"))
    ]
    if any("cuda" in installation.records[name]["build"] for name in holders):
        cause += (
            f" The CUDA build of {', '.join(holders)} needs MKL, so the command takes SciPy's wheel, with OpenBLAS."
        )
        scipy = f"scipy=={installation.version('scipy')}"
        fix = shell.join([str(installation.python), "-m", "pip", "install", "--force-reinstall", "--no-deps", scipy])
    else:
        fix = installation.install("libblas=*=*openblas", *holders)
    return Fault("lapack-crashes", cause, fix)
