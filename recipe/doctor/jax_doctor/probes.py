"""Questions that may crash or hang, each asked in a process of its own: `python probes.py NAME [ARGUMENT...]`."""

import contextlib
import ctypes
import importlib
import importlib.util
import json
import re
import runpy
import signal
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

Answer = dict[str, Any]
MARK = "jax-doctor-answer:"
TIMEOUT = 180
COMPUTE_CAPABILITY = (75, 76)  # the driver's attribute numbers for major and minor


def _mapped(pattern: str) -> dict[str, str]:
    """The loaded files whose names match, by the pattern's group."""
    maps = Path("/proc/self/maps")
    lines = maps.read_text().splitlines() if maps.exists() else []
    paths = {line[line.index("/") :] for line in lines if "/" in line}
    return {found[1]: path for path in sorted(paths) if (found := re.match(pattern, Path(path).name))}


def _pattern(libraries: tuple[str, ...]) -> str:
    return rf"lib((?:{'|'.join(name.removeprefix('lib') for name in libraries)})(?:Lt|_\w+)?)\.so"


def driver() -> Answer:
    try:
        cuda = ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError as failure:
        absent = sys.platform != "linux" or str(failure).startswith("libcuda.so.1: cannot open")
        return {"present": not absent, "error": None if absent else str(failure)}
    number = ctypes.c_int()
    cuda.cuDriverGetVersion(ctypes.byref(number))
    answer: Answer = {
        "present": True,
        "cuda": [number.value // 1000, number.value % 1000 // 10],
        "path": _mapped(r"lib(cuda)\.so").get("cuda"),
        "gpus": [],
    }
    if status := cuda.cuInit(0):
        name = ctypes.c_char_p()
        cuda.cuGetErrorName(status, ctypes.byref(name))
        return answer | {"error": name.value.decode() if name.value else f"error {status}"}
    cuda.cuDeviceGetCount(ctypes.byref(number))
    for index in range(number.value):
        device, label, capability = ctypes.c_int(), ctypes.create_string_buffer(256), []
        cuda.cuDeviceGet(ctypes.byref(device), index)
        cuda.cuDeviceGetName(label, len(label), device)
        for attribute in COMPUTE_CAPABILITY:
            cuda.cuDeviceGetAttribute(ctypes.byref(number), attribute, device)
            capability.append(number.value)
        answer["gpus"].append({"name": label.value.decode(), "compute_capability": capability})
    return answer


def tpus() -> Answer:
    from jax._src.hardware_utils import num_available_tpu_chips_and_device_id

    return {"count": num_available_tpu_chips_and_device_id()[0]}


def modules() -> Answer:
    specs = {name: importlib.util.find_spec(name) for name in ("jax", "jaxlib")}
    origins, versions = {name: spec and spec.origin for name, spec in specs.items()}, {}
    for name, origin in origins.items():
        with contextlib.suppress(Exception):  # it is read without importing the package, which may crash
            versions[name] = runpy.run_path(str(Path(str(origin)).with_name("version.py")))["__version__"]
    return {"origins": origins, "versions": versions}


def libraries(variant: str, *names: str) -> Answer:
    """Have the plugin open its libraries, which needs no GPU, and see where they came from."""
    versions = importlib.import_module(f"jax_{variant}_plugin._versions")
    for name in dir(versions):
        if name.endswith("_get_version") and name != "cupti_get_version":  # CUPTI 13.2 crashes with no driver
            with contextlib.suppress(RuntimeError, SystemError):
                getattr(versions, name)()
    pattern = _pattern(names)
    # JAX opens the others later, by its RPATH; a copy that is loaded already would win.
    for name in names:
        sonames = [path for path in Path(sys.prefix).glob(f"lib/{name}.so.*") if path.name.count(".") == 2]
        if sonames and name.removeprefix("lib") not in _mapped(pattern):
            with contextlib.suppress(OSError):
                ctypes.CDLL(str(sonames[0]))
    return {"paths": _mapped(pattern)}


def compute() -> Answer:
    import jax
    import numpy as np

    devices = []
    for device in dict.fromkeys(
        [*jax.local_devices(), *jax.local_devices(backend="cpu")] if _has_cpu() else jax.local_devices()
    ):
        result: Answer = {"device": str(device), "platform": device.platform, "error": None}
        try:
            matrix = np.array([[3.0, 1.0], [1.0, 2.0]], dtype=np.float32)
            found = jax.jit(lambda x: jax.numpy.sin(x @ x))(jax.device_put(matrix, device))
            if not np.allclose(found, np.sin(matrix @ matrix), atol=1e-3):
                result["error"] = f"wrong result {np.asarray(found).tolist()}"
        except Exception as failure:
            result["error"] = _first_line(failure)
        devices.append(result)
    return {"devices": devices}


def check(name: str, *libraries: str) -> Answer:
    from jax_doctor import checks

    try:
        return {"devices": checks.run(name), "paths": _mapped(_pattern(libraries))}
    except checks.NotRunError as reason:
        return {"not_run": str(reason)}


def _has_cpu() -> bool:
    import jax

    return "cpu" in (getattr(jax.config, "jax_platforms", None) or "cpu")


def _first_line(failure: BaseException) -> str:
    return f"{type(failure).__name__}: {str(failure).strip()}".splitlines()[0]


PROBES: dict[str, Callable[..., Answer]] = {
    probe.__name__: probe for probe in (driver, tpus, modules, libraries, compute, check)
}


def ask(name: str, *arguments: str, env: dict[str, str]) -> Answer:
    """The probe's answer, or {"crash": why there is none}."""
    command = [sys.executable, __file__, name, *arguments]
    try:
        done = subprocess.run(command, env=env, capture_output=True, text=True, errors="replace", timeout=TIMEOUT)
    except subprocess.TimeoutExpired:
        return {"crash": f"no answer in {TIMEOUT} s"}
    last_words = (done.stderr.strip().splitlines() or [""])[-1]
    if MARK in done.stdout:
        return dict(json.loads(done.stdout.partition(MARK)[2].splitlines()[0])) | {"stderr": last_words}
    ending = f"killed by {signal.Signals(-done.returncode).name}" if done.returncode < 0 else f"exit {done.returncode}"
    return {"crash": f"{ending}: {last_words}" if last_words else ending}


if __name__ == "__main__":
    if sys.path[0] == str(Path(__file__).resolve().parent):
        del sys.path[0]
    try:
        reply = PROBES[sys.argv[1]](*sys.argv[2:])
    except Exception as problem:
        reply = {"crash": _first_line(problem)}
    print(MARK + json.dumps(reply), flush=True)
