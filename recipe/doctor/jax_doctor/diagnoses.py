"""From findings to faults, each with its cause and the command that mends it."""

import re
from collections.abc import Iterator
from pathlib import Path

from . import facts, lacking, overwritten, shadows, shell, tpu, ulimits
from .cpu_build import why_cpu
from .fault import Fault, dotted
from .findings import Findings, for_probes
from .installation import distribution_owners
from .variants import escapes, fitting_variant, limits, oldest_build, switch

NUMERIC_LIBRARIES = ("numpy", "scipy", "ml_dtypes")
BUSY = r"CUDA_ERROR_(OUT_OF_MEMORY|DEVICE_UNAVAILABLE)"
WSL = "JAX cannot use this machine's NVIDIA GPU: on Windows, upstream has CUDA only under WSL 2."


def diagnose(findings: Findings, require_gpu: bool) -> list[Fault]:
    installation, venv = findings.installation, findings.venv
    is_pips = findings.is_apart or not installation.version("jax")
    pip = (venv.python if venv else installation.python) if is_pips else None
    return [
        *_of_jax(findings, require_gpu),
        *lacking.faults(findings.lacks, findings.version("jax"), installation, pip),
    ]


def _of_jax(findings: Findings, require_gpu: bool) -> list[Fault]:
    if outside := [*_limited(findings)] or [*_gpu_busy(findings)]:  # no change to the packages mends these
        return outside
    if findings.is_apart:
        return [*_apart(findings)] or [*(_gpu_required(findings) if require_gpu else ())]
    faults = [
        *_processor(findings),
        *_files(findings),
        *shadows.faults(findings),
        *_libraries(findings),
        *(() if shell.IS_WINDOWS else _hardware(findings)),
        *_tpu(findings),
    ]
    # These are symptoms, reported when nothing above explains them.
    return faults or [*_computation(findings)] or [*(_gpu_required(findings) if require_gpu else ())]


def notes(findings: Findings) -> Iterator[str]:
    """What is worth knowing, and is no fault of the environment."""
    yield from lacking.notes(findings.lacks, findings.version("jax"))
    if findings.venv and findings.is_apart:
        yield f"the venv {findings.venv.prefix} does not see this environment, so this report is on its own JAX."
        return
    yield from shadows.notes(findings)
    if (bundle := findings.installation.bundle) and not Path(bundle).is_dir():
        yield "the bundle that this came from has gone. A mend that needs it takes its new place from BUNDLE."
    if shell.IS_WINDOWS and findings.driver.get("present"):
        yield f"{WSL} Run `wsl --install`, and install `jax` from this channel there."
    if findings.installation.variant == "tpu" and not findings.tpus:
        yield "this machine has no TPU, so JAX computes on the CPU. It can still compile for one."


def _limited(findings: Findings) -> list[Fault]:
    variables = for_probes(findings.variables, findings.tpus)
    has_cuda = findings.installation.variant in facts.builds()
    of_driver = [*ulimits.driver_faults(findings.driver, variables)] if has_cuda else []
    return of_driver if of_driver or findings.computes else [*ulimits.faults(findings.compute, variables)]


def _gpu_busy(findings: Findings) -> Iterator[Fault]:
    if findings.gpus and "crash" in findings.compute and (found := re.search(BUSY, findings.compute["said"])):
        cause = f"JAX cannot open the GPU ({found[0]}), as another process holds it or its memory."
        cause += " A JAX process takes 75% of the memory, unless it has XLA_PYTHON_CLIENT_PREALLOCATE=false."
        yield Fault("gpu-busy", cause, "nvidia-smi  # lists who uses each GPU; CUDA_VISIBLE_DEVICES chooses a free one")


def _tpu(findings: Findings) -> Iterator[Fault]:
    installation = findings.installation
    is_used = any(device["platform"] == "tpu" for device in findings.devices)
    if findings.tpus and installation.variant != "tpu" and findings.devices and not is_used:
        fix = installation.install(tpu.PACKAGE)
        yield Fault("cpu-build-on-tpu-machine", f"this machine has a TPU, and {tpu.PACKAGE} is not installed.", fix)


def _processor(findings: Findings) -> Iterator[Fault]:
    """jaxlib checks this itself on import. /proc/cpuinfo can be the host's, under an emulator."""
    if "AVX" in findings.compute.get("crash", ""):
        cause = (
            "this CPU has no AVX, which upstream's binaries need. In a virtual machine, choose a CPU type that has it, "
            "such as `host`. Or take conda-forge's JAX, which is built without it."
        )
        yield Fault("cpu-without-avx", cause, findings.installation.leave_channel())


def _files(findings: Findings) -> Iterator[Fault]:
    installation = findings.installation
    if "jaxlib" not in installation.records or "jax" not in installation.records:
        yield Fault(
            "not-installed", "the conda packages jax and jaxlib are not both installed.", installation.install("jax")
        )
        return
    holders = distribution_owners() | {name: name for name in installation.records.keys() & {tpu.LIBRARY}}
    by_pip = [name for name in holders if installation.installed_by_pip(name)]
    if "crash" in findings.compute:
        by_pip += [name for name in NUMERIC_LIBRARIES if installation.installed_by_pip(name)]
    ours = [name for name, owner in holders.items() if owner in installation.records and name not in by_pip]
    altered = {name: files for name in ours if (files := installation.altered_files(name))}
    owners = [holders.get(name, name) for name in (*by_pip, *altered)]
    owners += [name.replace("_", "-") for name in altered if name.endswith("pjrt")]
    owners = sorted(set(owners) & set(installation.records))
    mend = [installation.reinstall(owners)] if owners else []
    if by_pip:
        yield overwritten.fault(installation, by_pip, mend)
    elif altered:
        files = [file for files in altered.values() for file in files]
        yield Fault(
            "damaged-files", f"{len(files)} of JAX's files changed or went missing, such as {files[0]}.", mend[0]
        )


def _apart(findings: Findings) -> Iterator[Fault]:
    """Such a venv's JAX, if it has one, is PyPI's."""
    assert findings.venv
    if not findings.version("jax"):
        cause = f"the venv {findings.venv.prefix} has no JAX, and was made without --system-site-packages."
        yield Fault("not-installed", cause, findings.venv.opening())
    elif not findings.computes:
        why = findings.compute.get("crash") or next(device["error"] for device in findings.devices if device["error"])
        fix = shell.join([str(findings.venv.python), "-m", "pip", "install", "--upgrade", "--force-reinstall", "jax"])
        yield Fault("jax-does-not-start", f"the venv's own JAX does not compute ({why}).", fix)


def _libraries(findings: Findings) -> Iterator[Fault]:
    installation = findings.installation
    if "paths" not in findings.libraries:
        return
    paths = findings.libraries["paths"]
    missing = {
        provider.package
        for provider in facts.providers()
        if provider.opened or provider.package in installation.records  # some releases do without the others
        for pattern in (*(f"lib/{name}.so.*" for name in provider.libraries[:1]), *provider.files)
        if not any(installation.prefix.glob(pattern))
    }
    if missing:
        known = missing <= set(installation.records)
        fix = installation.reinstall(sorted(missing)) if known else installation.install(*sorted(missing))
        yield Fault("missing-library", f"files of {', '.join(sorted(missing))} are missing from the environment.", fix)
        return
    foreign = [
        path for path in paths.values() if not shadows.is_inside(path, installation.prefix) or "/site-packages/" in path
    ]
    if foreign:
        variable = "LD_PRELOAD" if findings.variables.get("LD_PRELOAD") else "LD_LIBRARY_PATH"
        cause = f"{variable} makes JAX load {', '.join(foreign)} in place of the environment's."
        kept = shadows.library_path_without(foreign, findings) if variable == "LD_LIBRARY_PATH" else ""
        yield Fault("shadowed-library", cause, shell.export(variable, kept) if kept else shell.unset(variable))


def _hardware(findings: Findings) -> Iterator[Fault]:
    installation, driver = findings.installation, findings.driver
    variant, fitting, error = (
        installation.variant,
        fitting_variant(findings),
        driver.get("error") or driver.get("crash"),
    )
    serves = f"the driver serves CUDA {dotted(findings.driver_cuda)}"
    oldest = f"a GPU here has compute capability {dotted(findings.oldest_gpu)}"
    build, first = facts.builds().get(variant or ""), oldest_build()
    if variant == "cpu" and findings.gpus and fitting != "cpu":
        yield why_cpu(findings, fitting)
    elif variant == "cpu" and findings.gpus and findings.driver_cuda < (first.cuda,):
        cause = f"{serves}, and JAX needs {first.cuda}. Have driver {first.oldest_driver} or later installed first."
        yield Fault("driver-too-old", cause, switch(findings, first.name))
    elif not build or not (driver.get("present") or error):
        return
    elif error == "CUDA_ERROR_STUB_LIBRARY":
        kept = shadows.library_path_without([driver["path"]], findings)
        cause = f"{driver.get('path')} is a toolkit's stub, and hides the real driver."
        yield Fault("shadowed-library", cause, shell.export("LD_LIBRARY_PATH", kept))
    elif (0, 0) < findings.driver_cuda < (build.cuda,):
        cause = f"{serves}; the {variant} build needs driver {build.oldest_driver} or later."
        yield Fault("driver-too-old", cause, switch(findings, fitting))
    elif error and error != "CUDA_ERROR_NO_DEVICE":
        cause = f"the driver does not start: {error}. After a driver upgrade, the machine needs a restart."
        yield Fault("driver-unusable", cause, "nvidia-smi  # show its message to whoever runs the machine")
    elif findings.gpus and findings.oldest_gpu < build.oldest_gpu:
        cause = f"{oldest}; the {variant} build needs {dotted(build.oldest_gpu)}."
        yield Fault("gpu-dropped-by-cuda", cause, switch(findings, fitting))
    elif findings.gpus:
        yield from _unserved_gpus(findings, build)
        if findings.variables.get("JAX_PLATFORM_NAME") == "cpu":
            yield Fault("gpu-unused", "JAX_PLATFORM_NAME=cpu keeps JAX off the GPU.", "unset JAX_PLATFORM_NAME")


def _unserved_gpus(findings: Findings, build: facts.Build) -> Iterator[Fault]:
    installation, relevant = findings.installation, limits(findings)
    choices = [build, *facts.builds().values()]
    safe = next((each for each in choices if all(escapes(each, limit) for limit in relevant)), None)
    hit = {limit.fault: limit for limit in relevant if limit.has_version(installation.numbers(limit.package))}
    for limit in hit.values():
        capability = dotted(next(filter(limit.has_gpu, findings.capabilities)))
        package = f"{limit.package} {installation.version(limit.package)}"
        cause = f"a GPU here has compute capability {capability}, which {package} does not serve: {limit.why}."
        if safe and findings.driver_cuda < (safe.cuda,):
            cause += f" Have driver {safe.oldest_driver} or later installed first."
        yield Fault(limit.fault, cause, switch(findings, safe.name if safe else "cpu"))


def _computation(findings: Findings) -> Iterator[Fault]:
    installation = findings.installation
    reinstall = installation.reinstall([*dict.fromkeys(distribution_owners().values()), *NUMERIC_LIBRARIES])
    if crash := findings.compute.get("crash") or findings.libraries.get("crash"):
        suspects = [name for name in ("JAX_PLATFORMS", "XLA_FLAGS") if name in findings.variables and name in crash]
        yield Fault(
            "jax-does-not-start", f"JAX does not start ({crash}).", shell.unset(suspects[0]) if suspects else reinstall
        )
    for device in findings.devices:
        if device["error"]:
            fix = "nvidia-smi  # is the GPU's memory in use?" if "MEMORY" in device["error"].upper() else reinstall
            yield Fault("computation-failed", f"the computation on {device['device']} failed: {device['error']}", fix)
    uses_gpu = any(device["platform"] != "cpu" for device in findings.devices)
    expected = findings.gpus and installation.variant in facts.builds() and not findings.variables.get("JAX_PLATFORMS")
    if expected and findings.devices and not uses_gpu:
        cause = f"the driver lists a GPU, but JAX's CUDA backend did not start: {findings.compute.get('stderr')}"
        yield Fault("gpu-unused", cause, "JAX_PLATFORMS=cuda python -c 'import jax; jax.devices()'  # shows why")


def _gpu_required(findings: Findings) -> Iterator[Fault]:
    if any(device["platform"] != "cpu" for device in findings.devices):
        return
    if shell.IS_WINDOWS and findings.driver.get("present"):
        yield Fault("no-gpu", WSL, "wsl --install")
        return
    for variable, in_the_way in (
        ("JAX_PLATFORMS", findings.gpus),
        ("JAX_PLATFORM_NAME", findings.gpus),
        ("CUDA_VISIBLE_DEVICES", findings.driver.get("present")),
    ):
        if variable in findings.variables and in_the_way:
            yield Fault("no-gpu", f"{variable}={findings.variables[variable]!r} hides the GPUs.", f"unset {variable}")
            return
    cause = (
        "the driver lists no GPU that JAX supports" if findings.driver.get("present") else "there is no NVIDIA driver"
    )
    yield Fault("no-gpu", f"a GPU is required, but {cause}.", "nvidia-smi  # run the job where this lists a GPU")
