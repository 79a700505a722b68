"""The build's parts, from when conda-build made one output at a time and siblings shared a test environment."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from ..build import conda_build, package_tests
from ..channel import solving
from ..feedstock import outputs, snapshot
from ..feedstock.layout import Feedstock
from ..feedstock.outputs import Task
from ..model.catalog import Catalog
from ..model.plan import Config, Plan
from ..model.release import Release
from .release import CATALOG

NEWEST_DRIVER = solving.NEWEST


def lacking(release: Release, config: Config) -> list[str]:
    specs = {spec for group in ("jax", "jaxlib", config.accelerator) for spec in release.depends.get(group, ())}
    (answer,) = solving.solve([solving.anywhere(("conda-forge",), config.platform, tuple(sorted(specs)), CATALOG)])
    return [answer.cause.removeprefix("nothing provides ")] if answer.problem else []


def _rendered(feedstock: Feedstock, release: Release, task: Task) -> Task:
    """A task that was made by hand does not know its packages."""
    if task.packages:
        return task
    plan = Plan(release, (replace(task.config, pythons=(task.python,)),))
    return next(each for each in outputs.tasks(feedstock, plan) if each.output.name == task.output.name)


class CondaBuild(conda_build.CondaBuild):
    def fingerprint(self, task: Task) -> str:
        return super().fingerprint(_rendered(self.feedstock, self.release, task))

    def build(self, task: Task, folder: Path) -> list[Path]:
        (made,) = self.build_together([_rendered(self.feedstock, self.release, task)], folder).values()
        return sorted(made)

    def debug(self, task: Task, folder: Path) -> str:
        return super().debug(_rendered(self.feedstock, self.release, task), folder)


@dataclass(frozen=True)
class TestRunner(package_tests.TestRunner):
    catalog: Catalog = field(default_factory=lambda: CATALOG)

    def run(self, jaxlib: Path, python: str, skip: set[Path], folder: Path) -> list[Path]:
        _, version, build = jaxlib.stem.split("-")
        pins, device = (
            [f"python={python}", f"jaxlib=={version}={build}"],
            CATALOG.accelerators[build.split("_")[0]].family.device,
        )
        forcing = [f"noarch/jax-{device}-{self.version}-*.conda", f"noarch/jaxlib-{device}-{version}-*.conda"]
        installed = [*self.test(jaxlib, pins, folder / "env"), *(max(self.channel.glob(name)) for name in forcing)]
        for path in set(installed) - skip - {jaxlib}:
            self.test(path, pins, folder / "env")
        return sorted(installed)


def files(recipe: Path, release: Release, task: Task, licence: bool = True) -> dict[str, bytes]:
    files = snapshot.files(recipe) | (snapshot.table(release) if release else {})
    return {name: data for name, data in files.items() if name != "conda_build_config.yaml"}


def variant(release: Release, task: Task) -> str:
    config, siblings = task.config, _rendered(Feedstock.find(), release, task).siblings
    tiers = "".join(f"  - {tier}\n" for tier in config.tiers)
    axes = f"accelerator:\n  - {config.accelerator}\ntarget_platform:\n  - {config.platform}\nsolver_tier:\n{tiers}"
    return axes + outputs.overrides(release, task.python, [name for name in siblings if name != task.output.name])


def write(recipe: Path, release: Release, task: Task, folder: Path) -> None:
    snapshot.write(files(recipe, release, task) | {"conda_build_config.yaml": variant(release, task).encode()}, folder)
