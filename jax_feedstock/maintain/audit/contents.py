"""Checks that each file of a package is its wheel's, or one that the recipe is known to add or change."""

import base64
import csv
import hashlib
import posixpath
import re
import subprocess
import tarfile
import tempfile
from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from itertools import product
from pathlib import Path

from ...core.model.catalog import Catalog
from ...core.model.python import Python
from ...core.model.release import SOURCE_SUFFIX
from ...core.places import program
from ...core.recipe import build_inputs
from ...core.recipe.revisions import LINK, Edit
from ...core.wheels import wheel_file
from ..channel.package import Package
from ..formats.binaries import READERS, inspect
from .archive import Contents, Unpacked
from .expected import Expected

ELSEWHERE = "checked elsewhere"  # in place of a hash: a binary, bytecode or RECORD
OPTIONAL = "optional"  # what setuptools makes of a source archive


def _sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _patched(data: bytes, patch: bytes) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "file")).write_bytes(data)
        command = [program("patch"), "--batch", "--forward", "--fuzz=0", str(path)]
        subprocess.run(command, input=patch, capture_output=True)  # it leaves the file alone if it does not apply
        return path.read_bytes()


def _edited(data: bytes, edit: Edit) -> bytes:
    if edit.patch:
        data = _patched(data, edit.patch)
    if edit.append:
        data += f"\n{edit.append}\n".encode()
    if edit.drop:
        data, dropped = re.subn(rb"(?m)^(?:%s).*\n" % edit.drop.encode(), b"", data)
        if dropped:
            data += f"\n{edit.note}\n".encode()
    return data


def _members(wheel: Path) -> Iterator[tuple[str, bytes | None]]:
    """None for a binary."""
    if wheel.name.endswith(SOURCE_SUFFIX):
        with tarfile.open(wheel) as source:
            for member in source:
                name = member.name.partition("/")[2]
                if name.startswith("jax/") and (stream := source.extractfile(member)):
                    yield name, stream.read()
        return
    with wheel_file.opened(wheel) as archive:
        for name in (member.filename for member in archive.infolist() if not member.is_dir()):
            with archive.open(name) as stream:
                head = stream.read(8)
                yield name, None if any(head.startswith(reader.MAGIC) for reader in READERS) else head + stream.read()


def _repacked(wheel: Path, edits: list[Edit]) -> Contents:
    """By path in site-packages."""
    found, members = {}, dict(_members(wheel))
    for folder, edit in product({posixpath.dirname(name) for name in members}, edits):
        if edit.append and fnmatchcase(folder, posixpath.dirname(edit.file)):
            members.setdefault(posixpath.join(folder, posixpath.basename(edit.file)), b"")
    for name, data in members.items():
        if data is None:
            found[name] = ELSEWHERE
            continue
        for edit in (edit for edit in edits if fnmatchcase(name, edit.file)):
            data = _edited(data, edit)
            found |= {posixpath.join(posixpath.dirname(name), file): content for file, content in edit.add.items()}
        found[name] = _sha256(data)
        if name.endswith(".dist-info/RECORD"):
            found |= {name: ELSEWHERE, name.replace("/RECORD", "/INSTALLER"): _sha256(b"conda")}
    if wheel.name.endswith(SOURCE_SUFFIX):
        info = f"{wheel.name.removesuffix(SOURCE_SUFFIX)}.dist-info"
        found |= {f"{info}/{name}": ELSEWHERE for name in ("METADATA", "WHEEL", "RECORD", "INSTALLER", "top_level.txt")}
        found |= {f"{info}/licenses/{name}": OPTIONAL for name in ("LICENSE", "AUTHORS")}
    return found


def from_wheels(package: Package, expected: Expected, wheels: list[Path], catalog: Catalog) -> Contents:
    """The layout is that of meta.yaml."""
    pins = expected.description.wheels
    own, *loaders = (_repacked(path, expected.revision.edits_of(pin)) for path, pin in zip(wheels, pins, strict=True))
    accelerator = catalog.accelerator_of(package.name)
    home = f"lib/{accelerator.plugin.pjrt}/site-packages" if accelerator and accelerator.plugin else ""
    if accelerator and accelerator.addon:
        own |= _binary_hashes(wheels[0], [name for name in own if name.endswith(".so")])
    if home and len(wheels) == 1:
        return {f"{home}/{name}": content for name, content in own.items() if name.endswith(".so")}
    for files in map(dict.items, loaders):
        own |= {name: f"{LINK}{home}/{name}" if name.endswith(".so") else content for name, content in files}
    python = expected.description.python
    if not python:
        return {f"site-packages/{name}": content for name, content in own.items()}
    own |= {bytecode_of(name, python): ELSEWHERE for name in own if name.endswith(".py")}
    site = catalog.platforms[package.subdir].site_packages(python)
    return {f"{site}/{name}": content for name, content in own.items()}


def _binary_hashes(wheel: Path, names: list[str]) -> Contents:
    with wheel_file.opened(wheel) as archive:
        return {name: inspect(archive.open(name))[0] for name in names}


def bytecode_of(source: str, python: Python) -> str:
    folder, name = posixpath.split(source)
    return posixpath.join(folder, "__pycache__", f"{name.removesuffix('.py')}.cpython-3{python.minor}.pyc")


def from_script(expected: Expected, recipe: Path) -> Contents:
    files = build_inputs.own_files(expected.description, recipe)
    return {f"site-packages/{name}": _sha256(data) for name, data in files.items()}


def differences(unpacked: Unpacked, wanted: Mapping[str, str]) -> Iterator[str]:
    found = unpacked.contents
    for name in sorted({*found, *wanted}):
        if name not in wanted:
            yield f"{name} is neither the wheel's nor the recipe's"
        elif name not in found:
            if wanted[name] != OPTIONAL:
                yield f"lacks {name}"
        elif found[name] != wanted[name] and (
            wanted[name] not in (ELSEWHERE, OPTIONAL) or found[name].startswith(LINK)
        ):
            yield f"{name} differs from what the wheel and the recipe give"
    yield from _records(unpacked)


def _records(unpacked: Unpacked) -> Iterator[str]:
    """pip and jax-doctor go by RECORD."""
    listed = set()
    for name, text in unpacked.texts.items():
        if found := re.fullmatch(r"(.*/)[^/]+\.dist-info/RECORD", name):
            for row in csv.reader(text.decode(errors="replace").splitlines()):
                path = found[1] + "".join(row[:1])
                content = unpacked.contents.get(path, "")
                listed.add(path)
                digest = "" if content.startswith(LINK) or path == name else _as_in_record(content)
                if not content or row[1:2] != [digest]:
                    yield f"{name} is wrong about {''.join(row[:1])!r}"
    for name in sorted(unpacked.contents.keys() - listed):
        if listed and name.endswith((".py", ".so", ".pyd", "/METADATA")):
            yield f"no RECORD lists {name}"


def _as_in_record(sha256: str) -> str:
    return "sha256=" + base64.urlsafe_b64encode(bytes.fromhex(sha256)).rstrip(b"=").decode()
