"""`pinning` and `dependencies`, from before they took a catalog."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from packaging.requirements import Requirement

from ..model.catalog import Catalog
from ..model.provider import Provider
from ..model.python import Python
from ..model.release import Release
from ..upstream import assembling, own_wheels, pinning, requirements
from ..upstream.requirements import applicable as _applicable
from .release import CATALOG, old_release, old_slot

OLDEST_GLIBC = CATALOG.platforms["linux-64"].oldest_system
LINUX = {key: value for key, value in CATALOG.platforms["linux-64"].markers.items() if key != "platform_machine"}


class NameMap(requirements.NameMap):
    def __init__(self, path: Path, specs: dict[str, list[str]] | Catalog) -> None:
        if not isinstance(specs, Catalog):
            specs = replace(CATALOG, dependencies={name: tuple(map(Provider, each)) for name, each in specs.items()})
        super().__init__(path, specs)


@dataclass(frozen=True)
class Upstream(pinning.Upstream):
    catalog: Catalog = field(default_factory=lambda: CATALOG)

    def listings(self, project: str, yanked: bool = False) -> Any:
        found = super().listings(project, yanked).items()
        return {version: {old_slot(slot): each for slot, each in wheels.items()} for version, wheels in found}

    def pin(self, *arguments: Any, **options: Any) -> Release:
        return old_release(super().pin(*arguments, **options))


def applicable(requirements: Iterable[Requirement], pythons: Sequence[str], extra: str = "") -> list[Requirement]:
    linux = [platform for platform in CATALOG.platforms.values() if LINUX.items() <= platform.markers.items()]
    return _applicable(requirements, list(map(Python, pythons)), linux, extra)


def missing_wheels(release: Release, before: Release | None) -> list[str]:
    return pinning.missing_wheels(release, before, CATALOG)


def pin_own(*arguments: Any, **options: Any) -> Release:
    return old_release(own_wheels.pin_own(*arguments, **options))


def assemble(*arguments: Any, **options: Any) -> Release:
    return old_release(assembling.assemble(*arguments, **options))
