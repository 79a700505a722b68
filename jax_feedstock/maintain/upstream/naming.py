"""Give a release its file in recipe/names/."""

import re

from ...core import console, storage
from ...core.model.release import JAX_SLOT
from ...core.names import Table
from ...core.places import cache
from ...core.recipe import tables
from ...core.recipe.layout import Feedstock
from ...core.wheels.wheelhouse import Wheelhouse
from . import importing, name_files

FINAL = r"\d+(\.\d+){2,3}"  # the table answers for any other release by the one that it comes from


def add(feedstock: Feedstock, version: str, wheelhouse: Wheelhouse) -> None:
    """A release with no table comes from conda-forge. Names are written once, since jax-doctor publishes them."""
    folder = feedstock.recipe / "names"
    with storage.locked(cache() / "update.lock", "the release tables"):
        if version in Table(folder).releases:
            console.say(f"{folder / version}.txt is up to date.")
            return
        release = tables.find(feedstock, version) if version in feedstock.tables() else None
        wheel = release.wheels[JAX_SLOT] if release else None
        if wheel and wheel.file.endswith(".whl") and not wheelhouse.member(wheel, "jax/__init__.py"):
            console.note(f"{wheel.file} has no package to import, so it has no names.")
            return
        with console.step(f"List the names of JAX {version}"):
            if release:
                found = importing.from_wheels(release, wheelhouse, feedstock.catalog)
            else:
                found = importing.from_forge(version, feedstock.catalog)
        console.say(f"Wrote {name_files.write(folder, version, name_files.condensed(found))}.")
        _renumber_doctor(feedstock, len(Table(folder).releases))


def _renumber_doctor(feedstock: Feedstock, releases: int) -> None:
    """jax-doctor ships the names, and a published package never changes."""
    path = feedstock.recipe / "doctor" / "package.yaml"
    storage.write(path, re.sub(r"(?m)^(version: \d+\.\d+\.)\d+", rf"\g<1>{releases}", path.read_text()))
