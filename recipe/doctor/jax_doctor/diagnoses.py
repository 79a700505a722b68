"""From findings to faults, each with its cause and the command that mends it."""

import shlex
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from . import facts
from .findings import Findings
from .installation import distribution_owners

# The first cuDNN without Volta, and the oldest compute capability that it serves.
CUDNN_WITHOUT_VOLTA, TURING = (9, 11), (7, 5)
NUMERIC_LIBRARIES = ("numpy", "scipy", "ml_dtypes")


@dataclass(frozen=True)
class Fault:
    code: str
    cause: str
    fix: str


def dotted(numbers: tuple[int, ...] | list[int]) -> str:
    return ".".join(map(str, numbers))


def diagnose(findings: Findings, require_gpu: bool) -> list[Fault]:
    faults = [*_files(findings), *_shadows(findings), *_libraries(findings), *_hardware(findings)]
    # These are symptoms, reported when nothing above explains them.
    return faults or [*_computation(findings)] or [*(_gpu_required(findings) if require_gpu else ())]


def _switch(findings: Findings, variant: str) -> str:
    """The command that installs another variant of the same release."""
    installation = findings.installation
    specs = [f"jaxlib={installation.version('jaxlib')}={variant}*"]
    if variant != "cpu" and findings.gpus and findings.oldest_gpu < TURING:
        specs.append(f"libcudnn<{dotted(CUDNN_WITHOUT_VOLTA)}")
    other = "gpu" if variant == "cpu" else "cpu"
    forcing = [name for name in (f"jax-{other}", f"jaxlib-{other}") if name in installation.records]
    return " && ".join([*([installation.remove(*forcing)] if forcing else []), installation.install(*specs)])


def _oldest_build() -> facts.Build:
    return next(iter(facts.builds().values()))


def _fitting_variant(findings: Findings) -> str:
    usable = [
        build
        for build in facts.builds().values()
        if findings.driver_cuda >= (build.cuda,)
        and (findings.oldest_gpu >= build.oldest_gpu if findings.gpus else build == _oldest_build())
        and findings.installation.numbers("jaxlib") >= build.first_jaxlib
    ]
    present = findings.installation.numbers("cuda-version")[:1]  # what other packages here already use
    in_use = [build for build in usable if present == (build.cuda,)]
    preferred = [build for build in usable if findings.driver_cuda >= build.default_from]
    return (in_use or preferred or usable)[-1].name if usable else "cpu"


def _files(findings: Findings) -> Iterator[Fault]:
    installation = findings.installation
    if "jaxlib" not in installation.records or "jax" not in installation.records:
        yield Fault(
            "not-installed", "the conda packages jax and jaxlib are not both installed.", installation.install("jax")
        )
        return
    holders = distribution_owners()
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
        uninstall = shlex.join([str(installation.prefix / "bin" / "python"), "-m", "pip", "uninstall", "-y", *by_pip])
        cause = f"pip installed {', '.join(by_pip)} over or beside conda's packages."
        yield Fault("mixed-install", cause, " && ".join([uninstall, *mend]))
    elif altered:
        files = [file for files in altered.values() for file in files]
        yield Fault(
            "damaged-files", f"{len(files)} of JAX's files changed or went missing, such as {files[0]}.", mend[0]
        )


def _is_inside(path: str, folder: Path) -> bool:
    return Path(path).resolve().is_relative_to(folder.resolve())


def _shadows(findings: Findings) -> Iterator[Fault]:
    for name, origin in findings.modules.get("origins", {}).items():
        if origin and not _is_inside(origin, findings.installation.site_packages):
            on_path = any(
                _is_inside(origin, Path(entry))
                for entry in findings.variables.get("PYTHONPATH", "").split(":")
                if entry
            )
            fix = "unset PYTHONPATH" if on_path else "export PYTHONNOUSERSITE=1"
            yield Fault("shadowed-module", f"{name} is imported from {origin}, not from the environment.", fix)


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
        path for path in paths.values() if not _is_inside(path, installation.prefix) or "/site-packages/" in path
    ]
    if foreign:
        variable = "LD_PRELOAD" if findings.variables.get("LD_PRELOAD") else "LD_LIBRARY_PATH"
        cause = f"{variable} makes JAX load {', '.join(foreign)} in place of the environment's."
        yield Fault("shadowed-library", cause, f"unset {variable}")


def _hardware(findings: Findings) -> Iterator[Fault]:
    installation, driver = findings.installation, findings.driver
    variant, fitting, error = (
        installation.variant,
        _fitting_variant(findings),
        driver.get("error") or driver.get("crash"),
    )
    serves = f"the driver serves CUDA {dotted(findings.driver_cuda)}"
    oldest = f"a GPU here has compute capability {dotted(findings.oldest_gpu)}"
    build, first = facts.builds().get(variant or ""), _oldest_build()
    if variant == "cpu" and findings.gpus and fitting != "cpu":
        yield _why_cpu(findings, fitting)
    elif variant == "cpu" and findings.gpus and findings.driver_cuda < (first.cuda,):
        cause = f"{serves}, and JAX needs {first.cuda}. Have driver {first.oldest_driver} or later installed first."
        yield Fault("driver-too-old", cause, _switch(findings, first.name))
    elif not build or not (driver.get("present") or error):
        return
    elif error == "CUDA_ERROR_STUB_LIBRARY":
        folder = str(Path(driver.get("path") or "").parent)
        entries = findings.variables.get("LD_LIBRARY_PATH", "").split(":")
        kept = ":".join(entry for entry in entries if entry and Path(entry).resolve() != Path(folder))
        cause = f"{driver.get('path')} is a toolkit's stub, and hides the real driver."
        yield Fault("shadowed-library", cause, f"export LD_LIBRARY_PATH={shlex.quote(kept)}")
    elif (0, 0) < findings.driver_cuda < (build.cuda,):
        cause = f"{serves}; the {variant} build needs driver {build.oldest_driver} or later."
        yield Fault("driver-too-old", cause, _switch(findings, fitting))
    elif error and error != "CUDA_ERROR_NO_DEVICE":
        cause = f"the driver does not start: {error}. After a driver upgrade, the machine needs a restart."
        yield Fault("driver-unusable", cause, "nvidia-smi  # show its message to whoever runs the machine")
    elif findings.gpus and findings.oldest_gpu < build.oldest_gpu:
        cause = f"{oldest}; the {variant} build needs {dotted(build.oldest_gpu)}."
        yield Fault("gpu-dropped-by-cuda", cause, _switch(findings, fitting))
    elif findings.gpus and findings.oldest_gpu < TURING and installation.numbers("libcudnn") >= CUDNN_WITHOUT_VOLTA:
        cause = f"{oldest}, which cuDNN {installation.version('libcudnn')} no longer supports."
        yield Fault("gpu-dropped-by-cudnn", cause, _switch(findings, build.name))


def _why_cpu(findings: Findings, fitting: str) -> Fault:
    installation = findings.installation
    fix = _switch(findings, fitting)
    holders = [
        name for name in installation.needing(r"jaxlib .*cpu|jax(lib)?-cpu\b") if name not in ("jax-cpu", "jaxlib-cpu")
    ]
    forcing = [name for name in ("jax-cpu", "jaxlib-cpu") if name in installation.records]
    elsewhere = shlex.join(
        ["conda", "create", "-n", "jax-gpu", "-c", installation.channel, "-c", "conda-forge", "jax-gpu"]
    )
    if holders:
        why, fix = f"{', '.join(holders)} depends on it, so JAX needs an environment of its own", elsewhere
    elif "cpu" in (installation.pinned("jaxlib") or ""):
        why = f"conda-meta/pinned says `{installation.pinned('jaxlib')}`"
        fix = f"sed -i '/^jaxlib[^-]/d' {shlex.quote(str(installation.prefix / 'conda-meta' / 'pinned'))} && {fix}"
    elif forcing:
        why = f"{forcing[0]} is installed"
    elif "cpu" in (installation.requested("jaxlib") or ""):
        why = f"`{installation.requested('jaxlib')}` was asked for"
    elif (0,) < installation.numbers("cuda-version") < (floor := _oldest_build().cuda,):
        users = installation.needing(r"cuda-version\b|cudatoolkit\b")
        held = f"the environment holds CUDA {installation.version('cuda-version')}"
        why, fix = (f"{held} for {', '.join(users)}", elsewhere) if users else (held, f"{fix} 'cuda-version>={floor}'")
    else:
        why = "the solver saw no driver, as on a login node, in an image build or from a lock file"
    return Fault("cpu-build-on-gpu-machine", f"this machine has a GPU, but the build is the CPU one: {why}.", fix)


def _computation(findings: Findings) -> Iterator[Fault]:
    installation = findings.installation
    reinstall = installation.reinstall([*dict.fromkeys(distribution_owners().values()), *NUMERIC_LIBRARIES])
    if crash := findings.compute.get("crash") or findings.libraries.get("crash"):
        suspects = [name for name in ("JAX_PLATFORMS", "XLA_FLAGS") if name in findings.variables and name in crash]
        yield Fault(
            "jax-does-not-start", f"JAX does not start ({crash}).", f"unset {suspects[0]}" if suspects else reinstall
        )
    for device in findings.devices:
        if device["error"]:
            fix = "nvidia-smi  # is the GPU's memory in use?" if "MEMORY" in device["error"].upper() else reinstall
            yield Fault("computation-failed", f"the computation on {device['device']} failed: {device['error']}", fix)
    uses_gpu = any(device["platform"] != "cpu" for device in findings.devices)
    expected = findings.gpus and installation.variant != "cpu" and not findings.variables.get("JAX_PLATFORMS")
    if expected and findings.devices and not uses_gpu:
        cause = f"the driver lists a GPU, but JAX's CUDA backend did not start: {findings.compute.get('stderr')}"
        yield Fault("gpu-unused", cause, "JAX_PLATFORMS=cuda python -c 'import jax; jax.devices()'  # shows why")


def _gpu_required(findings: Findings) -> Iterator[Fault]:
    if any(device["platform"] != "cpu" for device in findings.devices):
        return
    for variable, in_the_way in (
        ("JAX_PLATFORMS", findings.gpus),
        ("CUDA_VISIBLE_DEVICES", findings.driver.get("present")),
    ):
        if variable in findings.variables and in_the_way:
            yield Fault("no-gpu", f"{variable}={findings.variables[variable]!r} hides the GPUs.", f"unset {variable}")
            return
    cause = (
        "the driver lists no GPU that JAX supports" if findings.driver.get("present") else "there is no NVIDIA driver"
    )
    yield Fault("no-gpu", f"a GPU is required, but {cause}.", "nvidia-smi  # run the job where this lists a GPU")
