"""Checks on a channel as a whole."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import combinations
from pathlib import Path

import zstandard

from ..channel import Channel, records_in
from ..channel.package import Package
from ..channel.specs import matches
from ..model.platform import NOARCH
from ..support import storage
from .fault import Check, Fault


def index(channel: Channel, deep: Collection[Path]) -> Iterator[Fault]:
    files = channel.package_files()
    for subdir in dict.fromkeys([*channel.subdirs, NOARCH]):
        path = channel.root / subdir / "repodata.json"
        try:
            records = records_in(path)
            packed = path.with_suffix(".json.zst")
            if (
                packed.exists()
                and zstandard.ZstdDecompressor().stream_reader(packed.read_bytes()).read() != path.read_bytes()
            ):
                yield Fault(Check.INDEX, f"{subdir}/{packed.name}", "differs from repodata.json")
        except (OSError, ValueError, zstandard.ZstdError) as failure:
            yield Fault(Check.INDEX, f"{subdir}/repodata.json", f"cannot be read: {failure}")
            continue
        present = {file.name: file for file in files if file.parent.name == subdir}
        for name in sorted({*records, *present}):
            if name not in present:
                yield Fault(Check.INDEX, f"{subdir}/{name}", "is in the index, but the file is missing")
            elif name not in records:
                yield Fault(Check.INDEX, f"{subdir}/{name}", "is not in the index")
            elif records[name].get("size") != present[name].stat().st_size or (
                present[name] in deep and records[name].get("sha256") != storage.sha256(present[name])
            ):
                yield Fault(Check.INDEX, f"{subdir}/{name}", "has another size or sha256 than the index gives")


def shared_files(packages: Sequence[Package]) -> Iterator[Fault]:
    # A noarch package's site-packages/ lands in that of every Python.
    owners: dict[str, dict[str, list[Package]]] = defaultdict(lambda: defaultdict(list))
    for package in packages:
        for path in package.paths:
            owners[re.sub(r"^lib/python3\.\d+/", "", path)][package.name].append(package)
    reported = set()
    for path, by_name in owners.items():
        for some, others in combinations(by_name.values(), 2):
            for one, other in ((one, other) for one in some for other in others):
                if (one.path, other.path) not in reported and _can_meet(one, other):
                    reported.add((one.path, other.path))
                    yield Fault(Check.CLOBBER, str(one), f"shares {path} with {other}")


def _can_meet(one: Package, other: Package) -> bool:
    """True unless their platforms, their Pythons or a bound of one on the other keep them apart."""
    if len({one.subdir, other.subdir} - {NOARCH}) > 1:
        return False
    if len({one.depends.get("python_abi"), other.depends.get("python_abi")} - {None}) > 1:
        return False
    return all(
        matches(spec, second.index)
        for first, second in ((one, other), (other, one))
        for spec in (*first.index.get("depends", []), *first.index.get("constrains", []))
        if spec.split()[0] == second.name
    )
