"""Carry an earlier environment's files over to the new one, as hard links. The earlier one is never changed."""

import os
import shutil
import sys
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path

from ...core.errors import InputError
from .installed import Installed
from .prefix import OWN


def link(source: Path, target: Path, names: Iterable[str]) -> None:
    """Those that exist. Plain strings, as there are tens of thousands."""
    folders = set()
    for name in names:
        folder, old, new = name.rpartition("/")[0], f"{source}/{name}", f"{target}/{name}"
        if folder not in folders:
            folders.add(folder)
            (target / folder).mkdir(parents=True, exist_ok=True)
        try:
            os.link(old, new, follow_symlinks=False)
        except (FileNotFoundError, FileExistsError):
            continue
        except OSError:  # a folder, another's file, or a file system with no hard links
            if Path(old).is_dir() and not Path(old).is_symlink():
                Path(new).mkdir(exist_ok=True)
            else:
                shutil.copy2(old, new, follow_symlinks=False)


def bytecode_of(prefix: Path, files: Collection[str]) -> list[str]:
    """What Python has compiled of these."""
    modules = {name.removesuffix(".py") for name in files if name.endswith(".py")}
    found = []
    for folder in {name.rpartition("/")[0] for name in modules}:
        with suppress(FileNotFoundError, NotADirectoryError):
            compiled = os.listdir(f"{prefix}/{folder}/__pycache__")  # noqa: PTH208
            found += [
                f"{folder}/__pycache__/{name}" for name in compiled if f"{folder}/{name.partition('.')[0]}" in modules
            ]
    return found


def users_files(old: Installed, stage: Path, rewritten: Collection[str]) -> None:
    """All that belongs to no package, with empty folders, and the mode and group of each folder."""
    owned, folders = set(map(os.path.normcase, (*old.files, *rewritten))), []
    for path, children, files in os.walk(old.prefix):
        if os.path.ismount(path):
            raise InputError(f"a file system is mounted on {path}.", "Nothing was changed. Unmount it for this run.")
        folder = Path(path).relative_to(old.prefix)
        start = f"{folder.as_posix()}/" if folder.parts else ""
        if not children and not files and not os.path.lexists(stage / folder):
            (stage / folder).mkdir(parents=True)
        links = [name for name in children if Path(path, name).is_symlink()]
        children[:] = [
            name
            for name in children
            if name != "__pycache__" and start + name not in (f"{OWN}/channel", f"{OWN}/from-pypi")
        ]
        names = [start + name for name in (*files, *links) if os.path.normcase(start + name) not in owned]
        for name in names:
            if os.path.lexists(stage / name) and not _are_same(old.prefix / name, stage / name):
                raise InputError(
                    f"{old.prefix / name} belongs to no package, and a package would now overwrite it.",
                    "Nothing was changed. Move that file away, and run this again.",
                )
        link(old.prefix, stage, names)
        folders.append(folder)
    for place in reversed(
        [*folders, *map(Path, rewritten)]
    ):  # a folder that may not be written to comes after its parts
        with suppress(FileNotFoundError, NotADirectoryError, PermissionError):
            before, after = (old.prefix / place).stat(), (stage / place).stat()
            if before.st_mode != after.st_mode or not place.parts:
                shutil.copystat(old.prefix / place, stage / place)
            if sys.platform != "win32" and before.st_gid != after.st_gid:
                os.chown(stage / place, -1, before.st_gid)


def _are_same(first: Path, second: Path) -> bool:
    if first.is_symlink() or second.is_symlink():
        return first.is_symlink() and second.is_symlink() and first.readlink() == second.readlink()
    return first.is_file() and second.is_file() and first.read_bytes() == second.read_bytes()
