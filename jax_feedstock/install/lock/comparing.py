"""The versions of a lock's targets, and how far they differ."""

from collections import defaultdict
from collections.abc import Iterable

import rattler
from packaging.utils import canonicalize_name

from ..choice import conda_side
from ..choice.choice import Choice

Chosen = dict[tuple[str, str], Choice]  # by platform and accelerator


def conda_versions(choice: Choice) -> dict[str, str]:
    return {record.name.normalized: str(record.version) for record in choice.others}


def pypi_entries(choice: Choice) -> list[dict[str, object]]:
    """What PyPI's side has, or takes from conda, as preferences for uv."""
    shared = [{"name": name, "version": str(choice.packages[own].version)} for name, own in choice.shared.items()]
    pins = [pin.entry for pin in (*choice.pins, *choice.spare) if pin.version]
    return [{key: entry[key] for key in ("name", "version", "vcs") if key in entry} for entry in (*shared, *pins)]


def visible_versions(choice: Choice) -> dict[str, str]:
    """Of what a program can tell apart: Python and its packages. A system's libraries are left to each platform."""
    records = [record for record in choice.packages.values() if conda_side.is_for_python(record)]
    found: dict[str, str] = {canonicalize_name(record.name.normalized): str(record.version) for record in records}
    found = {name: version for name, version in found.items() if not name.startswith("jax")}
    found |= {pin.name: pin.version for pin in choice.pins if pin.version}
    return found | {"jax": choice.release, "python": str(choice.packages["python"].version)}


def _differing(choices: Iterable[Choice]) -> dict[str, set[str]]:
    versions = defaultdict(set)
    for choice in choices:
        for name, version in visible_versions(choice).items():
            versions[name].add(version)
    return {name: found for name, found in versions.items() if len(found) > 1}


def forced_versions(first: Choice, choices: Iterable[Choice]) -> dict[str, str]:
    """Each target starts from the first's versions, so one that has another was forced to it."""
    own = visible_versions(first)
    return {
        name: min(found - {own[name]}, key=rattler.Version)
        for name, found in _differing(choices).items()
        if name in own
    }


def distance(chosen: Chosen) -> tuple[bool, int]:
    """One release counts for more than all else."""
    differing = _differing(chosen.values())
    return "jax" in differing, len(differing)
