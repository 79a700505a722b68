"""Where JAX can come from: the recipe, whose packages are made when one is chosen, or a published channel."""

import contextlib
import hashlib
import json
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol

from .. import storage
from ..channel import Record, offers, published, repodata_patches, stopgaps
from ..channel.published import Published
from ..channel.stores import Readable
from ..model.catalog import Catalog
from ..model.description import Description, parse_pins
from ..model.plan import Config, Plan
from ..model.platform import NOARCH
from ..model.python import Python
from ..model.release import CORE, DOCTOR, JAX_SLOT, Release, Wheel
from ..places import PACKAGE, cache
from ..recipe import snapshot, tables, variants
from ..recipe.layout import Feedstock
from . import unpacked

MADE_BY = "jax-feedstock create"  # under `made_by`, in the record of a package that conda-build did not make
SCRIPT_INPUTS = ("scripts/", "patches/", "runtime/", "revisions.yaml")


@dataclass(frozen=True)
class Candidate:
    """One release, on one platform."""

    release: str
    jaxlib: str
    time: float  # of its `jax`, in seconds
    needs: dict[str, list[str]]  # what `jax` and its binaries take from conda-forge, on each Python
    builds: dict[str, list[str]]  # the Pythons of each accelerator
    is_early: bool = False  # it is conda-forge's build of a release whose jaxlib PyPI has deleted
    bounds: list[str] = field(default_factory=list, compare=False)  # what an early one's own needs leave too loose
    stands_for: tuple[str, str] | None = field(default=None, compare=False)  # the jax and jaxlib that were asked for


Wanted = tuple[Candidate, Python, Sequence[str]]  # with the accelerators


class PackageSource(Protocol):
    @property
    def offers(self) -> list[Candidate]:
        """Newest first."""

    def caps(self, offer: Candidate) -> list[str]:
        """The specs by which its `jax` keeps out the libraries that break on it."""

    def records(self, wanted: Sequence[Wanted]) -> list[Record]:
        """With their patches and stopgaps."""


@dataclass(frozen=True)
class RecipePackage:
    """One output of meta.yaml, with all that it takes to make it from its wheels."""

    record: Record
    patched: Record  # with the recipe's repodata patches
    sha256: str  # it has no file, so this is the hash of all that it is made from
    script: list[str]  # one of recipe/scripts/, and its arguments
    revision: int
    entry_points: list[str]

    @property
    def file(self) -> str:
        return "{name}-{version}-{build}.conda".format(**self.record)

    @property
    def folder(self) -> Path:
        return unpacked.folder_of(self.file.removesuffix(".conda"), self.sha256)

    @property
    def pins(self) -> list[str]:
        """Its wheels, as FILE@SHA256."""
        return [word for word in self.script if "@" in word]

    @property
    def wheels(self) -> tuple[Wheel, ...]:
        return parse_pins(self.pins)


@dataclass(frozen=True)
class Recipe:
    feedstock: Feedstock
    platform: str
    _answers: dict[str, Any] = field(default_factory=dict, compare=False)

    def __str__(self) -> str:
        return "here"

    @cached_property
    def patches(self) -> repodata_patches.Patches:
        return repodata_patches.of_recipe(self.feedstock.recipe)

    @cached_property
    def offers(self) -> list[Candidate]:
        def read() -> list[dict[str, Any]]:
            paths, catalog = self.feedstock.tables(), self.feedstock.catalog
            releases = (tables.skim(paths[version], catalog) for version in reversed(tables.versions(self.feedstock)))
            return [vars(self._candidate(release, catalog)) for release in releases]

        return [Candidate(**fields) for fields in self._kept("candidates", read) if fields["builds"]]

    def caps(self, offer: Candidate) -> list[str]:
        if offer.is_early:
            return []
        record = {"name": "jax", "version": offer.release, "build": "whl_0", "build_number": 0, "subdir": NOARCH}
        return list(self._kept(f"caps {offer.release}", lambda: self.patches("", record).get("constrains", [])))

    def plan(self, release: str, python: Python, accelerators: Sequence[str]) -> Plan:
        chosen = (replace(config, pythons=(python,)) for config in self._configs if config.accelerator in accelerators)
        return Plan(tables.find(self.feedstock, release), tuple(chosen))

    def records(self, wanted: Sequence[Wanted]) -> list[Record]:
        return [package.patched for choice in wanted for package in self.packages(choice)]

    def packages(self, wanted: Wanted) -> list[RecipePackage]:
        """With the stopgaps."""
        candidate, python, accelerators = wanted
        if candidate.is_early:
            return []

        def render() -> list[dict[str, Any]]:
            from ..recipe import outputs  # Jinja2 is slow to import, and a warm cache does without

            packages = outputs.with_stopgaps(self.feedstock, self.plan(candidate.release, python, accelerators))
            revision = variants.revision(self.feedstock)
            return [vars(self._package(description, revision)) for description in packages]

        question = f"packages {candidate.release} {python} {sorted(accelerators)}"
        return [RecipePackage(**fields) for fields in self._kept(question, render)]

    @cached_property
    def _configs(self) -> list[Config]:
        return variants.configs(self.feedstock, self.platform)

    @cached_property
    def _files(self) -> dict[str, bytes]:
        return snapshot.files(self.feedstock.recipe)

    def _candidate(self, release: Release, catalog: Catalog) -> Candidate:
        names = [config.accelerator for config in self._configs]
        builds = {name: release.pythons_for(self.platform, catalog.accelerators[name]) for name in names}
        return Candidate(
            release.version,
            release.jaxlib_version,
            release.time_of("jax", [release.wheels[JAX_SLOT]]).timestamp(),
            {python: list(release.needs(python)) for python in release.pythons},
            {name: list(pythons) for name, pythons in builds.items() if pythons},
        )

    def _package(self, description: Description, revision: int) -> RecipePackage:
        record = description.record | {"timestamp": description.source.time * 1000, "made_by": MADE_BY}
        script, entry_points = list(description.source.script), list(description.entry_points)
        inputs = [data for name, data in self._files.items() if name.startswith((*SCRIPT_INPUTS, *script))]
        sha256 = storage.digest(json.dumps(record, sort_keys=True), script, revision, entry_points, inputs)
        return RecipePackage(record, record | self.patches("", record), sha256, script, revision, entry_points)

    @cached_property
    def _digest(self) -> str:
        """Of the recipe, and of the code that reads it."""
        code = [path for name in ("model", "recipe", "packages") for path in (PACKAGE / "core" / name).glob("*.py")]
        paths = [*code, *self.feedstock.ci_support.glob("*.yaml"), *self.feedstock.tables().values()]
        contents = [*self._files.values(), *(path.read_bytes() for path in sorted(paths))]
        return storage.digest(self.platform, list(self._files), hashlib.sha256(b"\0".join(contents)).digest())

    def _kept(self, question: str, answer: Callable[[], Any]) -> Any:
        """An answer that depends on the recipe alone is worked out once, and then read from the cache."""
        if question not in self._answers:
            path = cache() / "rendered" / f"{storage.digest(self._digest, question)[:32]}.json"
            kept = storage.recall(path)
            if "answer" not in kept:
                text = json.dumps({"answer": answer()})
                with contextlib.suppress(OSError), storage.locked(path.with_suffix(".lock"), path.name):
                    storage.write(path, text)  # it only saves time, so a cache that cannot be written is no failure
                kept = json.loads(text)
            self._answers[question] = kept["answer"]
        return self._answers[question]


def upstream_wheels(feedstock: Feedstock, release: str) -> list[Wheel]:
    """All that the release's table pins, for every platform and Python. Empty if the release has no table."""
    return list(tables.find(feedstock, release).wheels.values()) if release in feedstock.tables() else []


@dataclass(frozen=True)
class Channel:
    store: Readable
    catalog: Catalog
    platform: str

    def __str__(self) -> str:
        return f"in {self.store}"

    @cached_property
    def record(self) -> Published:
        return published.read(self.store, (self.platform, NOARCH))

    @cached_property
    def _listed(self) -> list[Record]:
        return [record for record in self.record.listed().values() if record["subdir"] in (self.platform, NOARCH)]

    @cached_property
    def _stopgaps(self) -> list[Record]:
        return stopgaps.listed(self.store, [self.platform])

    @cached_property
    def offers(self) -> list[Candidate]:
        builds, jaxlibs = defaultdict[str, dict[str, list[str]]](dict), offers.jaxlib_versions(self._listed)
        for variant, pythons in offers.variants(self._listed, self.catalog).items():
            builds[variant.release][variant.accelerator] = list(pythons)
        newest = {
            (record["name"], record["version"], Python.from_build_string(record["build"])): record
            for record in sorted(self._listed, key=lambda record: record["build_number"])
        }
        found = []
        for release, served in builds.items():
            jax, every = newest["jax", release, None], {Python(name) for names in served.values() for name in names}
            needs = {str(name): jax["depends"] + newest[CORE, jaxlibs[release], name]["depends"] for name in every}
            found.append(Candidate(release, jaxlibs[release], jax.get("timestamp", 0) / 1000, needs, served))
        return found

    def caps(self, offer: Candidate) -> list[str]:
        if offer.is_early:
            return []
        builds = (record for record in self._listed if (record["name"], record["version"]) == ("jax", offer.release))
        return list(max(builds, key=lambda record: record["build_number"]).get("constrains", ()))

    def records(self, wanted: Sequence[Wanted]) -> list[Record]:
        if all(offer.is_early for offer, _, _ in wanted):
            return []
        versions = {version for offer, _, _ in wanted for version in (offer.release, offer.jaxlib)}
        return self._stopgaps + [
            record
            for record in self._listed
            if record["version"] in versions or record["name"] == DOCTOR or self.catalog.addon_of(record["name"])
        ]
