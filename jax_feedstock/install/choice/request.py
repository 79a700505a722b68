"""Take JAX out of a project's lines, wherever they name it: its bounds, and the accelerator that they ask for."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from urllib.parse import unquote, urlsplit

from packaging.specifiers import SpecifierSet
from rattler import Version, VersionSpec

from ...core.errors import InputError
from ...core.model.catalog import Catalog
from ...core.model.release import CORE, DOCTOR, parse_file_name
from ...core.packages.placeholders import OTHER_EXTRAS
from ...core.packages.sources import Candidate
from ..project.model import CondaRequirement, Line, Note, Project, PypiRequirement, Role
from .target import Target

CPU, CUDA = "cpu", "cuda"  # CUDA stands for any of its versions
PLUGINS = r"jax-(cuda\d+|rocm\d*|oneapi|metal)(-plugin|-pjrt)?|libtpu(-nightly)?"
LOAD_NVIDIA_WHEELS = r"tensorflow|cupy|tf-nightly"  # without declaring them, unless an extra is named
NEED_NVIDIA_WHEELS = rf"{LOAD_NVIDIA_WHEELS}|torch$|paddle|onnxruntime-gpu|xgboost$|(?!nvidia|jax).*-(cu|cuda)\d+x?$"


@dataclass(frozen=True)
class Bound:
    line: Line
    on_jaxlib: bool
    allows: Callable[[str], bool]
    is_exact: bool

    def admits(self, candidate: Candidate) -> bool:
        jax, jaxlib = candidate.stands_for or (candidate.release, candidate.jaxlib)
        return self.allows(jaxlib if self.on_jaxlib else jax)


@dataclass
class Request:
    """A project, as it stands for one Python and machine."""

    bounds: list[Bound] = field(default_factory=list)
    asked: dict[str, Line] = field(default_factory=dict)  # each accelerator's word, and the first line with it
    insists_on_cpu: bool = False
    jax: list[PypiRequirement] = field(default_factory=list)  # the lines that name JAX or a plugin
    conda: list[CondaRequirement] = field(default_factory=list)  # the other lines
    pypi: list[PypiRequirement] = field(default_factory=list)
    nvidia: list[PypiRequirement] = field(default_factory=list)  # they count only if more than JAX needs them
    notes: list[Note] = field(default_factory=list)

    def accelerator(self) -> tuple[str, Line] | None:
        """With pip, the `cpu` extra asks for nothing more, so any other accelerator wins over it."""
        asked = {word: line for word, line in self.asked.items() if word != CPU or self.insists_on_cpu} or self.asked
        if any(word.startswith(CUDA) for word in asked.keys() - {CUDA}):
            asked = {word: line for word, line in asked.items() if word != CUDA}
        if len(asked) > 1:
            lines = " and ".join(map(str, asked.values()))
            raise InputError(f"{lines} ask for two accelerators.", "Keep one, or choose with --accelerator.")
        return next(iter(asked.items()), None)


def conda_allows(bounds: str, version: str) -> bool:
    return VersionSpec(bounds or "*").matches(Version(version))


def is_jax(name: str) -> bool:
    """One of PyPI's projects that this channel stands in for."""
    return name in ("jax", "jaxlib") or bool(re.fullmatch(PLUGINS, name))


def is_ours(name: str, catalog: Catalog) -> bool:
    """The same, of conda's packages."""
    return is_jax(name) or name in catalog.packages


def spare_wheels(names: Iterable[str], catalog: Catalog, users: str = NEED_NVIDIA_WHEELS) -> set[str]:
    """Those of NVIDIA's that JAX's plugin brings, unless one of `users` is among the names."""
    names = set(names)
    if any(re.match(users, name) for name in names):
        return set()
    known = {*catalog.dependencies, "nvidia-cuda-crt", "nvidia-cuda-cccl"}
    return {name for name in names if name.startswith("nvidia-") and re.sub(r"-cu\d+$", "", name) in known}


def of(project: Project, target: Target) -> Request:
    catalog = project.options.catalog
    request = Request(asked={CUDA: project.driver} if project.driver else {})
    for spec in project.conda:
        if is_ours(spec.name, catalog):
            _add_conda_jax(request, spec, catalog)
        elif spec.extras:
            fix = "Move it under `pip:`, or name what the extra brings."
            raise spec.line.fault("conda's packages have no extras", fix)
        else:
            request.conda.append(spec)
    for requirement in project.pypi:
        if not requirement.condition or requirement.condition(target.markers):
            (request.jax if is_jax(requirement.name) else request.pypi).append(requirement)
        elif requirement.role is Role.WANTED and requirement.marker:
            request.notes.append(Note(requirement.line, "set aside, as its marker is for another platform or Python"))
    overridden = {requirement.name for requirement in request.jax if requirement.role is Role.OVERRIDE}
    for requirement in request.jax:
        is_replaced = requirement.name in overridden and requirement.role is Role.WANTED
        _add_pypi_jax(request, replace(requirement, bounds="") if is_replaced else requirement, catalog)
    if any(word.startswith(CUDA) for word in request.asked):
        wanted = [requirement for requirement in request.pypi if requirement.role in (Role.WANTED, Role.LOCKED)]
        spare = spare_wheels((requirement.name for requirement in wanted), catalog, LOAD_NVIDIA_WHEELS)
        request.nvidia = [requirement for requirement in wanted if requirement.name in spare]
    return request


def _ask(request: Request, text: str, line: Line, catalog: Catalog) -> None:
    """`text` is an extra, a local version, a build string or a package's name."""
    cuda = re.search(r"cuda[_-]?(\d\d)?|gpu", text)
    if re.search("rocm|oneapi|metal", text):
        request.notes.append(Note(line, "this channel has no build for that accelerator, so it is set aside"))
    elif cuda and f"{CUDA}{cuda[1]}" in catalog.accelerators:
        request.asked.setdefault(f"{CUDA}{cuda[1]}", line)
    elif cuda:
        request.asked.setdefault(CUDA, line)
        if cuda[1]:
            request.notes.append(Note(line, "this channel has no build for that CUDA, so it asks for any CUDA"))
    elif word := next((word for word in (*catalog.addons, CPU) if word in text), None):
        request.asked.setdefault(word, line)


def _add_conda_jax(request: Request, spec: CondaRequirement, catalog: Catalog) -> None:
    if spec.role is not Role.CONSTRAINT:
        for text in (*spec.extras, spec.name.removeprefix(CORE), *re.findall(r"\+(cu.*)", spec.version)):
            _ask(request, text, spec.line, catalog)
        request.insists_on_cpu |= spec.name.endswith(f"-{CPU}")
    _ask(request, spec.build, spec.line, catalog)
    if spec.version and spec.name != DOCTOR and not catalog.addon_of(spec.name):
        bounds, on_jaxlib = re.sub(r"\+cuda[\w.]*", "", spec.version), not re.fullmatch(r"jax(-[cgt]pu)?", spec.name)
        is_exact = bool(re.fullmatch(r"(==)?\d+(\.\d+){2,}(\.?\*)?", bounds))
        request.bounds.append(Bound(spec.line, on_jaxlib, lambda version: conda_allows(bounds, version), is_exact))
    if spec.extras:
        request.notes.append(Note(spec.line, "conda has no extras, so that one only chooses this channel's build"))
    elif "whl_" not in spec.build and spec.name != DOCTOR and (spec.channel or (spec.build and "*" not in spec.build)):
        what = "its build string" if spec.build else "its channel"
        request.notes.append(Note(spec.line, f"{what} is set aside, as JAX comes from this channel"))


def _add_pypi_jax(request: Request, requirement: PypiRequirement, catalog: Catalog) -> None:
    line, bounds, file = (
        requirement.line,
        requirement.bounds,
        unquote(urlsplit(requirement.url).path.rpartition("/")[2]),
    )
    if file.endswith(".whl"):
        bounds = f"=={parse_file_name(file)[1]}"
    if requirement.role is not Role.CONSTRAINT:
        extras = requirement.extras if requirement.name in ("jax", "jaxlib") else ()
        for text in (*extras, requirement.name, *re.findall(r"\+(cuda[\w.]*)", bounds)):
            _ask(request, text, line, catalog)
        moved = "that address is set aside, and JAX comes from this channel"
        request.notes.append(Note(line, moved if requirement.url else "comes from this channel, not from PyPI"))
        request.pypi += [PypiRequirement(line, OTHER_EXTRAS[extra]) for extra in extras if extra in OTHER_EXTRAS]
    if bounds and re.fullmatch(r"jax(lib|-cuda.*)?", requirement.name):
        allowed = SpecifierSet(re.sub(r"\+cuda[\w.]*", "", bounds))
        allows = requirement.allows or (lambda version: allowed.contains(version, prereleases=True))
        request.bounds.append(Bound(line, requirement.name != "jax", allows, bool(re.fullmatch(r"==[^,*]+", bounds))))
