"""Make one of the recipe's packages straight from its wheels, as a folder that a client can link from.

The recipe's own script does the work, as it does under conda-build. Nothing is stripped, compiled or compressed.
"""

import base64
import csv
import errno
import json
import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from .. import storage
from ..errors import ToolError
from ..places import program
from ..processes import TEXT
from .sources import RecipePackage


def repack(package: RecipePackage, recipe: Path, wheels: Sequence[Path], folder: Path) -> None:
    if package.script:
        _run_script(package, recipe, wheels, folder)
    _write_info(package, folder)


def _run_script(package: RecipePackage, recipe: Path, wheels: Sequence[Path], folder: Path) -> None:
    work = storage.fresh_folder(folder / "info")  # in the package, so that a killed run leaves nothing elsewhere
    for wheel in wheels:
        storage.link_or_copy(wheel.resolve(), work / wheel.name)
    variables = os.environ | {
        "PREFIX": str(folder),
        "SRC_DIR": str(work),
        "PKG_NAME": package.record["name"],
        "recipe_revision": str(package.revision),
        "JAX_WHEELHOUSE": str(work),
        "JAX_INSTALL_ONLY": "1",
    }
    if package.wheels and package.record["subdir"].startswith("linux"):
        variables["PATH"] = str(Path(program("patchelf")).parent)  # the one that came with this tool
    script, *arguments = package.script
    command = [sys.executable, "-B", "-Xutf8", str(recipe / "scripts" / script), *arguments]
    done = subprocess.run(command, env=variables, stdin=subprocess.DEVNULL, capture_output=True, **TEXT)
    if done.returncode:
        for number in (errno.ENOSPC, errno.EDQUOT):
            if os.strerror(number) in done.stderr:
                raise OSError(number, os.strerror(number), str(folder.parent))
        cause = done.stderr.strip().rpartition("\n")[2].removeprefix("error: ") or f"exit status {done.returncode}"
        raise ToolError(f"{package.file} could not be made: {cause}", "Choose another release, or mend the recipe.")


def _write_info(package: RecipePackage, folder: Path) -> None:
    """What conda-build would write of it, as far as a client reads it."""
    info = storage.fresh_folder(folder / "info")
    files: dict[str, Any] = {
        "paths": {"paths": _paths(folder), "paths_version": 1},
        "index": package.record,
        "about": {"made_by": package.record["made_by"], "identifiers": package.pins},
    }
    if package.record.get("noarch") == "python":
        noarch = {"type": "python", "entry_points": package.entry_points}
        files["link"] = {"noarch": noarch, "package_metadata_version": 1}
    for name, content in files.items():
        (info / f"{name}.json").write_text(json.dumps(content))


def _paths(folder: Path) -> list[dict[str, Any]]:
    paths, hashed = sorted(folder.rglob("*")), _recorded_hashes(folder)
    entries: list[dict[str, Any]] = []
    for path in paths:
        name = path.relative_to(folder).as_posix()
        if path.is_symlink():
            entries.append({"_path": name, "path_type": "softlink"})
        elif path.is_file():
            sha256, size = hashed.get(path) or storage.sha256(path), path.stat().st_size
            entries.append({"_path": name, "path_type": "hardlink", "sha256": sha256, "size_in_bytes": size})
    return entries


def _recorded_hashes(folder: Path) -> dict[Path, str]:
    """Each RECORD has its files' hashes, and the files are too large to hash twice."""
    hashes = {}
    for record in folder.glob("**/site-packages/*.dist-info/RECORD"):
        for name, digest, _ in csv.reader(record.read_text("utf-8").splitlines()):
            if digest.startswith("sha256="):
                hashes[record.parents[1] / name] = base64.urlsafe_b64decode(f"{digest.removeprefix('sha256=')}=").hex()
    return hashes
