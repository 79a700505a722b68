"""Make a release table from upstream's wheels on the package index, or from the user's own."""

import hashlib
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from packaging.specifiers import SpecifierSet
from packaging.utils import InvalidWheelFilename, parse_wheel_filename
from packaging.version import InvalidVersion, Version

from . import binaries, elf, storage, wheel_file
from .dependencies import NameMap, applicable, conda_bounds
from .errors import InputError, NetworkError
from .package_index import Listing, PackageIndex
from .platforms import CUDAS, Platform
from .release import ANY_PYTHON, JAX_SLOT, PROJECTS, WHEEL_NAME, Release, Slot, Wheel, slot_of
from .wheelhouse import Wheelhouse

LEGACY_GLIBC = {"manylinux1": "2.5", "manylinux2010": "2.12", "manylinux2014": "2.17"}
OLDEST_GLIBC = Version("2.17")  # conda-forge's own floor


@dataclass(frozen=True)
class Upstream:
    index: PackageIndex
    wheelhouse: Wheelhouse

    def listings(self, project: str, yanked: bool = False) -> dict[Version, dict[Slot, Listing]]:
        found: dict[Version, dict[Slot, Listing]] = {}
        for listing in sorted(self.index.wheels(project), key=lambda listing: listing.file):
            try:
                slot, version = slot_of(listing.file), parse_wheel_filename(listing.file)[1]
            except (InvalidWheelFilename, InvalidVersion):
                continue
            if slot and slot.project == project and listing.yanked == yanked:
                found.setdefault(version, {})[slot] = listing
        return found

    def newest(self) -> Version:
        finals = [version for version in self.listings("jax") if not version.is_prerelease]
        if not finals:
            raise NetworkError("the package index lists no release of jax (HTTP 404).", "Check `pip config list`.")
        return max(finals)

    def jax_wheel(self, version: Version) -> Wheel:
        offered = self.listings("jax")
        if version in offered:
            return self._pin(offered[version][JAX_SLOT])
        self.newest()
        state = "was yanked by upstream" if version in self.listings("jax", yanked=True) else "is not on the index"
        raise InputError(f"jax {version} {state}.", f"The newest are: {', '.join(map(str, sorted(offered)[-12:]))}.")

    def pin(self, version: Version, names: NameMap, known: Release | None) -> Release:
        """`known` is the existing table. Its wheels stay, even those that the index has dropped."""
        if known:
            self.check_hashes(known)
        jax = known.wheels[JAX_SLOT] if known else self.jax_wheel(version)
        jaxlib_version = Version(known.jaxlib_version) if known else self._jaxlib_for(version, jax)
        wheels = {JAX_SLOT: jax} | dict(known.wheels if known else {})
        for project in PROJECTS[1:]:
            for slot, listing in self.listings(project).get(jaxlib_version, {}).items():
                wheels[slot] = wheels.get(slot) or self._pin(listing)
        release = assemble(str(version), str(jaxlib_version), wheels, self.wheelhouse.get, names)
        return replace(release, build=known.build) if known else release

    def check_hashes(self, known: Release) -> None:
        listed = {listing.file: listing.sha256 for project in PROJECTS for listing in self.index.wheels(project)}
        for wheel in known.wheels.values():
            if listed.get(wheel.file) not in (None, wheel.sha256):
                raise InputError(
                    f"{wheel.file} is pinned to sha256 {wheel.sha256}, but the index now says {listed[wheel.file]}.",
                    "A released file never changes: check the table against git, and the mirror against another.",
                )

    def _pin(self, listing: Listing) -> Wheel:
        return Wheel(listing.file, listing.sha256 or storage.sha256(self.wheelhouse.download(listing, None)))

    def _jaxlib_for(self, version: Version, jax: Wheel) -> Version:
        allowed = jaxlib_range(self.wheelhouse.get(jax))
        fitting = list(allowed.filter(self.listings("jaxlib"), prereleases=version.is_prerelease))
        if not fitting:
            raise NetworkError(
                f"jax {version} needs jaxlib{allowed}, which is not on the index yet.",
                "Run this again when upstream has finished uploading.",
            )
        return max(fitting)


def jaxlib_range(jax: Path) -> SpecifierSet:
    needs = wheel_file.metadata(jax).requirements
    return next((need.specifier for need in needs if need.name == "jaxlib" and not need.marker), SpecifierSet())


def missing_wheels(release: Release, before: Release | None) -> list[str]:
    """Signs of a partial upload: a wheel whose partner is absent, or one that the release before had."""
    expected = set()
    for slot in release.wheels:
        for cuda in CUDAS:
            if slot.project in (cuda.plugin, cuda.pjrt):
                cpus = [
                    other for other in release.wheels if (other.project, other.platform) == ("jaxlib", slot.platform)
                ]
                expected |= {Slot(cuda.pjrt, slot.platform, ANY_PYTHON)}
                expected |= {replace(other, project=cuda.plugin) for other in cpus}
            if slot.project == cuda.plugin:
                expected.add(replace(slot, project="jaxlib"))
    if before:
        floor = next(spec for spec in release.depends["jax"] if spec.startswith("python "))
        supported = SpecifierSet(floor.removeprefix("python "))
        expected |= {slot for slot in before.wheels if slot.python == ANY_PYTHON or f"3.{slot.python[3:]}" in supported}
    return [str(slot) for slot in sorted(expected - set(release.wheels))]


def pin_own(folder: Path, label: str | None, upstream: Upstream, names: NameMap) -> Release:
    """A release named VERSION+LABEL. If the folder has no jax wheel, upstream's is taken."""
    files = _own_files(folder)
    versions = {parse_wheel_filename(path.name)[1].public for slot, path in files.items() if slot != JAX_SLOT}
    if len(versions) != 1 or not any(slot.project == "jaxlib" for slot in files):
        raise InputError(
            f"{folder} must hold a jaxlib wheel, and plugin and PJRT wheels only of the same version.",
            f"It has: {', '.join(path.name for path in files.values()) or 'no JAX wheel'}.",
        )
    jaxlib_version = versions.pop()
    wheels = {slot: upstream.wheelhouse.add(path) for slot, path in files.items()}
    wheels[JAX_SLOT] = wheels.get(JAX_SLOT) or upstream.jax_wheel(Version(Version(jaxlib_version).base_version))
    allowed = jaxlib_range(upstream.wheelhouse.get(wheels[JAX_SLOT]))
    if not allowed.contains(jaxlib_version, prereleases=True):
        raise InputError(
            f"{wheels[JAX_SLOT].file} needs jaxlib{allowed}, not {jaxlib_version}.",
            f"Put the jax wheel from the same source tree in {folder}.",
        )
    hashes = "".join(sorted(wheel.sha256 for wheel in wheels.values()))
    label = label or "local.h" + hashlib.sha256(hashes.encode()).hexdigest()[:7]
    if not re.fullmatch(r"[a-z][a-z0-9]{0,19}(\.[a-z][a-z0-9]{0,19})?", label):
        raise InputError(f"{label!r} cannot be a label.", "Use lower-case letters and digits, such as `orin`.")
    version = parse_wheel_filename(wheels[JAX_SLOT].file)[1].public
    release = assemble(f"{version}+{label}", f"{jaxlib_version}+{label}", wheels, upstream.wheelhouse.get, names)
    if missing := missing_wheels(release, None):
        raise InputError(f"{folder} lacks {', '.join(missing)}.", "Add the wheels, and run this again.")
    # A tag such as linux_aarch64 promises nothing, so read the floor from the binaries.
    system = dict(release.system)
    for platform in filter(lambda platform: platform.is_linux, system):
        paths = [path for slot, path in files.items() if slot.platform == platform]
        found = [binary for path in paths for binary in binaries.in_wheel(path).values()]
        needs = [binary.newest("GLIBC") for binary in found if isinstance(binary, elf.Binary)]
        system[platform] = f"__glibc >={max([OLDEST_GLIBC, *filter(None, needs)])}"
    return replace(release, system=system)


def _own_files(folder: Path) -> dict[Slot, Path]:
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder.", "Give --wheels the folder that holds your wheels.")
    files: dict[Slot, Path] = {}
    for path in sorted(folder.glob("jax*.whl")):
        try:
            slot = slot_of(path.name) if re.fullmatch(WHEEL_NAME, path.name, flags=re.ASCII) else None
        except (InvalidWheelFilename, InvalidVersion):
            slot = None
        if not slot:
            raise InputError(f"{path.name!r} is not a wheel that the feedstock packages.", "Move it out of the folder.")
        if slot in files:
            raise InputError(f"{files[slot].name} and {path.name} are both {slot}.", "Keep one of them.")
        if slot.project in PROJECTS:
            wheel_file.metadata(path)
            files[slot] = path
    return files


def assemble(
    version: str, jaxlib_version: str, wheels: Mapping[Slot, Wheel], get: Callable[[Wheel], Path], names: NameMap
) -> Release:
    """Add the dependencies and system floors that the wheels declare. One wheel speaks for each project."""
    platforms = {slot.platform for slot in wheels if slot.project == "jaxlib"}
    wheels = {slot: wheel for slot, wheel in wheels.items() if slot.platform in {Platform.NOARCH, *platforms}}
    release = Release(version, jaxlib_version, 0, {}, {}, wheels)
    depends = {}
    for group, project in {"jax": "jax", "jaxlib": "jaxlib", **{str(cuda): cuda.plugin for cuda in CUDAS}}.items():
        if own := sorted(slot for slot in wheels if slot.project == project):
            wheel = wheels[own[0]]
            metadata = wheel_file.metadata(get(wheel))
            needs = applicable(metadata.requirements, release.pythons, "with-cuda" if group in CUDAS else "")
            depends[group] = names.translate(needs, wheel.file)
            if group == "jax":
                python = ",".join(conda_bounds(metadata.python)) or f">={release.pythons[0]}"
                depends[group] = (f"python {python}", *depends[group])
    system = {
        platform: _system_floor(platform, [wheel.file for slot, wheel in wheels.items() if slot.platform == platform])
        for platform in platforms
    }
    return replace(release, depends=depends, system=system)


def _system_floor(platform: Platform, files: Iterable[str]) -> str:
    floors = [OLDEST_GLIBC] if platform.is_linux else []
    for file in files:
        tags = [tag.platform for tag in parse_wheel_filename(file)[3]]
        promised = [
            LEGACY_GLIBC.get(tag.split("_")[0]) or ".".join(re.findall(r"_(\d+)(?=_)", tag)[:2]) for tag in tags
        ]
        floors += sorted(map(Version, filter(None, promised)))[:1]
    return f"{'__glibc' if platform.is_linux else '__osx'} >={max(floors)}"
