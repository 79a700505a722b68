"""Translate a wheel's requirements into conda dependencies, by the names in `recipe/dependencies.yaml`."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from packaging.requirements import Requirement
from packaging.specifiers import Specifier
from packaging.utils import canonicalize_name
from packaging.version import Version

from ..model.catalog import Catalog
from ..model.platform import Platform
from ..model.python import Python
from ..support.errors import InputError


def applicable(
    requirements: Iterable[Requirement], pythons: Sequence[Python], platforms: Sequence[Platform], extra: str = ""
) -> list[Requirement]:
    """The requirements that hold on any of the Pythons and platforms, so that one list is true for them all."""
    settings = [{**platform.markers, **python.markers, "extra": extra} for python in pythons for platform in platforms]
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
    catalog: Catalog

    @classmethod
    def load(cls, recipe: Path) -> "NameMap":
        return cls(recipe / "dependencies.yaml", Catalog.load(recipe))

    @property
    def specs(self) -> dict[str, list[str]]:
        return {name: [each.spec for each in providers] for name, providers in self.catalog.dependencies.items()}

    def translate(
        self, requirements: Iterable[Requirement], wheel: str, jaxlib_version: str = "999"
    ) -> tuple[str, ...]:
        wanted: dict[str, list[Specifier]] = {}
        for requirement in requirements:
            wanted.setdefault(canonicalize_name(requirement.name), []).extend(requirement.specifier)
        suffixes = [each.plugin.suffix for each in self.catalog.accelerators.values() if each.plugin]
        bounds: dict[str, list[str]] = {}
        for name, specifiers in wanted.items():
            if name in self.catalog.projects:  # meta.yaml pins the siblings
                continue
            key = next((name.removesuffix(suffix) for suffix in suffixes if name.endswith(suffix)), name)
            if key not in self.catalog.dependencies:
                raise InputError(
                    f"{wheel} needs {name}, which has no conda name yet.",
                    f"Add the line `{key}: [CONDA-NAME]` to {self.path}, and run this again.",
                )
            for provider in self.catalog.dependencies[key]:
                if provider.serves(jaxlib_version):
                    ours = filter(None, provider.spec.partition(" ")[2].split(","))
                    bounds.setdefault(provider.name, conda_bounds(specifiers)).extend(ours)
        return tuple(sorted(f"{name} {','.join(_lowest_cap(each))}".strip() for name, each in bounds.items()))


def _lowest_cap(bounds: list[str]) -> list[str]:
    caps = [bound for bound in bounds if re.fullmatch(r"<[\d.]+", bound)]
    others = dict.fromkeys(bound for bound in bounds if bound not in caps)
    return [*others, *sorted(caps, key=lambda cap: Version(cap[1:]))[:1]]
