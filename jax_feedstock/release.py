"""The release table, `recipe/releases/<version>.yaml`: which wheels make a release, and what they need."""

import io
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from packaging.utils import InvalidWheelFilename, parse_wheel_filename
from packaging.version import InvalidVersion, Version
from ruamel.yaml import YAML

from . import yamlfile
from .errors import unknown
from .layout import Feedstock
from .platforms import CUDAS, TARGETS, Accelerator, Platform

FORMAT = 1
ANY_PYTHON = "py3"
PROJECTS = ("jax", "jaxlib", *(name for cuda in CUDAS for name in (cuda.plugin, cuda.pjrt)))
BUILD_LIMIT = 50  # the gap between the ranks in recipe/accelerators.yaml

# These patterns are all that reaches conda-build, a shell or the front page from a table.
VERSION = r"\d[0-9a-z.]{0,40}(\+[0-9a-z.]{1,60})?"
WHEEL_NAME = r"\w[\w.+-]{0,240}\.whl"
SPEC = r"[a-z_][a-z0-9_.-]*( [<>=!0-9][<>=!0-9a-z.,*]*)?"

HEADER = "# Written by `python -m jax_feedstock update`. docs/releases.md describes the format.\n"


@dataclass(frozen=True)
class Wheel:
    file: str
    sha256: str


@dataclass(frozen=True, order=True)
class Slot:
    """A wheel's place in a release. `python` is a tag such as cp312, or ANY_PYTHON."""

    project: str
    platform: Platform
    python: str

    def __str__(self) -> str:
        return f"{self.project} for {self.platform}" + ("" if self.python == ANY_PYTHON else f" on {self.python}")


JAX_SLOT = Slot("jax", Platform.NOARCH, ANY_PYTHON)


def python_tag(python: str) -> str:
    return "cp" + python.replace(".", "")


def slots(platform: Platform, accelerator: Accelerator, python: str) -> list[Slot]:
    """The wheels that one working install is made of."""
    needed = [JAX_SLOT, Slot("jaxlib", platform, python_tag(python))]
    if accelerator in CUDAS:
        needed += [Slot(accelerator.plugin, platform, python_tag(python)), Slot(accelerator.pjrt, platform, ANY_PYTHON)]
    return needed


@dataclass(frozen=True)
class Release:
    version: str
    jaxlib_version: str
    build: int
    system: Mapping[Platform, str]  # the __glibc or __osx bound
    depends: Mapping[str, tuple[str, ...]]  # conda specs for jax, jaxlib, cuda12 and cuda13
    wheels: Mapping[Slot, Wheel]

    @property
    def pythons(self) -> list[str]:
        minors = {int(slot.python[3:]) for slot in self.wheels if slot.project == "jaxlib"}
        return [f"3.{minor}" for minor in sorted(minors)]

    def has(self, platform: Platform, accelerator: Accelerator, python: str) -> bool:
        return all(slot in self.wheels for slot in slots(platform, accelerator, python))


def dump(release: Release, previous: str = HEADER) -> str:
    """The table's text. Comments in `previous` survive."""
    wheels: dict[str, Any] = {}
    for slot, wheel in sorted(release.wheels.items()):
        by_python = wheels.setdefault(slot.project, {}).setdefault(str(slot.platform), {})
        by_python[slot.python] = {"file": wheel.file, "sha256": wheel.sha256}
    content = {
        "format": FORMAT,
        "jax": release.version,
        "jaxlib": release.jaxlib_version,
        "build": release.build,
        "system": {str(platform): spec for platform, spec in sorted(release.system.items())},
        "depends": {group: list(specs) for group, specs in release.depends.items()},
        "wheels": wheels,
    }
    yaml = YAML()
    yaml.width = 400
    yaml.indent(mapping=2, sequence=4, offset=2)
    document = yaml.load(previous)
    stream = io.StringIO()
    yaml.dump(_merge(document, content), stream)
    return stream.getvalue() if document else previous + stream.getvalue()


def _merge(old: Any, new: Any) -> Any:
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return old if old == new else new
    for key in set(old) - set(new):
        del old[key]
    for key, value in new.items():
        old[key] = _merge(old.get(key), value)
    return old


def load(path: Path) -> Release:
    table = yamlfile.read(
        path, f"Mend that line, restore the file from git, or delete it and run `update {path.stem}`."
    )
    stated = table.mapping().get("format")
    if stated and stated.text() != str(FORMAT):
        raise stated.fault(f"this jax-feedstock reads format {FORMAT}; format {stated.text()} needs a newer one")
    fields = table.fields("format", "jax", "jaxlib", "build", "system", "depends", "wheels")
    version, jaxlib_version = _version(fields["jax"]), _version(fields["jaxlib"])
    if version != path.stem:
        raise fields["jax"].fault(f"the table is for {version}, but the file is named for {path.stem}")
    build = int(fields["build"].text(r"\d{1,3}", "a build number"))
    if build >= BUILD_LIMIT:
        raise fields["build"].fault(f"the build number must stay below {BUILD_LIMIT}")
    system = {
        Platform(name): value.text(r"__(glibc|osx) >=\d+\.\d+", "a bound such as `__glibc >=2.27`")
        for name, value in fields["system"].fields(optional=tuple(TARGETS)).items()
    }
    depends = {
        group: tuple(item.text(SPEC, "a conda dependency such as `numpy >=2.2,<3`") for item in value.items())
        for group, value in fields["depends"].fields("jax", "jaxlib", optional=CUDAS).items()
    }
    wheels = {}
    for project, by_platform in fields["wheels"].fields("jax", "jaxlib", optional=PROJECTS[2:]).items():
        if project.startswith("jax-") and project.split("-")[1] not in depends:
            raise by_platform.fault(f"`depends` has no entry for {project.split('-')[1]}")
        platforms = (Platform.NOARCH,) if project == "jax" else tuple(system)
        tags = ANY_PYTHON if project == "jax" or project.endswith("pjrt") else r"cp3\d\d"
        for platform, by_python in by_platform.fields(optional=platforms).items():
            for python, entry in by_python.mapping(tags, "a Python tag that suits this wheel").items():
                slot = Slot(project, Platform(platform), python)
                wheels[slot] = _wheel(entry, slot, version if project == "jax" else jaxlib_version)
    if JAX_SLOT not in wheels or not any(slot.project == "jaxlib" for slot in wheels):
        raise fields["wheels"].fault("a release needs a jax wheel and a jaxlib wheel")
    return Release(version, jaxlib_version, build, system, depends, wheels)


def _version(value: yamlfile.Value) -> str:
    text = value.text(VERSION, "a version")
    try:
        return str(Version(text))
    except InvalidVersion:
        raise value.fault(f"{text!r} is not a version") from None


def _wheel(entry: yamlfile.Value, slot: Slot, version: str) -> Wheel:
    fields = entry.fields("file", "sha256")
    file = fields["file"].text(WHEEL_NAME, "a wheel's file name")
    try:
        found, found_version = slot_of(file), parse_wheel_filename(file)[1]
    except InvalidWheelFilename:
        raise fields["file"].fault(f"{file!r} is not a wheel's file name") from None
    if found != slot or found_version.public != Version(version).public:
        raise fields["file"].fault(f"{file} is not version {version} of {slot}")
    return Wheel(file, fields["sha256"].text(r"[0-9a-fA-F]{64}", "a sha256 of 64 hex digits").lower())


_PLATFORM_TAGS = {
    Platform.LINUX_64: r"(many)?linux.*_x86_64",
    Platform.LINUX_AARCH64: r"(many)?linux.*_aarch64",
    Platform.OSX_ARM64: r"macosx_.*_arm64",
    Platform.NOARCH: r"any",
}


def slot_of(file: str) -> Slot | None:
    """Where a wheel belongs, or None if the feedstock does not package it (Windows, free-threaded)."""
    project, _, _, tags = parse_wheel_filename(file)
    for tag in tags:
        if (tag.interpreter, tag.abi) == (ANY_PYTHON, "none") or re.fullmatch(r"cp3\d\d", tag.abi):
            for platform, pattern in _PLATFORM_TAGS.items():
                if re.fullmatch(pattern, tag.platform):
                    return Slot(project, platform, tag.interpreter)
    return None


def versions(feedstock: Feedstock) -> list[str]:
    """The versions that have a table, oldest first. Stray files, such as an editor's copies, are passed over."""
    found = []
    for name in feedstock.tables():
        try:
            found.append((Version(name), name))
        except InvalidVersion:
            continue
    return [name for _, name in sorted(found)]


def find(feedstock: Feedstock, version: str) -> Release:
    tables = feedstock.tables()
    if version not in tables:
        failure = unknown("release", version, versions(feedstock))
        raise type(failure)(failure.cause, f"{failure.fix}\n`update VERSION` writes the table of another release.")
    return load(tables[version])
