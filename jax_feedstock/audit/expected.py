"""What the release tables and the recipe say that a package is."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import unquote

from ..channel.package import Package
from ..feedstock import outputs, revisions, tables, variants
from ..feedstock.layout import Feedstock
from ..feedstock.revisions import History, Revision
from ..model.plan import Config, Plan
from ..model.platform import NOARCH
from ..model.python import Python
from ..model.release import DOCTOR, Release, Wheel

SHARING = 3  # the most releases in a row that share one jaxlib


@dataclass(frozen=True)
class Expected:
    index: dict[str, Any]  # the fields of info/index.json that meta.yaml decides
    section: dict[str, Any]  # the output, as meta.yaml renders today
    wheels: tuple[Wheel, ...]
    revision: Revision
    knows_bounds: bool  # False for an earlier build, if the table has been edited since


class Expectations:
    """meta.yaml is rendered once for all the packages, for as few configs and Pythons as they need."""

    def __init__(self, feedstock: Feedstock, packages: Sequence[Package]) -> None:
        self._feedstock, self._catalog = feedstock, feedstock.catalog
        self.history: History = revisions.load(feedstock.recipe)
        self._revision, self._tables = variants.revision(feedstock), dict[str, list[Release]]()
        releases: dict[str, Release] = {}
        pairs: dict[str, list[tuple[Config, Python]]] = defaultdict(list)
        choices = [(package, release) for package in packages for release in self._releases(package, packages)]
        options = [(release, self._pairs(package, release)) for package, release in choices]
        for release, fitting in sorted(options, key=lambda option: len(option[1])):
            if fitting and not set(fitting) & set(pairs[release.version]):
                releases[release.version] = release
                pairs[release.version].append(fitting[0])
        plans = [
            Plan(release, tuple(replace(config, pythons=(python,)) for config, python in pairs[version]))
            for version, release in releases.items()
        ]
        outputs.render(feedstock, plans)
        self._rendered = [
            (plan.release, outputs.record(task, section), section)
            for plan in plans
            for task in outputs.tasks(feedstock, plan)
            for section in task.sections
        ]

    def tables_of(self, version: str) -> list[Release]:
        """The release of that version, and those that have it as their jaxlib or as an addon."""
        if version not in self._tables:
            versions = tables.versions(self._feedstock)
            nearby = versions[versions.index(version) :][:SHARING] if version in versions else versions
            found = [tables.find(self._feedstock, name) for name in nearby]
            self._tables[version] = [each for each in found if version in each.versions]
        return self._tables[version]

    def _releases(self, package: Package, packages: Sequence[Package]) -> list[Release]:
        versions = [each.index["version"] for each in packages if each.name != DOCTOR]
        if package.name == DOCTOR:  # any release renders it
            found = (release for version in versions for release in self.tables_of(version))
            return [next(found, None) or tables.find(self._feedstock, variants.recipe_release(self._feedstock))]
        return self.tables_of(package.index["version"])

    def _pairs(self, package: Package, release: Release) -> list[tuple[Config, Python]]:
        """The configs and Pythons that may have made it."""
        words = {*re.split("[-_]", f"{package.name}-{package.index['build']}")}
        named = [
            each for each in self._catalog.accelerators.values() if each.name in words or package.name in each.projects
        ]
        named = named or [each for each in self._catalog.accelerators.values() if each.family.device in words]
        own = Python.from_build_string(package.index["build"])
        return [
            (config, python)
            for config in variants.configs(self._feedstock)
            if package.subdir in (NOARCH, config.platform)
            if (accelerator := self._catalog.accelerators[config.accelerator]) in named or not named
            for python in release.pythons_for(config.platform, accelerator)
            if own in (None, python)
        ]

    def of(self, package: Package) -> list[Expected]:
        """More than one where the build number leaves the table's `build` and the recipe's revision open."""
        found = []
        for release, record, section in self._rendered:
            version = package.index["version"] if package.name == DOCTOR else record["version"]
            if (record["name"], version, record["subdir"]) == (package.name, package.index["version"], package.subdir):
                found += [
                    each
                    for each in self._builds(release, record, section)
                    if each.index["build"] == package.index["build"]
                ]
        return found

    def _builds(self, release: Release, record: dict[str, Any], section: dict[str, Any]) -> Iterator[Expected]:
        """Today's build, and each earlier one."""
        about, today = section.get("about", {}), release.build + self._revision
        pins = [pin.partition("@") for pin in about.get("identifiers", ())]
        wheels = tuple(Wheel(unquote(file), sha256) for file, _, sha256 in pins)
        index = record | {"license": about.get("license"), "noarch": section["build"].get("noarch")}
        for number in range(self._revision, -1, -1):
            revision = self.history.revisions[number]
            for build in range(release.build, -1, -1):
                earlier = _renumbered(index, today - build - number, revision)
                yield Expected(
                    earlier, section, wheels, revision, build == release.build and not revision.tables_changed
                )


def _renumbered(index: dict[str, Any], less: int, revision: Revision) -> dict[str, Any]:
    def lowered(text: str) -> str:
        return re.sub(r"(?<=whl_)\d+$", lambda found: str(int(found[0]) - less), text)

    specs = {key: [lowered(revision.specs.get(spec, spec)) for spec in index[key]] for key in ("depends", "constrains")}
    moved = [spec for spec in specs["constrains"] if spec.partition(" ")[0] in revision.depended]
    specs = {
        "depends": specs["depends"] + moved,
        "constrains": [each for each in specs["constrains"] if each not in moved],
    }
    number = index["build_number"] - less if "whl_" in index["build"] else index["build_number"]
    return (
        index
        | {key: list(filter(None, each)) for key, each in specs.items()}
        | {"build": lowered(index["build"]), "build_number": number}
    )
