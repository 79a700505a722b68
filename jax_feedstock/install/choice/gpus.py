"""Keep a choice from the CUDA libraries that fail on the machine's GPUs. recipe/gpus.yaml says which those are."""

from dataclasses import replace
from pathlib import Path

from ...core.errors import InputError
from ...core.model.gpu_limit import GpuLimit
from ..project.model import CondaRequirement, Line, Role
from .candidates import ASSUMED_DRIVER
from .choice import Choice
from .query import Query
from .request import CPU, CUDA, conda_allows
from .search import Search

SILENT = "cublas-unsafe-on-gpu"  # every other fault shows as soon as JAX computes


def _is_within(version: str, start: str | None, end: str | None) -> bool:
    return conda_allows(f">={start or 0}", version) and not (end and conda_allows(f">={end}", version))


def _is_on(limit: GpuLimit, gpu: str) -> bool:
    return _is_within(gpu, limit.get("gpus_from"), limit.get("gpus_below"))


def _limits(query: Query, choice: Choice) -> list[GpuLimit]:
    """Those that bear on the machine. Where its GPUs are not known, that is each fault that nobody would notice."""
    gpus, is_own = choice.machine.capabilities, "+" in choice.candidate.jaxlib
    rows = [limit for limit in query.catalog.gpus.values() if not (is_own and limit["conda"] == "jaxlib")]
    if not gpus:
        return [limit for limit in rows if limit["fault"] == SILENT]
    return [limit for limit in rows if any(_is_on(limit, gpu) for gpu in gpus)]


def _faults(query: Query, choice: Choice) -> list[GpuLimit]:
    if choice.accelerator not in query.catalog.accelerators or not choice.accelerator.startswith(CUDA):
        return []
    versions = {name: str(record.version) for name, record in choice.packages.items()}
    return [
        limit
        for limit in _limits(query, choice)
        if limit["conda"] in versions and _is_within(versions[limit["conda"]], limit.get("from"), limit.get("below"))
    ]


def _cause(limit: GpuLimit, choice: Choice) -> str:
    package = f"{limit['conda']} {choice.packages[limit['conda']].version}"
    gpu = next(gpu for gpu in choice.machine.capabilities if _is_on(limit, gpu))
    return f"{package} does not serve a GPU of compute capability {gpu}: {limit['why']}."


def _again(query: Query, choice: Choice, accelerator: str, why: str) -> Choice | None:
    """The same release and Python, with none of the versions that fail."""
    bounds = [
        CondaRequirement(Line(Path("gpus.yaml"), 1, limit["why"]), limit["conda"], version, role=Role.CONSTRAINT)
        for limit in _limits(query, choice)
        for version in [f">={limit['below']}" if "below" in limit else f"<{limit.get('from')}"]
        if accelerator != CPU and limit["conda"] != "jaxlib"
    ]
    project = replace(query.project, conda=[*query.project.conda, *bounds])
    held = replace(query.constraints, releases=(choice.release,), pythons=(choice.python,), accelerator=accelerator)
    found = Search(replace(query, project=project, machine=choice.machine, constraints=held)).run()
    if not found or _faults(query, found):
        return None
    return replace(found, is_asked_for=choice.is_asked_for, reasons=_saying(choice, why).reasons)


def _saying(choice: Choice, text: str) -> Choice:
    """The last reason is the one about the accelerator."""
    return replace(choice, reasons=[*choice.reasons[:-1], f"{choice.reasons[-1]} {text}".rstrip()])


def safest(query: Query, choice: Choice) -> Choice:
    faults = _faults(query, choice)
    if not faults:
        return choice
    if not choice.machine.capabilities:
        return _for_unknown_gpu(query, choice, faults[0])
    cause, named = _cause(faults[0], choice), query.constraints.accelerator
    if found := _again(query, choice, named or CUDA, f"Its CUDA libraries are chosen for the GPU, as {cause}"):
        return found
    if named == choice.accelerator:
        return _saying(choice, f"But {cause}")
    if not choice.is_asked_for and not any(_has_build(query, gpu) for gpu in choice.machine.capabilities):
        return _again(query, choice, CPU, f"But {cause}") or choice
    return choice


def _for_unknown_gpu(query: Query, choice: Choice, limit: GpuLimit) -> Choice:
    """The build changes only if the later one drops no GPU that the driver serves."""
    major, driver = limit["below"].partition(".")[0], choice.machine.version("__cuda")
    later = f"{CUDA}{major}"
    serves_all = conda_allows(f">={ASSUMED_DRIVER[later]}", driver)
    if choice.accelerator == later or (serves_all and not choice.is_asked_for):
        return _again(query, choice, later, "") or choice
    if conda_allows(f">={major}", driver) and later in choice.candidate.builds:
        return _saying(
            choice,
            f"The GPU is not known. On compute capability {limit['gpus_from']} to below {limit['gpus_below']}, such "
            "as a B200, this cuBLAS is unsafe: set CONDA_OVERRIDE_CUDA_ARCH to the GPU's.",
        )
    return choice


def _has_build(query: Query, gpu: str) -> bool:
    """With a newer driver or another release, if need be."""
    rows = query.catalog.gpus
    is_too_old = all(_is_on(rows[name], gpu) for name in query.catalog.accelerators if name in rows)
    return not is_too_old and not any(_is_on(limit, gpu) for limit in rows.values() if limit["conda"] == "jaxlib")


def require_served(query: Query, choice: Choice) -> None:
    """Only an option that names the build takes one that is known to fail on the GPU."""
    faults = _faults(query, choice) if choice.machine.capabilities else []
    if faults and query.constraints.accelerator != choice.accelerator:
        raise InputError(
            f"JAX {choice.release} has no build for this project that suits the GPU, on a driver for CUDA "
            f"{choice.machine.version('__cuda')}. {_cause(faults[0], choice)}",
            "Nothing was changed. A newer driver or release, or a looser bound on CUDA, may give one. "
            f"--accelerator {choice.accelerator} takes this build all the same, and --accelerator cpu does without.",
        )
