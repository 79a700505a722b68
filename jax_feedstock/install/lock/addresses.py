"""Find where this machine gets each locked file. A lock has only names and hashes, as users have their own mirrors."""

import contextlib
import json
import sys
import tempfile
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import rattler
import tomli

from ...core import storage, uv
from ...core.address import Address
from ...core.channel import access
from ...core.channel.solving import Solver
from ...core.errors import InputError, NetworkError
from ...core.places import cache
from .. import pins, pythons
from ..choice import index_checks
from ..choice.pypi_side import _ties
from ..choice.query import Query
from ..choice.target import Target
from ..pins import File, Pin
from ..project.model import Line, Project, PypiRequirement
from .model import Entry
from .places import Places

AT_ONCE = 8  # runs of uv


def dropped(files: Iterable[str], names: Iterable[str]) -> NetworkError:
    moves = " ".join(f"--upgrade-package {name}" for name in names)
    return NetworkError(
        f"the lock has {', '.join(files)}, which no index or channel of this machine lists now.",
        f"Nothing stands in for a locked file. Use a mirror that has it, or run `jax-feedstock lock {moves}`.",
    )


def other_hash(file: str, found: str, locked: str) -> InputError:
    return InputError(
        f"{file} has the sha256 hash {found}, but the lock has {locked}.",
        "If the lock was edited, restore it. If not, do not trust that file.",
    )


def usual(entry: Entry, channel: str) -> str:
    """Where nearly every channel has a conda package."""
    return f"{access.address(channel).rstrip('/')}/{entry['subdir']}/{entry['fn']}"


def listed(entries: Sequence[Entry], query: Query) -> dict[str, str]:
    """The address of each conda package, by its name, as its channel's index gives it."""
    places, found = Places(query.project), dict[tuple[str, str], rattler.RepoDataRecord]()
    for name in {entry["channel"] for entry in entries}:
        solver = Solver((places.address(name),), query.machine, query.offline)
        offered = solver.offers(entry["name"] for entry in entries if entry["channel"] == name)
        found |= {(name, record.file_name): record for record in offered}
    # Of a package in both archive formats, rattler lists only the newer.
    stems = {(name, file.removesuffix(".conda")) for name, file in found}
    gone = [
        entry
        for entry in entries
        if (entry["channel"], entry["fn"]) not in found
        and (entry["channel"], entry["fn"].removesuffix(".tar.bz2")) not in stems
    ]
    if gone:
        raise dropped((entry["fn"] for entry in gone), (entry["name"] for entry in gone))
    keys = {entry["name"]: (entry["channel"], entry["fn"]) for entry in entries}
    return {name: found[key].url for name, key in keys.items() if key in found}


def named_indexes(project: Project) -> list[str]:
    direct = {requirement.url for requirement in project.pypi}
    others = (address for address in project.indexes.others if "://" in address and address not in direct)
    return list(dict.fromkeys([*project.indexes.searched, *others]))


def with_file(entry: Entry, file: File) -> Pin:
    kept = {key: entry[key] for key in ("name", "version") if key in entry}
    if "archive" in entry:
        return Pin(kept | {"archive": file})
    return Pin(kept | ({"wheels": [file]} if pins.name_of(file).endswith(".whl") else {"sdist": file}))


def _memory(query: Query) -> Path:
    """One file for each set of indexes, so that no address of another mirror is taken."""
    return cache() / "addresses" / f"{storage.digest(sorted(map(str, query.uv.addresses)), query.uv.mirror)[:32]}.json"


def _key(file: File) -> str:
    return f"{pins.name_of(file)} {file['hashes']['sha256']}"


def remember(chosen: Iterable[Pin], query: Query) -> None:
    """uv's cache knows a file by its address. With these, a warm cache needs no index and no network."""
    files = [pin.files[0] for pin in chosen if not pin.is_direct]
    new = {
        _key(file): {"url": pins.url_of(file), "size": file.get("size", 0)}
        for file in files
        if not Address(pins.url_of(file)).has_secret
    }
    path = _memory(query)
    known = storage.recall(path)
    if any(known.get(key) != place for key, place in new.items()):
        with contextlib.suppress(OSError), storage.locked(path.with_suffix(".lock"), path.name):
            storage.write(path, json.dumps(storage.recall(path) | new))


def located(entries: Sequence[Entry], query: Query, target: Target, afresh: bool = False) -> list[Pin]:
    """`entries` are PyPI's packages that come from an index. `afresh` asks it even for those that are remembered."""
    known = {} if afresh else storage.recall(_memory(query))
    for requirement in query.project.pypi:  # its owner's lock has addresses
        for file in requirement.pin.files if requirement.pin else ():
            if "sha256" in file.get("hashes", {}):
                known[_key(file)] = {"url": pins.url_of(file), "size": file.get("size", 0)}
    files = {entry["name"]: Pin(entry).files[0] for entry in entries}
    found = {name: known[_key(file)] for name, file in files.items() if _is_there(known.get(_key(file)))}
    missing = [entry for entry in entries if entry["name"] not in found]
    if missing:
        found |= _look_up(missing, query, target)
    chosen = []
    for entry in entries:
        place = {key: value for key, value in found[entry["name"]].items() if value}
        chosen.append(with_file(entry, {**files[entry["name"]], **place}))
    if missing:
        remember(chosen, query)
    return chosen


def _is_there(place: object) -> bool:
    if not isinstance(place, dict) or not isinstance(place.get("url"), str):
        return False
    path = Address(place["url"]).path
    return not path or path.exists()


def _look_up(entries: Sequence[Entry], query: Query, target: Target) -> dict[str, File]:
    """All at once, each on the index that the lock names. uv fails as a whole, so what is left is tried alone."""
    places = Places(query.project)
    indexes = {entry["name"]: places.address(entry["index"]) if "index" in entry else "" for entry in entries}
    found = _ask({entry["name"]: (entry, indexes[entry["name"]]) for entry in entries}, query, target)

    def alone(entry: Entry) -> None:
        name = entry["name"]
        for index in dict.fromkeys([indexes[name], "", *named_indexes(query.project)]):
            if name not in found:
                found.update(_ask({name: (entry, index)}, query, target))

    with ThreadPoolExecutor(AT_ONCE) as pool:
        list(pool.map(alone, [entry for entry in entries if entry["name"] not in found]))
    gone = [entry for entry in entries if entry["name"] not in found]
    files = [pins.name_of(Pin(entry).files[0]) for entry in gone]
    if gone and query.offline:
        raise InputError(f"the cache lacks {', '.join(files)}.", "Run this once without --offline.")
    if gone:
        index_checks.require_no_login_page(query.uv)
        raise dropped(files, (entry["name"] for entry in gone))
    return found


def _ask(wanted: dict[str, tuple[Entry, str]], query: Query, target: Target) -> dict[str, File]:
    """uv lists the files of each version, with the user's logins and certificates. It follows no dependency."""
    line = Line(query.project.path, 1, "")
    requirements = [
        PypiRequirement(line, name, f"=={entry['version']}", index=index) for name, (entry, index) in wanted.items()
    ]
    runner = replace(query.uv, as_of=None)  # a mirror may give other dates
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "pylock.toml")
        options = ["--no-deps", *target.uv_options, f"--python={_python(query, target)}", f"--output-file={output}"]
        text = "\n".join(requirement.text for requirement in requirements)
        problem = runner.pip("compile", "-", *_ties(requirements, Path(folder)), *options, text=text)
        if problem:
            uv.raise_outside_cause(problem)
            return {}
        listings = tomli.loads(output.read_text(encoding="utf-8")).get("packages", [])
        offered = {pins.name_of(file): file for entry in listings for file in Pin.of(entry, Path(folder)).files}
    found: dict[str, File] = {}
    for name, (entry, _) in wanted.items():
        locked = Pin(entry).files[0]
        if file := offered.get(locked["name"]):
            sha256 = file.get("hashes", {}).get("sha256")
            if sha256 not in (None, locked["hashes"]["sha256"]):
                raise other_hash(locked["name"], sha256, locked["hashes"]["sha256"])
            found[name] = {"url": pins.url_of(file), "size": file.get("size", 0)}
    return found


def _python(query: Query, target: Target) -> Path:
    if target.python.is_free_threaded:  # no option tells uv of that ABI
        return pythons.environment(target.python.spec, query.catalog, query.offline).python
    return Path(sys.executable)
