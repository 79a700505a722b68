"""Checks on one package: its files, its licence, and that its binaries are the pinned wheel's."""

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass, field

from .. import elf, release
from ..binaries import Binary, in_wheel, inspect
from ..errors import FeedstockError
from ..layout import Feedstock
from ..package import DAMAGE, Package, members
from ..release import Wheel
from ..wheelhouse import Wheelhouse
from . import binary_checks, policy
from .fault import Check, Fault

WITHOUT_WHEEL = ("jaxlib", "jax-cpu", "jax-gpu", "jaxlib-cpu", "jaxlib-gpu", "jax-doctor")


@dataclass(frozen=True)
class PinnedWheels:
    feedstock: Feedstock
    wheelhouse: Wheelhouse
    _tables: dict[str, dict[str, str]] = field(default_factory=dict)

    def pinned_hash(self, version: str, file: str) -> str | None:
        if version not in self._tables and version in self.feedstock.tables():
            wheels = release.find(self.feedstock, version).wheels.values()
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

    for name, binary in binaries.items():
        check = (
            binary_checks.check_elf(package, name, binary)
            if isinstance(binary, elf.Binary)
            else binary_checks.check_macho(package, binary)
        )
        yield from (Fault(kind, subject, f"{name} {cause}") for kind, cause in check)
    if package.name.endswith("-pjrt"):
        for opened, provider in policy.PJRT_NEEDS.items():
            if provider not in package.depends:
                yield Fault(Check.PROVIDER, subject, f"opens {opened}, but does not depend on {provider}")
    yield from _against_wheel(package, binaries, pinned)


def _against_wheel(package: Package, binaries: dict[str, Binary], pinned: PinnedWheels) -> Iterator[Fault]:
    subject = str(package)
    if not package.wheels:
        if binaries or package.name not in WITHOUT_WHEEL:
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
