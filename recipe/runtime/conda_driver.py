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
    asked = [name.strip() for name in (jax.config.jax_platforms or "").split(",") if name.strip()]
    others = [name for name in asked if name not in GPU_NAMES]
    default = jax.config.values.get("jax_platform_name")  # the older setting, which leaves every backend on
    wanted = not asked or others != asked
    fault = _driver_fault(start=wanted)
    if not fault:
        return initialize
    if default in GPU_NAMES or (asked and not others):
        # Raised on import, because JAX swallows whatever initialize() raises.
        variable = "JAX_PLATFORM_NAME" if default in GPU_NAMES else "JAX_PLATFORMS"
        raise RuntimeError(f"{variable} asks for a GPU, but {fault}. Run jax-doctor.")
    if wanted and asked:
        jax.config.update("jax_platforms", ",".join(others))  # JAX stops at any listed backend that does not start
    if wanted and not default:
        device = (others or ["cpu"])[0].upper()
        logging.getLogger(__name__).warning("JAX runs on the %s: %s. jax-doctor says more.", device, fault)
    # Where /dev/nvidiactl exists, upstream would add that no CUDA build is installed.
    logging.getLogger("jax._src.xla_bridge").addFilter(lambda record: "GPU may be present" not in str(record.msg))
    return lambda: None
