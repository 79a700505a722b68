"""Checks on one package: its archive, its licence, and that it is what the recipe makes of the pinned wheel."""

import json
import pickle
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from ...core import console, storage
from ...core.channel.package import DAMAGE
from ...core.errors import FeedstockError, InputError
from ...core.model.release import CORE, DOCTOR, Wheel
from ...core.places import PACKAGE, cache
from ...core.recipe import tables
from ...core.recipe.layout import Feedstock
from ...core.wheels.wheelhouse import Wheelhouse
from ..channel.package import Package
from ..feedstock import build_tools
from ..formats.binaries import Binary, in_wheel
from . import archive, contents, doctor_names, linking, metadata
from .archive import Unpacked
from .expected import Expectations, Expected
from .fault import Check, Fault
from .linking import Findings

BYTECODE = Path(__file__).with_name("compare_bytecode.py")
SHOWN = 10  # of one package's wrong files


@dataclass(frozen=True)
class PinnedWheels:
    feedstock: Feedstock
    wheelhouse: Wheelhouse
    _tables: dict[str, dict[str, str]] = field(default_factory=dict)
    # A later patch of Python may compile otherwise. So this is checked on entry, and the published hash vouches after.
    checks_bytecode: bool = True

    def pinned_hash(self, version: str, file: str) -> str | None:
        if version not in self._tables and version in self.feedstock.tables():
            wheels = tables.find(self.feedstock, version).wheels.values()
            self._tables[version] = {wheel.file: wheel.sha256 for wheel in wheels}
        return self._tables.get(version, {}).get(file)

    def code(self, wheel: Wheel) -> dict[str, dict[str, str]]:
        """The hashes of each binary's code, by its path in the wheel. They take seconds, so they are kept."""
        path = self.wheelhouse.get(wheel)
        readers = [module.read_bytes() for module in sorted(PACKAGE.glob("maintain/formats/*.py"))]
        kept = cache() / "wheel-code" / f"{storage.digest(wheel, readers)}.json"
        with storage.locked(kept.with_suffix(".lock"), wheel.file):
            if not kept.exists():
                storage.write(kept, json.dumps({name: binary.code for name, binary in in_wheel(path).items()}))
        return dict(json.loads(kept.read_bytes()))


def faults(package: Package, pinned: PinnedWheels, expectations: Expectations | None = None) -> Iterator[Fault]:
    subject = str(package)
    if "made_by" in package.index:
        yield Fault(Check.METADATA, subject, f"was made by `{package.index['made_by']}`, and not by `build`")
        return
    if "{name}-{version}-{build}.conda".format(**package.index) != package.path.name:
        yield Fault(Check.ARCHIVE, subject, "its file name is not its name, version and build")
    if package.index.get("subdir") != package.subdir:
        yield Fault(Check.MACHINE, subject, f"is for {package.index.get('subdir')}")
    try:
        unpacked = archive.unpack(package)
    except DAMAGE as failure:
        yield Fault(Check.ARCHIVE, subject, f"cannot be unpacked: {failure}")
        return
    yield from (Fault(Check.ARCHIVE, subject, why) for why in _some(unpacked.faults))
    if not unpacked.licences or not package.index.get("license"):
        yield Fault(Check.LICENCE, subject, "names no licence, or holds no licence file")

    catalog = pinned.feedstock.catalog
    for name, binary in unpacked.binaries.items():
        for kind, why in linking.check(package, name, binary, catalog):
            yield Fault(kind, subject, f"{name} {why}")
    yield from (Fault(kind, subject, why) for kind, why in linking.check_opened(package, catalog))
    of_wheel = list(_against_wheel(package, unpacked.binaries, pinned))
    yield from of_wheel
    if not any(fault.check == Check.WHEEL for fault in of_wheel):
        found = _against_recipe(package, unpacked, pinned, expectations or Expectations(pinned.feedstock, [package]))
        yield from (Fault(kind, subject, why) for kind, why in found)


def _against_recipe(package: Package, unpacked: Unpacked, pinned: PinnedWheels, expectations: Expectations) -> Findings:
    yield from ((Check.METADATA, why) for why in metadata.malformed(package))
    version, candidates, recipe = package.index["version"], expectations.of(package), pinned.feedstock.recipe
    if not candidates:
        has_table = package.name in (DOCTOR, *pinned.feedstock.catalog.stopgaps) or expectations.tables_of(version)
        yield Check.METADATA, "the recipe makes no such build" if has_table else f"no release table has {version}"
    elif package.name == DOCTOR and version not in doctor_names.versions(unpacked.contents, candidates[0], recipe):
        digest = storage.digest(
            sorted(unpacked.contents.items()), package.content_digest, package.info.get("link.json")
        )
        if expectations.history.doctors.get(version) != digest:
            yield Check.FILES, f"its digest, {digest}, is not that of a jax-doctor {version} in recipe/revisions.yaml"
    else:
        results = []
        for expected in candidates:
            results.append(list(_differences(package, unpacked, pinned, expected)))
            if not results[-1]:
                break
        yield from min(results, key=len) or ((Check.FILES, why) for why in _bytecode(package, unpacked, pinned))


def _differences(package: Package, unpacked: Unpacked, pinned: PinnedWheels, expected: Expected) -> Findings:
    feedstock = pinned.feedstock
    knows_fewer = package.name == DOCTOR and package.index["version"] != expected.description.version
    if knows_fewer:
        expected = replace(expected, description=replace(expected.description, version=package.index["version"]))
    yield from ((Check.METADATA, why) for why in metadata.differences(package, expected, feedstock.catalog))
    if expected.knows_bounds:  # an earlier revision may have had fewer
        lacking = {name for name in expected.description.source.files if name.endswith(".txt")} - unpacked.licences
        yield from ((Check.LICENCE, f"lacks the recipe's {name}") for name in sorted(lacking))
    if package.wheels != expected.description.wheels:
        files = ", ".join(wheel.file for wheel in expected.description.wheels)
        yield Check.WHEEL, f"should have been made from {files or 'no wheel'}"
        return
    try:
        wheels = list(map(pinned.wheelhouse.get, expected.description.wheels))
    except FeedstockError as failure:
        yield Check.WHEEL, f"cannot be compared with its wheel: {failure.cause} {failure.fix}"
        return
    if wheels:
        wanted = contents.from_wheels(package, expected, wheels, feedstock.catalog)
    else:
        wanted = contents.from_script(expected, feedstock.recipe)
    if knows_fewer:
        wanted = doctor_names.narrowed(wanted, unpacked.contents, feedstock.recipe)
    yield from ((Check.FILES, why) for why in _some(list(contents.differences(unpacked, wanted))))


def _some(faults: list[str]) -> list[str]:
    if len(faults) <= SHOWN:
        return faults
    return [*faults[:SHOWN], f"and {len(faults) - SHOWN} more files are wrong"]


def _bytecode(package: Package, unpacked: Unpacked, pinned: PinnedWheels) -> Iterator[str]:
    """Python runs the bytecode, not the source."""
    python = package.description.python
    if not python or not pinned.checks_bytecode:
        return
    names = {contents.bytecode_of(name, python): name for name in unpacked.texts if name.endswith(".py")}
    try:
        tools = build_tools.ensure(pinned.feedstock.recipe, python, offline=not pinned.wheelhouse.index)
    except InputError:
        console.note(f"with --offline and no Python {python} in the cache, the bytecode of {package} is not checked.")
        return
    pairs = pickle.dumps([(unpacked.texts[source], unpacked.texts[name]) for name, source in names.items()], protocol=4)
    done = subprocess.run([tools / "bin/python", "-I", "-S", "-B", BYTECODE], input=pairs, capture_output=True)
    yield from (f"{list(names)[int(number)]} is not compiled from its source" for number in done.stdout.split())
    if done.returncode:
        yield f"its bytecode crashes Python {python}"


def _against_wheel(package: Package, binaries: dict[str, Binary], pinned: PinnedWheels) -> Iterator[Fault]:
    subject = str(package)
    if not package.wheels:
        if binaries or package.name in ("jax", CORE) or pinned.feedstock.catalog.accelerator_of(package.name):
            yield Fault(Check.WHEEL, subject, "does not record the wheel that it was made from")
        return
    for wheel in package.wheels:
        if pinned.pinned_hash(package.index["version"], wheel.file) not in (None, wheel.sha256):
            yield Fault(Check.WHEEL, subject, f"was made from another {wheel.file} than the release table pins")
            return
    try:
        original = pinned.code(package.wheels[0])
    except FeedstockError as failure:
        yield Fault(Check.WHEEL, subject, f"cannot be compared with its wheel: {failure.cause} {failure.fix}")
        return
    ours = {name.partition("site-packages/")[2] or name: binary.code for name, binary in binaries.items()}
    for name in sorted({*original, *ours}):
        if name not in ours:
            yield Fault(Check.CODE, subject, f"lacks the wheel's {name}")
        elif name not in original:
            yield Fault(Check.CODE, subject, f"{name} is not in the wheel")
        elif changed := {part for part, _ in ours[name].items() ^ original[name].items()}:
            yield Fault(Check.CODE, subject, f"{name} differs from the wheel's in {', '.join(sorted(changed))}")
