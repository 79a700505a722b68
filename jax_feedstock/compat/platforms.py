"""The enums of 1.0.0. The tool itself reads platforms.yaml and accelerators.yaml."""

import platform
from enum import Enum

from ..support.errors import InputError


class Platform(str, Enum):
    LINUX_64 = "linux-64"
    LINUX_AARCH64 = "linux-aarch64"
    OSX_ARM64 = "osx-arm64"
    OSX_64 = "osx-64"
    WIN_64 = "win-64"
    NOARCH = "noarch"

    def __str__(self) -> str:
        return self.value

    @property
    def is_linux(self) -> bool:
        return self.value.startswith("linux")

    @classmethod
    def native(cls) -> "Platform":
        machine = (platform.system(), platform.machine())
        if machine not in _MACHINES:
            raise InputError(f"cannot build on {' '.join(machine)}.", "Build on Linux, x86_64 or aarch64.")
        return _MACHINES[machine]


_MACHINES = {
    ("Linux", "x86_64"): Platform.LINUX_64,
    ("Linux", "aarch64"): Platform.LINUX_AARCH64,
    ("Darwin", "arm64"): Platform.OSX_ARM64,
}
TARGETS = tuple(_MACHINES.values())


class Accelerator(str, Enum):
    CPU = "cpu"
    CUDA12 = "cuda12"
    CUDA13 = "cuda13"

    def __str__(self) -> str:
        return self.value

    @property
    def plugin(self) -> str:
        return f"jax-{self}-plugin"

    @property
    def pjrt(self) -> str:
        return f"jax-{self}-pjrt"


CUDAS = (Accelerator.CUDA12, Accelerator.CUDA13)
