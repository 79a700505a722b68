"""The names in removals.txt, which JAX's own table does not cover."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from packaging.version import Version


@dataclass(frozen=True)
class Removal:
    package: str
    version: str  # the first without the name
    day: str
    back_in: str

    def affects(self, version: str) -> bool:
        has_come_back = bool(self.back_in) and Version(version) >= Version(self.back_in)
        return Version(version) >= Version(self.version) and not has_come_back


def of(name: str) -> Removal | None:
    """`name` is dotted, with or without `import` before it."""
    parts = name.removeprefix("import ").split(".")
    prefixes = (".".join(parts[:length]) for length in (1, 2, 3))
    return next(filter(None, map(_table().get, prefixes)), None)


@cache
def _table() -> dict[str, Removal]:
    text, table = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8"), {}
    for entry in re.findall(r"(?m)^\w.*(?:\n .*)*", text):
        package, version, day, *names = entry.split()
        for name, _, back_in in (name.partition("<") for name in names):
            table[name] = Removal(package, version, day, back_in)
    return table
