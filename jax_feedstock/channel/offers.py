"""What a channel's index offers: each release, by platform, accelerator and Python."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from rattler import Version

from ..model.catalog import Catalog
from ..model.python import Python
from ..model.release import CORE
from . import Record


@dataclass(frozen=True)
class Variant:
    release: str
    platform: str
    accelerator: str

    def __str__(self) -> str:
        return f"JAX {self.release}, {self.platform} {self.accelerator}"

    @property
    def specs(self) -> tuple[str, ...]:
        return f"jax =={self.release}", f"jaxlib * {self.accelerator}_whl_*"


def build_of(record: Record) -> str:
    """The accelerator of a `jaxlib`."""
    return str(record["build"].split("_")[0])


def jaxlib_versions(records: Iterable[Record]) -> dict[str, str]:
    """By release."""
    return {
        record["version"]: spec.split()[1].removeprefix("==")
        for record in records
        for spec in record.get("depends", [])
        if record["name"] == "jax" and spec.startswith("jaxlib ")
    }


def variants(records: Iterable[Record], catalog: Catalog) -> dict[Variant, list[Python]]:
    """Those that have all their packages, newest first."""
    records = list(records)
    pythons: dict[tuple[str, str, str], set[Python]] = defaultdict(set)
    built: dict[str, set[tuple[str, str]]] = defaultdict(set)
    for record in records:
        if python := Python.from_build_string(record["build"]):
            pythons[record["name"], record["version"], record["subdir"]].add(python)
        elif record["name"] == "jaxlib":
            built[record["version"]].add((record["subdir"], build_of(record)))
    present = {(record["name"], record["version"], record["subdir"]) for record in records}
    found, releases = {}, jaxlib_versions(records)
    for release in sorted(releases, key=Version, reverse=True):
        version = releases[release]
        for platform, name in sorted(built[version]):
            served = pythons[CORE, version, platform]
            if plugin := name in catalog.accelerators and catalog.accelerators[name].plugin:
                has_pjrt = (plugin.pjrt, version, platform) in present
                served = served & pythons[plugin.kernels, version, platform] if has_pjrt else set()
            if served:
                found[Variant(release, platform, name)] = sorted(served, key=lambda python: python.order)
    return found
