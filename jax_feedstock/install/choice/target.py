"""The Python and the machine that PyPI's packages are chosen for. Neither need be at hand."""

from dataclasses import dataclass
from functools import cached_property

from packaging import tags
from packaging.utils import parse_wheel_filename

from ...core.channel.machines import Machine
from ...core.model.platform import Platform
from ...core.model.python import Python
from ..pins import File, Pin, name_of

TRIPLES = {"Linux": "{}-manylinux_2_{}", "Darwin": "{}-apple-darwin", "Windows": "{}-pc-windows-msvc"}
UVS_GLIBCS = (17, 28, *range(31, 41))  # the minor versions that uv can resolve for
OLD_NAMES = {17: "manylinux2014", 12: "manylinux2010", 5: "manylinux1"}


@dataclass(frozen=True)
class Target:
    python: Python
    version: str  # with its patch
    platform: Platform
    machine: Machine

    @cached_property
    def markers(self) -> dict[str, str]:
        return {
            **self.platform.markers,
            "python_version": str(self.python.ordinary),
            "python_full_version": self.version,
            "implementation_version": self.version,
            "implementation_name": "cpython",
            "platform_python_implementation": "CPython",
        }

    @property
    def _glibc(self) -> int:
        return int((self.machine.version("__glibc") or "2.17").split(".")[1])

    @property
    def uv_options(self) -> list[str]:
        cpu = self.markers["platform_machine"].replace("arm64", "aarch64").replace("AMD64", "x86_64")
        glibc = max((minor for minor in UVS_GLIBCS if minor <= self._glibc), default=UVS_GLIBCS[0])
        triple = TRIPLES[self.markers["platform_system"]].format(cpu, glibc)
        return [f"--python-version={self.version}", f"--python-platform={triple}"]

    @cached_property
    def _ranks(self) -> dict[tags.Tag, int]:
        """Each wheel tag that suits it, the best first."""
        system, cpu = self.markers["platform_system"], self.markers["platform_machine"]
        if system == "Darwin":
            platforms = list(tags.mac_platforms((int(self.machine.version("__osx").split(".")[0]), 0), cpu))
        elif system == "Windows":
            platforms = [f"win_{cpu.lower()}"]
        else:
            names = ((f"manylinux_2_{minor}", OLD_NAMES.get(minor)) for minor in range(self._glibc, 4, -1))
            platforms = [*(f"{name}_{cpu}" for pair in names for name in pair if name), f"linux_{cpu}"]
        version = (3, self.python.minor)
        ordered = [
            *tags.cpython_tags(version, [self.python.abi], platforms),
            *tags.compatible_tags(version, self.python.ordinary.tag, platforms),
        ]
        return {tag: rank for rank, tag in enumerate(ordered)}

    def _rank(self, wheel: File) -> int | None:
        offered = parse_wheel_filename(name_of(wheel))[3]
        return min((self._ranks[tag] for tag in offered if tag in self._ranks), default=None)

    def fitting(self, pin: Pin) -> Pin:
        """With only the best of its wheels, if any suits."""
        wheels = [file for file in pin.files if name_of(file).endswith(".whl")]
        suitable = [wheel for wheel in wheels if self._rank(wheel) is not None]
        best = sorted(suitable, key=lambda wheel: self._rank(wheel) or 0)[:1]
        return pin.with_files([*best, *(file for file in pin.files if file not in wheels)])
