"""Carry out the edits of revisions.yaml on an unpacked wheel."""

import ast
import os
import re
import shutil
import sys
from fnmatch import fnmatchcase
from itertools import takewhile
from pathlib import Path
from typing import Any, NoReturn

from packaging.version import Version
from ruamel.yaml import YAML

RECIPE = Path(__file__).parents[1]


def _stale(edit: dict[str, Any], cause: str) -> NoReturn:
    name = Path(edit["patch"]).name if "patch" in edit else f"the edit of {edit['file']}"
    sys.exit(f"error: {name} no longer applies: {cause}. Read why it exists, then renew it or remove it.")


def _since(text: str, version: Version) -> str:
    """The NAME of `NAME from VERSION`, or nothing for an older version."""
    name, _, first = text.partition(" from ")
    return name if version >= Version(first or "0") else ""


def _patch(edit: dict[str, Any], path: Path, version: Version) -> None:
    """Each hunk replaces the first run of its old lines. A user's machine need not have the `patch` program."""
    before = after = path.read_bytes() if path.exists() else b""
    for hunk in re.split(rb"(?m)^@@ .*\n", (RECIPE / edit["patch"]).read_bytes())[1:]:
        lines = hunk.splitlines(keepends=True)
        old = b"".join(line[1:] for line in lines if line.startswith((b" ", b"-")))
        new = b"".join(line[1:] for line in lines if line.startswith((b" ", b"+")))
        if b"\n" + old not in b"\n" + after:
            _stale(edit, "the lines that it changes have gone")
        after = (b"\n" + after).replace(b"\n" + old, b"\n" + new, 1)[1:]
    path.write_bytes(after)
    if shadowed := _since(edit.get("shadows", ""), version):
        pairs = zip(before.splitlines(), after.splitlines())
        untouched = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        ahead = [node for node in ast.parse(before).body if node.lineno <= untouched]
        if shadowed not in [node.name for node in ahead if isinstance(node, ast.FunctionDef)]:
            _stale(edit, f"upstream no longer defines {shadowed} ahead of the patched lines")


def apply(wheel: Path, site: Path, prefix: Path, revision: str) -> list[Path]:
    """Return the files that were changed or added, but for links."""
    project, number = wheel.name.split("-")[:2]
    version, touched = Version(number), []
    for edit in YAML(typ="base").load(RECIPE / "revisions.yaml")["revisions"][revision]["edits"]:
        if not fnmatchcase(project.replace("_", "-"), _since(edit["wheel"], version)):
            continue
        folders = list(site.glob(str(Path(edit["file"]).parent)))
        if len(folders) != 1:
            _stale(edit, f"{wheel.name} has no {edit['file']}")
        path = folders[0] / Path(edit["file"]).name
        touched.append(path)
        if "patch" in edit:
            _patch(edit, path, version)
        if "append" in edit:
            with path.open("a", newline="") as stream:
                stream.write(f"\n{edit['append']}\n")
        if "drop" in edit:
            lines = path.read_bytes().splitlines(keepends=True)
            kept = [line for line in lines if not re.match(edit["drop"].encode(), line)]
            if kept != lines:
                path.write_bytes(b"".join(kept) + f"\n{edit['note']}\n".encode())
        for name, source in edit.get("add", {}).items():
            added = path.parent / name
            added.parent.mkdir(exist_ok=True)
            if source.startswith("-> "):
                added.symlink_to(os.path.relpath(prefix / source.removeprefix("-> "), added.parent))
            else:
                touched.append(shutil.copyfile(RECIPE / source, added))
    return touched
