"""Tell which lock belongs to a project's file. A folder's first is jax.lock, and any other file's is jax.NAME.lock."""

import os
import re
from pathlib import Path

from ...core import console
from ...core.errors import InputError
from ..project.names import MANIFESTS, NAMES
from . import text
from .model import Lock

NAME = "jax.lock"


def find(place: Path) -> tuple[Path, Path, Lock | None]:
    """What to read, where its lock is or would be, and that lock. `place` is a file, a folder or a lock."""
    place = Path(os.path.normpath(place))
    if place.is_dir() or re.fullmatch(r"jax\.(.+\.)?lock", place.name):
        path = place / NAME if place.is_dir() else place
        if not path.exists():
            if not place.is_dir():
                raise InputError(f"there is no {path}.", "Give a project's file, or its folder.")
            return place, path, None
        lock = text.read(path)
        file = path.with_name(lock.file)
        if not file.is_file():  # it has been renamed, or the project has only its code
            return path.parent, path, lock
        console.say(f"Reading {file}, which {path.name} is for.")
        return file, path, lock
    names = [place.name, *MANIFESTS.get(place.name, ())]
    own = [place.with_name(f"jax.{name}.lock") for name in names]
    for path in filter(Path.exists, own):
        return place, path, text.read(path)
    path = place.with_name(NAME)
    if not path.exists():
        is_code = place.suffix in (".py", ".ipynb", "") and place.name not in NAMES
        has_project = any(place.with_name(name).exists() for name in NAMES)
        return place, own[0] if is_code and has_project else path, None
    lock = text.read(path)
    is_renamed = place.name in NAMES and not path.with_name(lock.file).exists()
    return (place, path, lock) if lock.file in names or is_renamed else (place, own[0], None)
