"""From the user's choices to the configs to build."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase

from ..support.errors import InputError, unknown
from .catalog import Catalog
from .python import Python
from .release import Release, Wheel, slots


@dataclass(frozen=True)
class Config:
    """One file of .ci_support/."""

    name: str
    release: str
    platform: str
    accelerator: str
    pythons: tuple[Python, ...]
    tiers: tuple[str, ...]


@dataclass(frozen=True)
class Selection:
    configs: tuple[str, ...] = ()
    pattern: str | None = None
    platforms: tuple[str, ...] = ()
    accelerators: tuple[str, ...] = ()
    pythons: tuple[str, ...] = ()
    release: str | None = None
    everything: bool = False


@dataclass(frozen=True)
class Plan:
    release: Release
    configs: tuple[Config, ...]  # each narrowed to the chosen Pythons

    def all_wheels(self, catalog: Catalog) -> list[Wheel]:
        needed = {
            slot
            for config in self.configs
            for python in config.pythons
            for slot in slots(config.platform, catalog.accelerators[config.accelerator], python)
        }
        return [self.release.wheels[slot] for slot in sorted(needed)]


def choose(catalog: Catalog, configs: Sequence[Config], release: Release, selection: Selection) -> Plan:
    """What the user names must have wheels. What they leave open is narrowed to what has."""
    for kind, given, valid in (
        ("config", selection.configs, [config.name for config in configs]),
        ("platform", selection.platforms, list(catalog.platforms)),
        ("accelerator", selection.accelerators, list(catalog.accelerators)),
        (f"Python for JAX {release.version}:", selection.pythons, release.pythons),
    ):
        for value in given:
            if value not in valid:
                raise unknown(kind, value, valid)

    wide = selection.everything or selection.configs or selection.pattern
    platforms = selection.platforms or (tuple(catalog.platforms) if wide else (catalog.native(),))
    candidates = [
        config
        for config in configs
        if config.platform in platforms
        and config.name in (selection.configs or (config.name,))
        and config.accelerator in (selection.accelerators or catalog.accelerators)
        and fnmatchcase(config.name, selection.pattern or "*")
    ]
    if selection.pattern and not candidates:
        raise unknown("config pattern", selection.pattern, [config.name for config in configs])
    usable = {
        config: release.pythons_for(config.platform, catalog.accelerators[config.accelerator]) for config in configs
    }
    narrowed = [replace(config, pythons=_pythons(config, usable[config], selection)) for config in candidates]
    chosen = tuple(config for config in narrowed if config.pythons)

    asked = [
        *(name for name in selection.configs if name not in {config.name for config in chosen}),
        *(name for name in selection.platforms if name not in {config.platform for config in chosen}),
        *(name for name in selection.accelerators if name not in {config.accelerator for config in chosen}),
        *(name for name in selection.pythons if not any(name in config.pythons for config in chosen)),
    ]
    if asked or not chosen:
        words = (*selection.configs, *(() if wide else platforms), *selection.accelerators, *selection.pythons)
        offered = [
            f"\n  {config.platform} {config.accelerator}: Python {', '.join(pythons)}"
            for config, pythons in usable.items()
            if pythons
        ]
        raise InputError(f"JAX {release.version} has no wheels for {' '.join(words)}.", f"It has:{''.join(offered)}")
    return Plan(release, chosen)


def _pythons(config: Config, usable: list[Python], selection: Selection) -> tuple[Python, ...]:
    """An old release keeps the Pythons that the feedstock has dropped. Newer ones than it lists must be asked for."""
    if selection.pythons:
        return tuple(python for python in usable if python in selection.pythons)
    newest = max(python.order for python in config.pythons)
    return tuple([python for python in usable if python.order <= newest] or usable)
