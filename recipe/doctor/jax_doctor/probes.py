"""Questions that may crash or hang, each asked in a process of its own: `python probes.py NAME [ARGUMENT...]`."""

import contextlib
import ctypes
import importlib
import importlib.util
import json
import os
import pkgutil
import re
import runpy
import signal
import site
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

Answer = dict[str, Any]
MARK = "jax-doctor-answer:"
PYTHON = "JAX_DOCTOR_PYTHON"  # among a probe's variables: a venv's Python, to run it with
TIMEOUT = 180
SAID = 20_000  # characters
MODULES = ("jax", "jaxlib", "numpy", "scipy", "ml_dtypes", "opt_einsum")
UNNAMED = {34: "CUDA_ERROR_STUB_LIBRARY"}  # a stub does not name its own error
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
        return answer | {"error": name.value.decode() if name.value else UNNAMED.get(status, f"error {status}")}
    cuda.cuDeviceGetCount(ctypes.byref(number))
    for index in range(number.value):
        device, label, capability = ctypes.c_int(), ctypes.create_string_buffer(256), []
        cuda.cuDeviceGet(ctypes.byref(device), index)
        cuda.cuDeviceGetName(label, len(label), device)
        for attribute in COMPUTE_CAPABILITY:
            cuda.cuDeviceGetAttribute(ctypes.byref(number), attribute, device)
            capability.append(number.value)
        answer["gpus"].append({"name": label.value.decode(), "compute_capability": capability})
        if hasattr(cuda, "cuDeviceGetPCIBusId") and not cuda.cuDeviceGetPCIBusId(label, len(label), device):
            answer.setdefault("buses", []).append(label.value.decode())
    return answer


def tpus() -> Answer:
    from jax._src.hardware_utils import num_available_tpu_chips_and_device_id

    return {"count": num_available_tpu_chips_and_device_id()[0]}


def modules() -> Answer:
    """Nothing of them is imported, as that may crash."""
    plugins = importlib.util.find_spec("jax_plugins")
    places = pkgutil.iter_modules(plugins.submodule_search_locations or [], "jax_plugins.") if plugins else ()
    names = [*MODULES, *(each.name for each in places if "cuda" in each.name)]
    names += {path.name for folder in sys.path for path in Path(folder).glob("jax_cuda[0-9][0-9]_plugin")}
    specs, versions = {name: importlib.util.find_spec(name) for name in names}, {}
    # Upstream's jax_cuda12_plugin is a bare folder.
    origins = {
        name: spec and (spec.origin or next(iter(spec.submodule_search_locations or []), None))
        for name, spec in specs.items()
    }
    for name in MODULES[:2]:
        with contextlib.suppress(Exception):
            versions[name] = runpy.run_path(str(Path(str(origins[name])).with_name("version.py")))["__version__"]
    return {"origins": origins, "versions": versions, "user_site": site.getusersitepackages(), "path": sys.path}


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
        sonames = [path for path in Path(sys.base_prefix).glob(f"lib/{name}.so.*") if path.name.count(".") == 2]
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
    checks = _beside("checks.py")
    try:
        return {"devices": checks["run"](name), "paths": _mapped(_pattern(libraries))}
    except checks["NotRunError"] as reason:
        return {"not_run": str(reason)}


def together(*arguments: str) -> Answer:
    return dict(_beside("collective.py")["run"](*arguments))


def _beside(name: str) -> dict[str, Any]:
    """A venv's Python may not have this package on its path."""
    return runpy.run_path(str(Path(__file__).with_name(name)))


def _has_cpu() -> bool:
    import jax

    return "cpu" in (getattr(jax.config, "jax_platforms", None) or "cpu")


def _first_line(failure: BaseException) -> str:
    return f"{type(failure).__name__}: {str(failure).strip()}".splitlines()[0]


PROBES: dict[str, Callable[..., Answer]] = {
    probe.__name__: probe for probe in (driver, tpus, modules, libraries, compute, check, together)
}


def start(name: str, *arguments: str, env: dict[str, str], under: Sequence[str] = ()) -> "subprocess.Popen[str]":
    """`under` is a command that runs it."""
    command = [*under, env.get(PYTHON, sys.executable), __file__, name, *arguments]
    pipes: Any = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, env=env, text=True, errors="replace", **pipes)


def finish(process: "subprocess.Popen[str]", timeout: float = TIMEOUT) -> Answer:
    """The probe's answer, or {"crash": why there is none}. `said` has the end of what it printed."""
    try:
        output, errors = process.communicate(timeout=timeout)
    except subprocess.TimeoutExpired:
        process.kill()
        return {"crash": f"no answer in {timeout:g} s", "said": process.communicate()[1][-SAID:]}
    lines = [line for line in errors.strip().splitlines() if not re.match(r"\s*@|\*\*\* ", line)]  # no native stack
    last_words, status = (lines or [""])[-1], process.returncode
    if MARK in output:
        answer = dict(json.loads(output.partition(MARK)[2].splitlines()[0]))
        return answer | {"stderr": last_words, "said": errors[-SAID:]}
    ending = f"killed by {signal.Signals(-status).name}" if status < 0 else f"exit {status}"
    return {"crash": f"{ending}: {last_words}" if last_words else ending, "said": errors[-SAID:]}


def ask(name: str, *arguments: str, env: dict[str, str], under: Sequence[str] = (), timeout: float = TIMEOUT) -> Answer:
    try:
        return finish(start(name, *arguments, env=env, under=under), timeout)
    except OSError as failure:
        return {"crash": f"no process could be started: {failure.strerror}", "said": str(failure)}


if __name__ == "__main__":
    if sys.path[0] == str(Path(__file__).resolve().parent):
        del sys.path[0]
    try:
        reply = PROBES[sys.argv[1]](*sys.argv[2:])
    except Exception as problem:
        reply = {"crash": _first_line(problem)}
    print(MARK + json.dumps(reply), flush=True)
    if sys.argv[1] == together.__name__:
        os._exit(0)  # JAX would wait for the other processes, which may have gone
