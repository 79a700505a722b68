"""Resolve a project's PyPI part with uv, for a Python that need not be installed."""

import json
import re
import sys
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import tomli

from ...core import uv
from ...core.errors import InputError, ToolError
from ...core.packages import placeholders
from ...core.packages.sources import Candidate
from .. import pins, pythons, toolchain
from ..pins import Pin
from ..project import pyproject
from ..project.model import PypiRequirement, Role
from . import index_checks
from .query import Query
from .request import Request, is_jax
from .target import Target

NO_WHEEL = r"Wheels are required for `([\w.-]+)`"
NOT_BUILT = r"Building source distributions for `([\w.-]+)`"
UNREADABLE = "Hash mismatch|Distribution not found at|Failed to parse"
NOT_FOUND = r"([\w.-]+)(?:\[\S*\])? was not found in the"


@dataclass(frozen=True)
class Resolution:
    pins: Mapping[str, Pin] = field(default_factory=dict)
    problem: str = ""
    lacking: str = ""  # the project that has no wheel or is on no index, if that is the problem
    needs_build: bool = False  # it would do to compile that project
    wrong_hash: InputError | None = None

    def __bool__(self) -> bool:
        return not self.problem


@dataclass(frozen=True)
class Task:
    """One run of the resolver."""

    target: Target
    request: Request
    releases: Sequence[Candidate]
    preferred: Mapping[str, str] = field(default_factory=dict)  # versions that stay where they can
    fixed: Mapping[str, str] = field(default_factory=dict)  # and those that must
    ceilings: Mapping[str, str] = field(default_factory=dict)
    screened: Mapping[str, str] = field(default_factory=dict)  # what an earlier run found among wheels alone
    provided: Mapping[str, str] = field(default_factory=dict)  # what conda has, which no index need have
    wheels_only: bool = True


class Resolver:
    def __init__(self, query: Query) -> None:
        self._query = query
        self.from_source = set(query.from_source)  # the projects that may be built
        self._names: dict[str, str] = {}  # of folders and addresses
        self._tools: list[str] = []  # the file's compilers and MPI, once a build has failed without them
        self._looked_up: set[str] = set()  # the projects whose pages this run has fetched
        self._logins = index_checks.start_login_checks(query.uv)

    def __call__(self, task: Task) -> Resolution:
        """uv takes the newest of each library, and then the newest of the releases that they all allow."""
        request = task.request
        found = self._locked(task) if self._query.project.is_locked else self._unlocked(task)
        if not found:
            return found
        project, held = self._query.project, {}
        installed = {*self._query.renamed, *self._query.by_hand.unlisted}  # uv has only placeholders of these
        hashed = {
            requirement.name: requirement
            for requirement in request.pypi
            if requirement.hashes and not requirement.pin and requirement.name not in installed
        }
        stale = {
            (requirement.name, requirement.bounds): requirement
            for requirement in project.stale_pypi
            if requirement.hashes and not is_jax(requirement.name)
        }
        for name, whole in found.pins.items():
            pin, requirement = whole, hashed.get(name) or stale.get((name, f"=={whole.version}"))
            if requirement and pin.files and (project.is_locked or project.prefers_wheels or not task.wheels_only):
                pin = self._with_hashes(pin, requirement)
                if not pin.files:  # the hashes may be for another Python
                    return Resolution(problem="a hash differs", wrong_hash=_wrong_hash(requirement, whole.files[0]))
            held[name] = pin = task.target.fitting(pin)
            if pin.wheel or pin.folder or "vcs" in pin.entry or (pin.files and pin.is_direct):
                continue
            if not pin.files or (name not in self.from_source and self._must_compile(whole, requirement)):
                problem = f"  {name} {pin.version} has no wheel for this Python and platform."
                return Resolution(problem=problem, lacking=name, needs_build=bool(pin.files))
        return Resolution(held)

    def _with_hashes(self, pin: Pin, requirement: PypiRequirement) -> Pin:
        """With only those of its files that have one of the requirement's hashes."""
        allowed = {digest.value for digest in requirement.hashes}
        files = [file for file in pin.files if pins.has_hash(file, allowed, self._query.uv)]
        for file in pin.files:
            if file not in files and any(digest.file == pins.name_of(file) for digest in requirement.hashes):
                raise _wrong_hash(requirement, file)
        return pin.with_files(files)

    def _must_compile(self, pin: Pin, requirement: PypiRequirement | None) -> bool:
        """It has wheels for other machines alone: by the lock's list, or else by the default index's."""
        listed = [digest.file for digest in (*pin.hashes, *(requirement.hashes if requirement else ()))]
        return _is_compiled(listed) or (not self._query.project.is_locked and self._is_compiled(pin.name))

    def _locked(self, task: Task) -> Resolution:
        """Only what the lock names without an address is looked up."""
        locked = [requirement for requirement in task.request.pypi if requirement.role is Role.LOCKED]
        for requirement in locked:
            version = self._query.by_hand.pypi.get(requirement.name)
            if version and requirement.bounds not in ("", f"=={version}"):
                return Resolution(problem=f"  {requirement.name} is locked, and {version} is installed.")
        unlisted = [requirement for requirement in locked if not requirement.pin]
        found = Resolution()
        if unlisted:
            with tempfile.TemporaryDirectory() as folder:
                named = [self._named(requirement) for requirement in unlisted]
                found = self._compile(task, named, ["--no-deps"], Path(folder))
        listed = {requirement.name: requirement.pin for requirement in locked if requirement.pin}
        return Resolution({**found.pins, **listed}) if found else found

    def _unlocked(self, task: Task, excluded: tuple[str, ...] = ()) -> Resolution:
        """`excluded` are constraints, against versions that fall between two alternatives of a bound."""
        query, request = self._query, task.request
        spare = {requirement.name for requirement in request.nvidia}
        listed = [
            replace(requirement, role=Role.CONSTRAINT) if requirement.name in spare else self._named(requirement)
            for requirement in request.pypi
        ]
        self.from_source |= {
            requirement.name
            for requirement in listed
            if requirement.url and ".whl" not in requirement.url and not requirement.is_editable
        }
        if query.project.uv_inputs:  # uv reads those lines itself
            listed = [requirement for requirement in listed if requirement.line.path.name != "pyproject.toml"]
        hand = query.by_hand
        provided = {**task.provided, **query.renamed, **{name: hand.pypi[name] for name in hand.unlisted}}
        oldest, newest = task.releases[-1], task.releases[0]
        constraints = [
            *(requirement.text for requirement in listed if requirement.role is Role.CONSTRAINT),
            *(f"{name}=={version}" for name, version in {**task.fixed, **hand.pypi, **provided}.items()),
            *(f"{name}<={version}" for name, version in task.ceilings.items()),
            *hand.bounds,
            *excluded,
            f"jax>={oldest.release.partition('+')[0]},<={newest.release.partition('+')[0]}",
            *(f"{name}<={newest.jaxlib.partition('+')[0]}" for name in query.catalog.projects[1:] if "jax" in name),
        ]
        overrides = [requirement.text for requirement in listed if requirement.role is Role.OVERRIDE]
        # No placeholder could meet a line that takes JAX from an address, or that names a build such as `+cuda12`.
        ours = {
            requirement.name
            for requirement in request.jax
            if requirement.role is Role.OVERRIDE
            or (query.project.uv_inputs and (requirement.name != "jax" or requirement.url or requirement.index))
        }
        overrides += [name for name in ours if name in query.catalog.projects and not query.catalog.addon_of(name)]
        lists = {"constraints": constraints, "overrides": overrides, "excludes": sorted(ours - set(overrides))}
        options = [text for text in query.project.uv_inputs if not text.startswith("-e ")]
        if task.wheels_only and "--no-binary=:all:" not in query.uv.effective.options:
            options += ["--only-binary=:all:", *(f"--no-binary={name}" for name in sorted(self.from_source))]
        options += [f"--only-binary={name}" for name in (*query.catalog.projects, *provided)]
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            placeholders.write_wheels(task.releases, task.target.python, provided, query.catalog, folder / "index")
            for kind, lines in lists.items():
                (folder / f"{kind}.txt").write_text("\n".join(lines), encoding="utf-8")
                options += query.uv.file_options(kind, *([folder / f"{kind}.txt"] if lines else []))
            preferred = {name: {"name": name, "version": version} for name, version in task.preferred.items()}
            pins.write_pylock((preferred | {entry["name"]: entry for entry in query.preferences.pypi}).values(), folder)
            wanted = [requirement for requirement in listed if requirement.role is Role.WANTED]
            more = ["jax", *(text for text in query.project.uv_inputs if text.startswith("-e "))]
            found = self._compile(task, wanted, options, folder, more)
        between = [
            f"{requirement.name}!={found.pins[requirement.name].version}"
            for requirement in listed
            if requirement.allows
            and requirement.name in found.pins
            and not requirement.allows(found.pins[requirement.name].version)
        ]
        if between:
            return self._unlocked(task, (*excluded, *between))
        # A repository that a library names, or a project that is plain Python: no other Python would have a wheel.
        plain = set(re.findall(NOT_BUILT, found.problem))
        if found.needs_build and not self._is_compiled(found.lacking):
            plain.add(found.lacking)
        if plain - self.from_source:
            self.from_source |= plain
            return self._unlocked(task, excluded)
        return found

    def _compile(
        self,
        task: Task,
        requirements: Sequence[PypiRequirement],
        options: Iterable[str],
        folder: Path,
        more: Sequence[str] = (),
    ) -> Resolution:
        query, output, python = self._query, folder / "pylock.toml", Path(sys.executable)
        if task.target.python.is_free_threaded:  # no option tells uv of that ABI
            python = pythons.environment(task.target.python.spec, query.catalog, query.offline).python
        installer = query.uv
        if self._tools:
            spec, channels = task.target.python.spec, query.project.channels
            builder = pythons.environment(spec, query.catalog, query.offline, self._tools, channels)
            python, installer = builder.python, toolchain.activated(query.uv, builder, builder.path.name)
        arguments = ["-", *_ties(requirements, folder), *options, *task.target.uv_options, f"--python={python}"]
        arguments += [f"--exclude-newer-package={name}={day}T23:59:59Z" for name, day in query.findings.days.items()]
        text = "\n".join([*(requirement.text for requirement in requirements), *more])
        first = folder / "index" if (folder / "index").exists() else None
        arguments.append(f"--output-file={output}")
        # Many mirrors let no page be kept, and uv would fetch those again that it has just read.
        if self._looked_up and output.exists():
            preferred = output.read_bytes()
            if installer.compiles_from_cache(*arguments, text=text, first=first):
                found = _read(output)
                if found.pins.keys() <= self._looked_up:
                    return found
            output.write_bytes(preferred)
        problem = installer.pip("compile", *arguments, text=text, first=first)
        for check in self._logins:
            check.result()
        if not problem:
            found = _read(output)
            self._looked_up |= set() if installer.offline else found.pins.keys()
            return found
        uv.raise_outside_cause(problem)
        # Some packages run their compiler even to tell what they need.
        tools = [line.spec for line in task.request.conda if toolchain.among([line.name])]
        if tools and not self._tools and "The build backend returned an error" in problem:
            self._tools = tools
            return self._compile(task, requirements, options, folder, more)
        no_wheel, not_found = re.search(NO_WHEEL, problem), re.search(NOT_FOUND, problem)
        if re.search(UNREADABLE, problem) and "No solution found" not in problem:
            raise InputError(f"uv cannot read all that the project names:\n{uv.tidied(problem)}", "Mend that line.")
        if "The build backend returned an error" in problem and "Failed to build `" in problem and "@ file:" in problem:
            raise ToolError(f"a project does not build:\n{uv.tidied(problem)}", "Nothing was changed. Mend it.")
        if not_found or "there are no versions of" in problem:
            index_checks.require_no_login_page(query.uv)
        lacking = no_wheel or not_found
        return Resolution(
            problem=uv.tidied(problem, 12), lacking=lacking[1] if lacking else "", needs_build=bool(no_wheel)
        )

    def _is_compiled(self, name: str) -> bool:
        return _is_compiled(index_checks.wheel_names(name, self._query.offline))

    def _named(self, requirement: PypiRequirement) -> PypiRequirement:
        """uv builds a folder or a repository only if it is allowed to by name."""
        if requirement.name or requirement.is_editable:
            return requirement
        if requirement.url not in self._names:
            self._names[requirement.url] = pyproject.name_of(requirement, self._query.uv)
        return replace(requirement, name=self._names[requirement.url])


def _read(pylock: Path) -> Resolution:
    entries: list[dict[str, Any]] = tomli.loads(pylock.read_text(encoding="utf-8")).get("packages", [])
    return Resolution({entry["name"]: Pin.of(entry, pylock.parent) for entry in entries})


def _is_compiled(files: Iterable[str]) -> bool:
    return any(file.endswith(".whl") and not file.endswith("-any.whl") for file in files)


def _wrong_hash(requirement: PypiRequirement, file: pins.File) -> InputError:
    return InputError(
        f"{requirement.line} does not have the hash of {pins.name_of(file)}, "
        f"whose sha256 is {file.get('hashes', {}).get('sha256')}.",
        "If the file was edited, restore it. If not, do not trust that index's file.",
    )


def _ties(requirements: Sequence[PypiRequirement], folder: Path) -> list[str]:
    """Only a pyproject.toml can tell uv that a package comes from one index, which serves nothing else."""
    tied = {
        requirement.name: requirement.index
        for requirement in requirements
        if requirement.index and not requirement.url and not is_jax(requirement.name)
    }
    if not tied:
        return []
    urls = list(dict.fromkeys(tied.values()))
    lines = ["[project]", 'name = "jax-feedstock-ties"', 'version = "0"', f"dependencies = {json.dumps(list(tied))}"]
    lines += ["[tool.uv.sources]", *(f'{name} = {{ index = "i{urls.index(url)}" }}' for name, url in tied.items())]
    for number, url in enumerate(urls):
        lines += ["[[tool.uv.index]]", f'name = "i{number}"', f"url = {json.dumps(url)}", "explicit = true"]
    (folder / "pyproject.toml").write_text("\n".join(lines), encoding="utf-8")
    return [str(folder / "pyproject.toml")]
