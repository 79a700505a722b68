"""A release: which wheels make it, and what they need."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from packaging.utils import parse_sdist_filename, parse_wheel_filename
from packaging.version import Version

from .accelerator import Accelerator
from .platform import NOARCH
from .python import ANY_PYTHON, Python

BUILD_LIMIT = 50  # the gap between the ranks in recipe/accelerators.yaml
CORE = "jaxlib-core"  # the package that holds the jaxlib wheel; every other wheel's has its project's name
DOCTOR = "jax-doctor"  # the one package that belongs to no release

# With provider.SPEC, these patterns are all that reaches conda-build, a shell or the front page from a table.
VERSION = r"\d[0-9a-z.]{0,40}(\+[0-9a-z.]{1,60})?"
WHEEL_NAME = r"(\w[\w.+-]{0,240}\.whl|jax-\d[\d.]{0,20}\.tar\.gz)"
SOURCE_SUFFIX = ".tar.gz"  # the oldest `jax` releases have no wheel, so their source archive stands in


def parse_file_name(file: str) -> tuple[str, Version]:
    """The project and its version. Raises ValueError."""
    return parse_sdist_filename(file) if file.endswith(SOURCE_SUFFIX) else parse_wheel_filename(file)[:2]


@dataclass(frozen=True)
class Wheel:
    file: str
    sha256: str


@dataclass(frozen=True, order=True)
class Slot:
    """A wheel's place in a release. `python` is a tag such as cp312, or ANY_PYTHON."""

    project: str
    platform: str
    python: str

    def __str__(self) -> str:
        return f"{self.project} for {self.platform}" + ("" if self.python == ANY_PYTHON else f" on {self.python}")


JAX_SLOT = Slot("jax", NOARCH, ANY_PYTHON)


def slots(platform: str, accelerator: Accelerator, python: Python) -> list[Slot]:
    """The wheels that one working install is made of."""
    needed = [JAX_SLOT, Slot("jaxlib", platform, python.tag)]
    if plugin := accelerator.plugin:
        needed += [Slot(plugin.kernels, platform, python.tag), Slot(plugin.pjrt, platform, ANY_PYTHON)]
    if addon := accelerator.addon:
        needed.append(Slot(addon.project, platform, python.tag))
    return needed


@dataclass(frozen=True)
class Release:
    version: str
    jaxlib_version: str
    build: int
    system: Mapping[str, str]  # the bound on each platform's virtual package
    depends: Mapping[str, tuple[str, ...]]  # conda specs for jax, jaxlib, each accelerator and addon, and one platform
    wheels: Mapping[Slot, Wheel]
    addons: Mapping[str, str] = field(default_factory=dict)  # the version of each, by project

    @property
    def versions(self) -> set[str]:
        """Those of its packages."""
        return {self.version, self.jaxlib_version, *self.addons.values()}

    @property
    def pythons(self) -> list[Python]:
        found = {Python.from_tag(slot.python) for slot in self.wheels if slot.project == "jaxlib"}
        return sorted(found, key=lambda python: python.order)

    def pythons_for(self, platform: str, accelerator: Accelerator) -> list[Python]:
        return [python for python in self.pythons if set(slots(platform, accelerator, python)) <= set(self.wheels)]
