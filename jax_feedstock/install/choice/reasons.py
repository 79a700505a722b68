"""Say why a search ended where it did."""

from collections.abc import Sequence

from packaging.utils import canonicalize_name

from ...core.packages.sources import Candidate
from ..project.model import Line
from .candidates import PythonCandidate
from .choice import Choice
from .request import CPU, CUDA
from .search import Search


def of(search: Search, choice: Choice) -> list[str]:
    """The last is about the accelerator."""
    assert search.chosen
    return [*_for_release(search, search.chosen, choice), _for_accelerator(search, search.chosen, choice.accelerator)]


def clashing_lines(search: Search, releases: Sequence[Candidate]) -> list[Line]:
    """Of the first Python whose conda part failed: those without which the rest would solve on these releases."""
    candidate, lines = search.failures.conda[0].candidate, [requirement.line for requirement in search.conda.wanted]
    dropped: list[Line] = []
    size = len(lines)
    while size:  # many at a time at first, as an export has hundreds
        left = [line for line in lines if line not in dropped]
        for start in range(0, len(left), size):
            if not search.solve(candidate, releases, without=[*dropped, *left[start : start + size]]):
                dropped += left[start : start + size]
        size = (size + 1) // 2 if size > 1 else 0
    return [line for line in lines if line not in dropped]


def _for_release(search: Search, candidate: PythonCandidate, choice: Choice) -> list[str]:
    query, failures, first = search.query, search.failures, search.candidates.releases[0]
    is_held_back = choice.candidate != search.candidates.allowed(candidate.request)[0]
    reasons = []
    if choice.candidate == first and query.constraints.releases is None:
        reasons.append(f"It is the newest release{f' on {choice.as_of:%Y-%m-%d}' if choice.as_of else ''}.")
    ruling = [str(bound.line) for bound in candidate.request.bounds if not bound.admits(first)]
    if ruling:
        reasons.append(f"No newer release meets {', '.join(ruling)}.")
    held = []
    if failures.conda and (is_held_back or choice.accelerator not in failures.conda[0].candidate.accelerators):
        failure = failures.conda[0]
        beside = ", ".join(map(str, clashing_lines(search, [failure.release]))) or f"conda-forge: {failure.cause}"
        held.append(
            f"JAX {failure.release.release} ({failure.candidate.accelerators[0]}) does not solve with {beside}."
        )
        in_conda = {str(canonicalize_name(name)): str(record.version) for name, record in choice.packages.items()}
        if capped := search.broken(in_conda, failure.release):
            held.append(f"{capped} is known to break on JAX {failure.release.release}.")
    if is_held_back and failures.too_new:
        held.append(f"The libraries from PyPI, or uv's settings, do not allow JAX {failures.too_new}.")
    if is_held_back and failures.broken:
        held.append("{} is known to break on JAX {}.".format(*failures.broken))
    if is_held_back and choice.release == query.preferences.release:
        held = ["It is the release that was chosen before. --upgrade looks for a newer one."]
    if is_held_back and not held:
        held = [f"No newer release has such a build {query.source} for a Python that the project can use."]
    broken = search.broken({pin.name: pin.version for pin in choice.pins}, choice.candidate)
    if broken:
        held.append(f"{broken} is known to break on JAX {choice.release}, but no other release fits.")
    return [*reasons, *held]


def _for_accelerator(search: Search, candidate: PythonCandidate, accelerator: str) -> str:
    ask, driver = candidate.ask, search.query.machine.version("__cuda")
    if not ask and driver:
        return f"The driver serves CUDA {driver}" + (", but no CUDA build fits." if accelerator == CPU else ".")
    if not ask:
        return "There is no NVIDIA driver. On a login node, give --cuda."
    if ask.word.startswith(CUDA) and accelerator == CPU:
        return (
            f"{ask.by} asks for CUDA, but no CUDA build fits{'' if driver else ', and there is no driver to run one'}."
        )
    if ask.word.startswith(CUDA) and not driver:
        return f"{ask.by} asks for {ask.word}. There is no NVIDIA driver here, so here it will run on the CPU."
    return f"{ask.by} asks for {'the CPU' if ask.word == CPU else ask.word}."
