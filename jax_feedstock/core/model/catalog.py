"""The recipe's files of facts, checked against each other."""

import platform as this_machine
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain, pairwise
from pathlib import Path

from packaging.utils import parse_wheel_filename

from .. import yamlfile
from ..errors import InputError
from . import gpu_limit, python
from .accelerator import NAME, PROJECT, Accelerator, Addon
from .platform import NOARCH, Platform
from .provider import A_SPEC, SPEC, Provider
from .python import ANY_PYTHON
from .release import BUILD_LIMIT, CORE, DOCTOR, JAX_SLOT, SOURCE_SUFFIX, Slot, parse_file_name

FILES = ("platforms.yaml", "accelerators.yaml", "dependencies.yaml", "gpus.yaml")


@dataclass(frozen=True)
class Catalog:
    platforms: Mapping[str, Platform]
    accelerators: Mapping[str, Accelerator]
    dependencies: Mapping[str, tuple[Provider, ...]]  # by the name in a wheel's requirements
    gpus: Mapping[str, gpu_limit.GpuLimit] = field(default_factory=dict)

    @staticmethod
    def load(recipe: Path) -> "Catalog":
        return _load(recipe, tuple((recipe / name).read_bytes() for name in FILES))

    @property
    def subdirs(self) -> tuple[str, ...]:
        """The folders of a channel. noarch comes last."""
        return (*self.platforms, NOARCH)

    @property
    def projects(self) -> tuple[str, ...]:
        """Upstream's projects that are packaged."""
        return ("jax", "jaxlib", *(name for accelerator in self.accelerators.values() for name in accelerator.projects))

    @property
    def packages(self) -> set[str]:
        """The names that the channel has, and that it therefore hides of conda-forge's."""
        devices = {accelerator.family.device for accelerator in self.accelerators.values()}
        return {*self.projects, CORE, DOCTOR, *(f"{name}-{device}" for name in ("jax", "jaxlib") for device in devices)}

    @property
    def addons(self) -> dict[str, Addon]:
        """By accelerator."""
        return {name: accelerator.addon for name, accelerator in self.accelerators.items() if accelerator.addon}

    @property
    def stopgaps(self) -> dict[str, str]:
        """The project of each conda package that is made here while conda-forge lacks it."""
        return {
            provider.name: project
            for project, providers in self.dependencies.items()
            for provider in providers
            if provider.has_stopgap
        }

    def addon_of(self, project: str) -> Addon | None:
        return next((addon for addon in self.addons.values() if addon.project == project), None)

    @property
    def drivers(self) -> list[str]:
        """The virtual packages that stand for accelerators."""
        return sorted(
            {driver.name for accelerator in self.accelerators.values() for driver in accelerator.family.drivers}
        )

    def libraries(self, jaxlib_version: str) -> list[Provider]:
        """What one release may take from conda-forge."""
        return [provider for provider in chain(*self.dependencies.values()) if provider.serves(jaxlib_version)]

    def providers(self, platform: Platform, jaxlib_version: str) -> list[Provider]:
        """Everything that a binary of this platform and release may link to."""
        drivers = [driver for accelerator in self.accelerators.values() for driver in accelerator.family.drivers]
        return [platform.system, *platform.runtime, *drivers, *self.libraries(jaxlib_version)]

    def accelerator_of(self, project: str) -> Accelerator | None:
        return next(
            (accelerator for accelerator in self.accelerators.values() if project in accelerator.projects), None
        )

    def native(self) -> str:
        machine = {"platform_system": this_machine.system(), "platform_machine": this_machine.machine()}
        for platform in self.platforms.values():
            if machine.items() <= platform.markers.items():
                return platform.name
        raise InputError(
            f"JAX has no build for {' '.join(machine.values())}.", f"Use one of {', '.join(self.platforms)}."
        )

    def slot_of(self, file: str) -> Slot | None:
        """Where a wheel belongs, or None if the feedstock does not package its platform or Python."""
        if file.endswith(SOURCE_SUFFIX):
            return JAX_SLOT if parse_file_name(file)[0] == "jax" else None
        project, _, _, tags = parse_wheel_filename(file)
        for tag in tags:
            is_for_any = (tag.interpreter, tag.abi) == (ANY_PYTHON, "none")
            if is_for_any or re.fullmatch(python.TAG, tag.abi):
                takers = (platform.name for platform in self.platforms.values() if platform.takes(tag.platform))
                subdir = NOARCH if tag.platform == "any" else next(takers, None)
                if subdir:
                    return Slot(project, subdir, ANY_PYTHON if is_for_any else tag.abi)
        return None


@lru_cache(maxsize=8)
def _load(recipe: Path, _contents: tuple[bytes, ...]) -> Catalog:
    platforms, accelerators, dependencies, gpus = (
        yamlfile.read(recipe / name, "Mend that line; the head of the file explains each key.") for name in FILES
    )
    entries = accelerators.mapping(NAME, "an accelerator's name, such as `cuda12`")
    limits = {name: gpu_limit.parse(row) for name, row in gpus.mapping(NAME, "a word in lower case").items()}
    catalog = Catalog(
        {
            name: Platform.parse(name, entry)
            for name, entry in platforms.mapping(r"[a-z]+-[a-z0-9]+", "a platform such as `linux-64`").items()
        },
        {name: Accelerator.parse(name, entry, limits, platforms.mapping()) for name, entry in entries.items()},
        {
            name: tuple(
                Provider.parse(item) if item.is_mapping else Provider(item.text(SPEC, A_SPEC)) for item in entry.items()
            )
            for name, entry in dependencies.mapping(PROJECT, "a project's name, in lower case and with hyphens").items()
        },
        limits,
    )
    ranks = sorted(
        (rank, accelerator.name) for accelerator in catalog.accelerators.values() for rank in accelerator.ranks.values()
    )
    for (low, _), (high, name) in pairwise(ranks):
        if high - low < BUILD_LIMIT:
            raise entries[name].fault(f"the ranks {low} and {high} must be {BUILD_LIMIT} or more apart")
    for name in catalog.addons:
        plain = [
            other for other, accelerator in catalog.accelerators.items() if accelerator.ranks and not accelerator.plugin
        ]
        entries[name].mapping()["addon"].mapping()["to"].choice(plain)
    for name, project in catalog.stopgaps.items():
        if name.replace("_", "-") != project:
            raise dependencies.mapping()[project].fault(
                f"a stopgap needs one name on both sides, and {name} is another"
            )
    for project in catalog.projects:
        if catalog.projects.count(project) > 1:
            raise accelerators.fault(f"{project!r} is named twice")
    return catalog
