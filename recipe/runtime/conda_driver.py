"""Start JAX's CUDA plugin only where the NVIDIA driver works. Added by the conda package."""

from __future__ import annotations

import ctypes
import logging
import os
from collections.abc import Callable

import jax

CUDA_MAJOR = int(__name__.split(".")[-2].removeprefix("xla_cuda"))
GPU_NAMES = {"cuda", "gpu"}


def _driver_fault(start: bool) -> str | None:
    try:
        driver = ctypes.CDLL("libcuda.so.1")
    except OSError as failure:
        absent = str(failure).startswith("libcuda.so.1: cannot open")
        return "no NVIDIA driver was found" if absent else f"the NVIDIA driver cannot be loaded ({failure})"
    if not start:
        return None
    version = ctypes.c_int()
    driver.cuDriverGetVersion(ctypes.byref(version))
    if 0 < version.value < CUDA_MAJOR * 1000:
        serves = f"{version.value // 1000}.{version.value % 1000 // 10}"
        return f"the NVIDIA driver serves CUDA {serves}, and this build needs {CUDA_MAJOR}"
    if status := driver.cuInit(0):
        name = ctypes.c_char_p()
        driver.cuGetErrorName(status, ctypes.byref(name))
        return f"the NVIDIA driver did not start ({name.value.decode() if name.value else f'error {status}'})"
    return None


def only_with_driver(initialize: Callable[[], None]) -> Callable[[], None]:
    if os.environ.get("JAX_SKIP_CUDA_CONSTRAINTS_CHECK"):  # upstream's way to compile for a GPU that is absent
        return initialize
    asked = {name.strip() for name in (jax.config.jax_platforms or "").split(",")} - {""}
    wanted = not asked or bool(asked & GPU_NAMES)
    fault = _driver_fault(start=wanted)
    if not fault:
        return initialize
    if asked and asked <= GPU_NAMES:
        # Raised on import, because JAX swallows whatever initialize() raises.
        raise RuntimeError(f"JAX_PLATFORMS asks for a GPU, but {fault}. Run jax-doctor.")
    if wanted:
        logging.getLogger(__name__).warning("JAX runs on the CPU: %s. jax-doctor says more.", fault)
    return lambda: None
