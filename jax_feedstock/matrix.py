"""From the user's choices to the list of outputs to build."""

from argparse import Namespace
from collections.abc import Iterable
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase

from packaging.version import Version

from . import release as tables
from . import variants
from .errors import InputError, unknown
from .layout import Feedstock
from .platforms import CUDAS, TARGETS, Accelerator, Platform
from .release import JAX_SLOT, Release, Slot, Wheel
from .variants import Config


@dataclass(frozen=True)
class Selection:
    configs: tuple[str, ...] = ()
    pattern: str | None = None
    platforms: tuple[str, ...] = ()
    accelerators: tuple[str, ...] = ()
    pythons: tuple[str, ...] = ()
    release: str | None = None
    everything: bool = False

    @classmethod
    def from_options(cls, options: Namespace) -> "Selection":
        def listed(values: list[str] | None) -> tuple[str, ...]:
            return tuple(dict.fromkeys(part.strip() for value in values or () for part in value.split(",")))

        return cls(
            tuple(name.rpartition("/")[2].removesuffix(".yaml") for name in options.configs),
            options.filter,
            listed(options.platform),
            listed(options.accelerator),
            listed(options.python),
            options.release,
            options.all,
        )


@dataclass(frozen=True)
class Output:
    """One output of meta.yaml, for one Python if it has them. Configs that share it give equal Outputs."""

    name: str
    subdir: Platform
    python: str | None = None
    accelerator: Accelerator | None = None  # only for `jaxlib`, whose name does not tell

    @property
    def has_own_version(self) -> bool:
        return self.name == "jax-doctor"

    def __str__(self) -> str:
        return " ".join(filter(None, (self.name, self.accelerator, self.python and f"py{self.python}", self.subdir)))


@dataclass(frozen=True)
class Task:
    output: Output
    config: Config
    slots: tuple[Slot, ...]  # the wheels that it repackages


@dataclass(frozen=True)
class Plan:
    release: Release
    configs: tuple[Config, ...]  # each narrowed to the chosen Pythons

    @property
    def tasks(self) -> list[Task]:
        """Each output once, the slow ones first, and those that depend on others last."""
        tasks = {task.output: task for config in reversed(self.configs) for task in _tasks(config)}
        order = ("pjrt", "core", "plugin", "doctor", "jaxlib", "jax", "cpu", "gpu")
        return sorted(tasks.values(), key=lambda task: (order.index(task.output.name.split("-")[-1]), str(task.output)))

    def wheels(self, tasks: Iterable[Task]) -> list[Wheel]:
        slots = {slot for task in tasks for slot in (*task.slots, *licence_slots(task))}
        return [self.release.wheels[slot] for slot in sorted(slots)]


def licence_slots(task: Task) -> tuple[Slot, ...]:
    """The CUDA outputs take their licence from a jaxlib wheel."""
    if not task.output.name.endswith(("-pjrt", "-plugin")):
        return ()
    return (Slot("jaxlib", task.config.platform, tables.python_tag(task.output.python or task.config.pythons[0])),)


def _tasks(config: Config) -> list[Task]:
    platform, accelerator = config.platform, config.accelerator
    device = "gpu" if accelerator in CUDAS else "cpu"
    tasks = [
        Task(Output("jax", Platform.NOARCH), config, (JAX_SLOT,)),
        Task(Output("jaxlib", platform, accelerator=accelerator), config, ()),
        *(
            Task(Output(name, Platform.NOARCH), config, ())
            for name in ("jax-doctor", f"jax-{device}", f"jaxlib-{device}")
        ),
    ]
    for python in config.pythons:
        _, core, *cuda = tables.slots(platform, accelerator, python)
        tasks.append(Task(Output("jaxlib-core", platform, python), config, (core,)))
        if cuda:
            tasks.append(Task(Output(accelerator.plugin, platform, python), config, tuple(cuda)))
            tasks.append(Task(Output(accelerator.pjrt, platform), config, (cuda[1],)))
    return tasks


def plan(feedstock: Feedstock, selection: Selection) -> Plan:
    """What the user names must have wheels. What they leave open is narrowed to what has."""
    configs = variants.configs(feedstock)
    release = tables.find(feedstock, selection.release or variants.recipe_release(feedstock))
    for kind, given, valid in (
        ("config", selection.configs, [config.name for config in configs]),
        ("platform", selection.platforms, list(TARGETS)),
        ("accelerator", selection.accelerators, list(Accelerator)),
        (f"Python for JAX {release.version}:", selection.pythons, release.pythons),
    ):
        for value in given:
            if value not in valid:
                raise unknown(kind, value, valid)

    wide = selection.everything or selection.configs or selection.pattern
    platforms = selection.platforms or (TARGETS if wide else (Platform.native(),))
    candidates = [
        config
        for config in configs
        if config.platform in platforms
        and config.name in (selection.configs or (config.name,))
        and config.accelerator in (selection.accelerators or Accelerator)
        and fnmatchcase(config.name, selection.pattern or "*")
    ]
    if selection.pattern and not candidates:
        raise unknown("config pattern", selection.pattern, [config.name for config in configs])
    narrowed = [replace(config, pythons=_pythons(config, release, selection)) for config in candidates]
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
            for config in configs
            if (
                pythons := [
                    python for python in release.pythons if release.has(config.platform, config.accelerator, python)
                ]
            )
        ]
        raise InputError(f"JAX {release.version} has no wheels for {' '.join(words)}.", f"It has:{''.join(offered)}")
    return Plan(release, chosen)


def _pythons(config: Config, release: Release, selection: Selection) -> tuple[str, ...]:
    """An old release keeps the Pythons that the feedstock has dropped. Newer ones than it lists must be asked for."""
    usable = [python for python in release.pythons if release.has(config.platform, config.accelerator, python)]
    if selection.pythons:
        return tuple(python for python in usable if python in selection.pythons)
    newest = max(map(Version, config.pythons))
    return tuple([python for python in usable if Version(python) <= newest] or usable)
