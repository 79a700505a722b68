"""The variant files: conda_build_config.yaml, and the configs that conda-smithy renders from it."""

import io
from dataclasses import dataclass
from pathlib import Path

from packaging.version import Version
from ruamel.yaml import YAML
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from . import release, storage, yamlfile
from .errors import InputError
from .layout import Feedstock
from .platforms import TARGETS, Accelerator, Platform


@dataclass(frozen=True)
class Config:
    name: str
    release: str
    platform: Platform
    accelerator: Accelerator
    pythons: tuple[str, ...]
    tiers: tuple[str, ...]


def python_spec(python: str) -> str:
    """The build string keeps the free-threaded Python out."""
    return (
        f"{python}.* *_cpython" if Version(python) < Version("3.13") else f"{python}.* *_{release.python_tag(python)}"
    )


def _values(file: yamlfile.Value, key: str, pattern: str, what: str) -> tuple[str, ...]:
    entries = file.mapping()
    if key not in entries:
        raise file.fault(f"{key!r} is missing")
    if not (items := entries[key].items()):
        raise entries[key].fault(f"{key!r} is empty")
    return tuple(item.text(pattern, what) for item in items)


def _read_config(path: Path) -> Config:
    file = yamlfile.read(path, "conda-smithy writes this file: run `rerender`.")
    pythons = _values(file, "python", r"3\.\d+(\.\*)?( \*_\w+)?", "a Python such as `3.13.* *_cp313`")
    return Config(
        path.stem,
        _values(file, "jax_version", release.VERSION, "a version")[0],
        Platform(_values(file, "target_platform", "|".join(TARGETS), f"one of {', '.join(TARGETS)}")[0]),
        Accelerator(_values(file, "accelerator", "|".join(Accelerator), f"one of {', '.join(Accelerator)}")[0]),
        tuple(python.split()[0].removesuffix(".*") for python in pythons),
        _values(file, "solver_tier", "base|preferred", "a tier in recipe/accelerators.yaml"),
    )


def configs(feedstock: Feedstock) -> list[Config]:
    found = [_read_config(path) for path in sorted(feedstock.ci_support.glob("[!.]*.yaml"))]
    if not found:
        raise InputError(f"{feedstock.ci_support} holds no config.", "Run `rerender`.")
    return found


def recipe_release(feedstock: Feedstock) -> str:
    """The release that is built by default. An installed tool cannot move its recipe, so it takes the newest table."""
    file = yamlfile.read(feedstock.recipe / "conda_build_config.yaml", "Mend that line, then run `rerender`.")
    pinned = _values(file, "jax_version", release.VERSION, "a version")[0]
    if feedstock.is_checkout:
        return pinned
    final = [name for name in release.versions(feedstock) if not (Version(name).local or Version(name).is_prerelease)]
    return final[-1]


def move_recipe(feedstock: Feedstock, version: str) -> None:
    path = feedstock.recipe / "conda_build_config.yaml"
    yaml = YAML()
    yaml.preserve_quotes = True
    yaml.indent(mapping=2, sequence=4, offset=2)
    document = yaml.load(path.read_text(encoding="utf-8-sig"))
    document["jax_version"][0] = DoubleQuotedScalarString(version)
    stream = io.StringIO()
    yaml.dump(document, stream)
    storage.write(path, stream.getvalue())
