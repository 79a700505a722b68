"""Translate a wheel's requirements into conda dependencies, by the names in `recipe/dependencies.yaml`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from packaging.requirements import Requirement
from packaging.specifiers import Specifier
from packaging.utils import canonicalize_name
from packaging.version import Version

from . import yamlfile
from .errors import InputError
from .release import PROJECTS, SPEC

LINUX = {"sys_platform": "linux", "platform_system": "Linux", "os_name": "posix"}


def applicable(requirements: Iterable[Requirement], pythons: Sequence[str], extra: str = "") -> list[Requirement]:
    """The requirements that hold on any of the Pythons and machines, so that one list is true for them all."""
    settings = [
        LINUX
        | {"python_version": python, "python_full_version": f"{python}.0", "platform_machine": cpu, "extra": extra}
        for python in pythons
        for cpu in ("x86_64", "aarch64")
    ]
    return [need for need in requirements if not need.marker or any(map(need.marker.evaluate, settings))]


def conda_bounds(specifiers: Iterable[Specifier]) -> list[str]:
    """The tightest floor first, then the other bounds."""
    floors, others = [], set()
    for specifier in specifiers:
        if specifier.operator in (">=", "~="):
            floors.append(Version(specifier.version))
        if specifier.operator == "~=":
            others.add(".".join(map(str, floors[-1].release[:-1])) + ".*")
        elif specifier.operator == "==" and specifier.version.endswith("*"):
            others.add(specifier.version)
        elif specifier.operator != ">=":
            others.add(f"{specifier.operator[:2]}{specifier.version}")
    return [*([f">={max(floors)}"] if floors else []), *sorted(others)]


@dataclass(frozen=True)
class NameMap:
    path: Path
    specs: dict[str, list[str]]

    @classmethod
    def load(cls, recipe: Path) -> "NameMap":
        path = recipe / "dependencies.yaml"
        entries = yamlfile.read(path, "Mend that line.").mapping().items()
        return cls(path, {name: [item.text(SPEC, "a conda spec") for item in value.items()] for name, value in entries})

    def translate(self, requirements: Iterable[Requirement], wheel: str) -> tuple[str, ...]:
        wanted: dict[str, list[Specifier]] = {}
        for requirement in requirements:
            wanted.setdefault(canonicalize_name(requirement.name), []).extend(requirement.specifier)
        translated = set()
        for name, specifiers in wanted.items():
            if name in PROJECTS:  # meta.yaml pins the siblings
                continue
            key = name.removesuffix("-cu12").removesuffix("-cu13")
            if key not in self.specs:
                raise InputError(
                    f"{wheel} needs {name}, which has no conda name yet.",
                    f"Add the line `{key}: [CONDA-NAME]` to {self.path}, and run this again.",
                )
            for spec in self.specs[key]:
                conda_name, _, ours = spec.partition(" ")
                bounds = dict.fromkeys([*conda_bounds(specifiers), *filter(None, ours.split(","))])
                translated.add(f"{conda_name} {','.join(bounds)}".strip())
        return tuple(sorted(translated))
