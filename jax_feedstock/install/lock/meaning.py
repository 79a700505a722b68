"""What a project's file asks for, as sorted lines. They stay the same under comments, order and line ends."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import tomli

from ...core import storage, textfile
from ...core.address import Address
from ...core.channel.machines import Machine
from ...core.model.python import Python
from ..choice.target import Target
from ..project.model import FIX, LOCK_LIMIT, CondaRequirement, Project, PypiRequirement, Role
from .model import Locked
from .places import Places

# The keys of a pyproject.toml that say what a project needs.
NEEDS = {
    "project": ("name", "requires-python", "dependencies", "optional-dependencies", "dynamic"),
    "tool.poetry": ("dependencies", "extras"),
    "tool.setuptools": ("dynamic",),
}
PLATFORM = "platform: "
BUILD_FILES = ("setup.py", "setup.cfg", "*requirements*.txt", "requirements/*.txt", "requirements/*.in")


def lines(project: Project, target: Locked, machine: Machine) -> list[str]:
    places, indexes = Places(project), project.indexes
    markers = Target(Python(target.python), target.python_version, project.options.platform, machine).markers
    folders = [entry["directory"]["path"] for entry in target.pypi if "directory" in entry]
    users = {Path(Address(name).path or name).resolve() for name in project.uv().pip_settings.constraints}
    found = [_conda(requirement, places) for requirement in project.conda]
    for requirement in project.pypi:
        # An owner's lock lists the packages of other machines too, and only a condition tells them apart.
        counts = requirement.marker or not requirement.condition or requirement.condition(markers)
        if counts and not (requirement.role is Role.CONSTRAINT and requirement.line.path.resolve() in users):
            is_uvs = project.uv_inputs and requirement.line.path.name == "pyproject.toml"
            found.append(_pypi(replace(requirement, url="", index="") if is_uvs else requirement, places))
    settings = {
        "channels": " ".join(map(places.name, project.channels)),
        "channel-priority": project.channel_priority if project.channels[1:] else "",
        "index-url": indexes.default and places.name(indexes.default),
        "extra-index-url": " ".join(map(places.name, indexes.extra)),
        "later-index-url": " ".join(map(places.name, indexes.later)),
        "find-links": " ".join(map(places.name, indexes.links)),
        "index-strategy": indexes.strategy,
        "options": " ".join(sorted(option for option in indexes.options if "insecure" not in option)),
        "no-index": indexes.no_index and "true",
        "prefer-binary": project.prefers_wheels and "true",
        "cuda": project.driver and "true",
        "project": project.own and project.own.name,
        "uv": project.uv_inputs and _digest(_uvs_tables(project)),
    }
    found += [f"{key}: {value}" for key, value in settings.items() if value]
    found += [f"{PLATFORM}{name}" for name in project.platforms]
    found += [f"folder: {name} {_digest(_needs(places.folder(name)))}" for name in folders]
    return sorted(set(found))


def _digest(value: object) -> str:
    return storage.digest(json.dumps(value, sort_keys=True, default=str))[:12]


def _kind(side: str, role: Role) -> str:
    return side if role is Role.WANTED else f"{side} {role.name.lower()}"


def _conda(requirement: CondaRequirement, places: Places) -> str:
    channel = f"{places.name(requirement.channel)}::" if requirement.channel else ""
    extras = f"[{','.join(sorted(requirement.extras))}]" if requirement.extras else ""
    record = requirement.record
    digest = f" {(record.sha256 or record.md5 or b'').hex()[:12]}" if record else ""
    return f"{_kind('conda', requirement.role)}: {channel}{requirement.spec}{extras}{digest}".strip()


def _pypi(requirement: PypiRequirement, places: Places) -> str:
    url = requirement.url
    if url:
        head, _, fragment = Address(url).plain.partition("#")
        revision = re.search(r"^git\+.*?://[^/]*/[^@]*(@.*)", head)
        url = f"{places.name(url)}{revision[1] if revision else ''}#{fragment}".rstrip("#")
    words = [replace(requirement, url=url, extras=tuple(sorted(requirement.extras))).text]
    if requirement.marker:
        words.append(f"; {requirement.marker}")
    if requirement.index:
        words.append(f"from {places.name(requirement.index)}")
    if requirement.hashes:
        words.append(f"hashes {_digest(sorted(digest.value for digest in requirement.hashes))}")
    if requirement.allows:  # its bounds are only the outer ones of several ranges
        ranges = re.findall(r"[^\"']*\|[^\"']*", requirement.line.text)
        words.append(f"ranges {_digest([text.split() for text in ranges])}")
    return f"{_kind('pypi', requirement.role)}: {' '.join(words)}"


def _document(path: Path) -> dict[str, Any]:
    try:
        return tomli.loads(textfile.read(path, FIX)) if path.is_file() else {}
    except ValueError:  # uv says what is wrong with it
        return {}


def _uvs_tables(project: Project) -> list[object]:
    """uv reads its own settings, so they are in none of the project's requirements."""
    paths = sorted({path.resolve() for path in project.files if path.name == "pyproject.toml"})
    tables = [_document(path).get("tool", {}).get("uv", {}) for path in paths]
    return [*tables, *(_document(path.with_name("uv.toml")) for path in paths)]


def _needs(folder: Path) -> list[object]:
    """Without a build, so for a project that computes its needs it is all the code and lists that may say them."""
    document, found = _document(folder / "pyproject.toml"), list[object]()
    for title, keys in NEEDS.items():
        table = document
        for key in title.split("."):
            table = table.get(key, {})
        found += [sorted(map(str, value)) if isinstance(value, list) else value for value in map(table.get, keys)]
    found.append(document.get("tool", {}).get("uv", {}).get("sources"))
    dynamic = document.get("project", {}).get("dynamic", ())
    if "project" not in document or any(key.endswith("dependencies") for key in dynamic):
        found += [list(_code(path)) for pattern in BUILD_FILES for path in sorted(folder.glob(pattern))]
    return found


def _code(path: Path) -> Iterator[str]:
    for line in path.read_bytes()[:LOCK_LIMIT].decode("utf-8-sig", "replace").splitlines():
        if text := re.sub(r"(^|\s)#.*", "", line).strip():
            yield text
