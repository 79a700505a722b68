"""A lock as TOML. A package is written once, with the targets that have it, so that a change is seen in one place."""

import json
import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

import tomli
from packaging.version import Version

from ...core import storage, textfile
from ...core.errors import InputError
from ...core.places import cache
from ..choice.findings import Findings
from ..project.model import LOCK_LIMIT
from .model import Entry, Lock, Locked

FORMAT = 1
HEAD = "# Written by `jax-feedstock lock`. Commit it. Only `platforms`, `extras` and `groups` are yours to edit."
END = "[end]"  # without it, a file that is cut between two packages would be sound TOML
KINDS = ("jax", "conda", "pypi")
FILE_NAME = r"\w[\w.+!-]*"
SHA256 = r"[0-9a-f]{64}"


def _value(value: Any) -> str:
    if isinstance(value, Mapping):
        return f"{{ {', '.join(_pairs(value))} }}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_value, value))}]"
    return json.dumps(value, ensure_ascii=False)


def _pairs(table: Entry) -> list[str]:
    return [f"{key if re.fullmatch('[A-Za-z0-9_-]+', key) else _value(key)} = {_value(table[key])}" for key in table]


def _table(title: str, table: Entry) -> str:
    """Without what is empty. Each requirement has a line of its own."""
    rest = {key: value for key, value in table.items() if (value or value == 0) and key != "requirements"}
    lines = [title, *_pairs(rest)]
    if table.get("requirements"):
        lines += ["requirements = [", *(f"  {_value(line)}," for line in sorted(table["requirements"])), "]"]
    return "\n".join(lines)


def dumps(lock: Lock) -> str:
    targets = sorted(lock.targets, key=lambda target: target.name)
    common = set.intersection(*(set(target.requirements) for target in targets))
    head = {
        "format": FORMAT,
        "file": lock.file,
        "platforms": sorted(lock.platforms),
        "extras": sorted(lock.extras),
        "groups": sorted(lock.groups),
        "environment": lock.environment,
        "as-of": lock.as_of.isoformat() if lock.as_of else "",
        "asked-by-library": lock.asked_by_library,
        "requirements": common,
    }
    tables = [_table(HEAD, head)]
    findings = replace(lock.findings, ruled_out=tuple(sorted(set(lock.findings.ruled_out), key=Version))).to_json()
    if findings:
        days = {key: findings.pop(key) for key in sorted(findings) if isinstance(findings[key], Mapping)}
        tables.append(_table("[findings]", findings))
        tables += ["\n".join([f"[findings.{key}]", *sorted(_pairs(table))]) for key, table in days.items()]
    for target in targets:
        fields = {
            "jax": target.release,
            "python": target.python,
            "system": target.system,
            "placeholders": dict(sorted(target.placeholders.items())),
            "shared": dict(sorted(target.shared.items())),
            "overridden": sorted(target.overridden),
            "requirements": set(target.requirements) - common,
        }
        tables.append(_table(f"[targets.{_value(target.name)}]", fields))
    for kind in KINDS:
        users = defaultdict(list)
        for target in targets:
            for entry in getattr(target, kind):
                users[entry["name"], _table(f"[[{kind}]]", entry)].append(target.name)
        for (_, table), names in sorted(users.items(), key=lambda pair: (pair[0][0], pair[1])):
            tables.append(table if len(names) == len(targets) else f"{table}\ntargets = {_value(names)}")
    return "\n\n".join([*tables, END]) + "\n"


def _checked(value: Any, pattern: str = r"(?s).*") -> str:
    if not isinstance(value, str) or not re.fullmatch(pattern, value):
        raise ValueError(f"{str(value)[:80]!r} is not what belongs there")
    return value


def _texts(values: Any) -> list[str]:
    if not isinstance(values, list):
        raise ValueError(f"{str(values)[:80]!r} is not a list")
    return list(map(_checked, values))


def _check_entry(kind: str, entry: Entry) -> None:
    """No file is without its hash, and no name leads out of a folder."""
    _checked(entry["name"], FILE_NAME)
    files = [*entry.get("wheels", ()), *(entry[key] for key in ("sdist", "archive") if key in entry)]
    for file in files:
        _checked(file["hashes"]["sha256"], SHA256)
        _checked(file["url" if "archive" in entry else "name"])
    if kind == "conda":
        for key in ("version", "build", "subdir", "fn"):
            _checked(entry[key], FILE_NAME)
        _checked(entry["sha256"], SHA256)
        _checked(entry["channel"])
        _texts(entry.get("depends", []))
    elif "vcs" in entry:
        _checked(entry["vcs"]["commit-id"], r"[0-9a-f]{40,64}")
        _checked(entry["vcs"]["url"])
    elif "directory" in entry:
        _checked(entry["directory"]["path"])
    elif kind == "jax" or (files and "archive" not in entry):
        _checked(entry["version"], FILE_NAME)
    elif not files:
        raise ValueError(f"{entry['name']} has no file")


def _target(name: str, document: Entry) -> Locked:
    fields, (platform, accelerator) = document["targets"][name], name.split("/")
    packages = {
        kind: [
            {key: value for key, value in entry.items() if key != "targets"}
            for entry in document.get(kind, ())
            if name in _texts(entry.get("targets", [name]))
        ]
        for kind in KINDS
    }
    for entries in packages.values():
        names = [entry["name"] for entry in entries]
        if len(set(names)) < len(names):
            raise ValueError(f"{name} has {max(names, key=names.count)} twice")
    if all(entry["name"] != "python" for entry in packages["conda"]):
        raise ValueError(f"{name} has no python")
    return Locked(
        platform=platform,
        accelerator=accelerator,
        release=_checked(fields["jax"], r"\d[\w.+]*"),
        python=_checked(fields["python"], r"3\.\d+t?"),
        system=_checked(fields["system"], r"\d+(\.\d+)*"),
        requirements=sorted([*_texts(document.get("requirements", [])), *_texts(fields.get("requirements", []))]),
        jax=packages["jax"],
        conda=packages["conda"],
        pypi=packages["pypi"],
        placeholders=dict(fields.get("placeholders", {})),
        shared=dict(fields.get("shared", {})),
        overridden=_texts(fields.get("overridden", [])),
    )


def _findings(table: Entry) -> Findings:
    found = Findings.from_json(table)
    for release in found.ruled_out:
        Version(release)
    for name, day in {**found.dates, **found.moved}.items():
        _checked(name, FILE_NAME)
        _checked(day, r"(\d{4}-\d\d-\d\d)?")
    for addition in found.added:
        _checked(addition.name, FILE_NAME)
        _checked(addition.below, r"[\w.]*")
    return found


def _lock(document: Entry) -> Lock:
    if document["format"] != FORMAT:
        raise ValueError("its format is not known")
    for kind in KINDS:
        for entry in document.get(kind, ()):
            _check_entry(kind, entry)
    platforms = _texts(document["platforms"])
    targets = [_target(name, document) for name in document["targets"]]
    return Lock(
        file=_checked(document["file"], r"[^/\\]+"),
        platforms=platforms,
        extras=_texts(document.get("extras", [])),
        groups=_texts(document.get("groups", [])),
        environment=_checked(document.get("environment", "")),
        as_of=datetime.fromisoformat(document["as-of"]) if "as-of" in document else None,
        asked_by_library=_checked(document.get("asked-by-library", "")),
        findings=_findings(document.get("findings", {})),
        targets=[target for target in targets if target.platform in platforms],
    )


def restore(path: Path) -> str:
    """The fix for a lock that is damaged."""
    return f"Restore it with `git checkout -- {path.name}`, or delete it and run `jax-feedstock lock`."


def read(path: Path) -> Lock:
    text = textfile.read(path, restore(path), LOCK_LIMIT)
    if mark := re.search(r"(?m)^(<{7}|={7}|>{7})(\s|$)", text):
        line = text.count("\n", 0, mark.start()) + 1
        raise InputError(
            f"{path}, line {line}: it has the marks of a merge conflict.",
            f"Merge the project's own file first. Then run `git checkout --theirs {path.name}` and "
            "`jax-feedstock lock`, which adds your side's changes again.",
        )
    stated = re.search(r"(?m)^format *= *(\d{1,9})\b", text)
    if stated and int(stated[1]) > FORMAT:
        raise InputError(
            f"{path} has format {stated[1]}, from a newer jax-feedstock. This one reads format {FORMAT}.",
            "Upgrade the tool as you installed it: `git pull` in a clone, or `pip install --upgrade git+ADDRESS`.",
        )
    if not re.search(rf"(?m)^{re.escape(END)}", text) and (stated or HEAD.startswith(text.partition("\n")[0])):
        raise InputError(f"{path} is cut short: its last line, `{END}`, is missing.", restore(path))
    try:
        return _lock(tomli.loads(text))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as failure:
        cause = f"the key {failure} is missing" if isinstance(failure, KeyError) else failure
        raise InputError(f"{path} is damaged, or is no lock of this tool's: {cause}.", restore(path)) from None


def write(lock: Lock, path: Path) -> bool:
    """False if it says that already. It keeps the line ends that git gave it."""
    path, text = path.resolve(), dumps(lock)
    with storage.locked(cache() / "prefixes" / storage.digest(path), str(path)):
        before = path.read_bytes() if path.exists() else b""
        if b"\r\n" in before:
            text = text.replace("\n", "\r\n")
        if text.encode() == before:
            return False
        storage.write(path, text)
    return True
