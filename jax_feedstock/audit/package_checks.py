"""Checks on one package: its files, its licence, and that its binaries are the pinned wheel's."""

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass, field

from ..channel.package import DAMAGE, Package, members
from ..feedstock import tables
from ..feedstock.layout import Feedstock
from ..formats.binaries import Binary, in_wheel, inspect
from ..model.release import CORE, Wheel
from ..support.errors import FeedstockError
from ..upstream.wheelhouse import Wheelhouse
from . import linking
from .fault import Check, Fault


@dataclass(frozen=True)
class PinnedWheels:
    feedstock: Feedstock
    wheelhouse: Wheelhouse
    _tables: dict[str, dict[str, str]] = field(default_factory=dict)

    def pinned_hash(self, version: str, file: str) -> str | None:
        if version not in self._tables and version in self.feedstock.tables():
            wheels = tables.find(self.feedstock, version).wheels.values()
            self._tables[version] = {wheel.file: wheel.sha256 for wheel in wheels}
        return self._tables.get(version, {}).get(file)

    def code(self, wheel: Wheel) -> dict[str, dict[str, str]]:
        """The hashes of each binary's code, by its path in the wheel."""
        return {name: binary.code for name, binary in in_wheel(self.wheelhouse.get(wheel)).items()}


def faults(package: Package, pinned: PinnedWheels) -> Iterator[Fault]:
    subject = str(package)
    if "{name}-{version}-{build}.conda".format(**package.index) != package.path.name:
        yield Fault(Check.ARCHIVE, subject, "its file name is not its name, version and build")
    if package.index.get("subdir") != package.subdir:
        yield Fault(Check.MACHINE, subject, f"is for {package.index.get('subdir')}")

    hashes, binaries = {}, {}
    licences = [name for name, data in package.info.items() if name.startswith("licenses/") and data.strip()]
    try:
        for tar, member in members(package.path, "pkg"):
            if member.name.startswith("info/licenses/") and member.size:
                licences.append(member.name)
            elif member.issym():
                hashes[member.name] = ""
                if posixpath.normpath(posixpath.join(posixpath.dirname(member.name), member.linkname)).startswith(
                    ("..", "/")
                ):
                    yield Fault(Check.ARCHIVE, subject, f"the link {member.name} leaves the environment")
            elif member.isfile() and not member.name.startswith("info/") and (stream := tar.extractfile(member)):
                hashes[member.name], binary = inspect(stream)
                if binary:
                    binaries[member.name] = binary
    except DAMAGE as failure:
        yield Fault(Check.ARCHIVE, subject, f"cannot be unpacked: {failure}")
        return
    for name in sorted({*hashes, *package.paths}):
        entry = package.paths.get(name, {})
        if hashes.get(name) != ("" if entry.get("path_type") == "softlink" else entry.get("sha256")):
            yield Fault(Check.ARCHIVE, subject, f"{name} is not as info/paths.json lists it")
    if not licences or not package.index.get("license"):
        yield Fault(Check.LICENCE, subject, "names no licence, or holds no licence file")

    catalog = pinned.feedstock.catalog
    for name, binary in binaries.items():
        yield from (
            Fault(kind, subject, f"{name} {why}") for kind, why in linking.check(package, name, binary, catalog)
        )
    yield from (Fault(kind, subject, why) for kind, why in linking.check_opened(package, catalog))
    yield from _against_wheel(package, binaries, pinned)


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
