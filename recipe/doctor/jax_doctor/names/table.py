"""Read the table of the names that each release of JAX has. docs/releases.md describes its files.

A set of releases is a number here, with one bit for each, so that one look-up answers for all of them.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

FORMAT = "format 1"
OPTIONS = "config"  # the line of the options
COMMON = "anywhere"  # the line of the names that private modules and classes do not list, such as `np` and `mro`
UNKNOWN = "*"  # stands for the members of a module that could not be read
GONE = "gone"


class History(NamedTuple):
    """Of a module, a class or an object."""

    releases: int
    members: dict[str, dict[str, int]]  # the releases for each member's detail: `(keyword,keyword)=what.it.is`

    def having(self, member: str) -> int:
        return sum(self.members.get(member, {}).values())


def order(version: str) -> tuple[int, ...]:
    """`0.4.31.dev1` counts as 0.4.31, and 0.5 as 0.5.0."""
    numbers = [int(number) for number in re.findall(r"\d+", re.split(r"[^\d.]", version)[0])]
    return (*numbers, *[0] * (4 - len(numbers)))


class Table:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        stems = (path.stem for path in folder.glob("*.txt"))
        self.releases = sorted((stem for stem in stems if re.fullmatch(r"[\d.]+", stem)), key=order)
        self._orders = [order(release) for release in self.releases]
        self._all = (1 << len(self.releases)) - 1
        self._bits: dict[str, int] = {}
        self._lines: dict[str, list[tuple[int, str]]] | None = None
        self._histories: dict[str, History] = {}
        self._answers: dict[str, list[tuple[int, str]]] = {}

    def lacks(self, name: str, release: str) -> str | None:
        """The name as far as its first missing part. None if the release has it, or if the table cannot tell.

        A name is `jax.core.Jaxpr`, `import jax.linear_util`, `config jax_enable_x64` or `jax.jit(backend=)`.
        A release that is not listed is answered by the nearest earlier one.
        """
        if release not in self._bits:
            self._bits[release] = 1 << max(bisect_right(self._orders, order(release)) - 1, 0)
        bit = self._bits[release]
        for releases, part in self._gaps(name):
            if releases & bit:
                return part
        return None

    def having(self, name: str) -> list[str]:
        """The releases that do not lack it, oldest first."""
        lacking = 0
        for releases, _ in self._gaps(name):
            lacking |= releases
        return [release for number, release in enumerate(self.releases) if not lacking >> number & 1]

    def whole(self, release: str) -> dict[str, dict[str, str]]:
        """All that a listed release has: the members of each line's subject, with their details."""
        bit = 1 << self.releases.index(release)
        histories = {subject: self._history(subject) for subject in self._read()}
        return {
            subject: {
                member: detail
                for member, details in history.members.items()
                for detail, releases in details.items()
                if releases & bit
            }
            for subject, history in histories.items()
            if history.releases & bit
        }

    def _read(self) -> dict[str, list[tuple[int, str]]]:
        """Each subject's lines, with the releases from each line's own onward."""
        if self._lines is None:
            found = defaultdict(list)
            for number, release in enumerate(self.releases):
                path = self._folder / f"{release}.txt"
                lines = [line for line in path.read_text(encoding="utf-8").splitlines() if line and line[0] != "#"]
                if lines[:1] != [FORMAT]:
                    raise ValueError(f"{path} does not start with `{FORMAT}`")
                onward = self._all >> number << number
                for line in lines[1:]:
                    subject, _, changes = line.partition(" ")
                    found[subject].append((onward, changes))
            self._lines = dict(found)
        return self._lines

    def _history(self, subject: str) -> History:
        if subject not in self._histories:
            releases = 0
            members: dict[str, dict[str, int]] = {}
            for onward, changes in self._read().get(subject, ()):
                if changes == GONE:
                    releases &= ~onward
                    changes = " ".join(f"-{member}" for member in members)
                else:
                    releases |= onward
                for sign, member, detail in re.findall(r"([+-])([^(= ]+)(\S*)", changes):
                    details = members.setdefault(member, {})
                    for earlier in details:
                        details[earlier] &= ~onward
                    if sign == "+":
                        details[detail] = details.get(detail, 0) | onward
            self._histories[subject] = History(releases, members)
        return self._histories[subject]

    def _gaps(self, name: str) -> list[tuple[int, str]]:
        """For each part of the name: the releases that lack it, and the name as far as that."""
        if name not in self._answers:
            kind, _, rest = name.rpartition(" ")
            if kind == OPTIONS:
                gaps = [(~self._history(OPTIONS).having(rest), name)]
            elif rest.partition(".")[0] not in ("jax", "jaxlib"):
                gaps = []
            else:
                gaps = self._module_gaps(rest) if kind == "import" else self._path_gaps(name)
            self._answers[name] = [gap for gap in gaps if gap[0] & self._all]
        return self._answers[name]

    def _module_gaps(self, name: str) -> list[tuple[int, str]]:
        module, *parts = name.split(".")
        gaps, untold = [], 0
        for part in parts:
            untold |= self._history(module).having(UNKNOWN)
            module += f".{part}"
            gaps.append((~(self._history(module).releases | untold), f"import {module}"))
        return gaps

    def _path_gaps(self, name: str) -> list[tuple[int, str]]:
        """A part may be both an attribute and a submodule, as `jax.config` was. Then either will do."""
        path, _, keyword = name.rstrip("=)").partition("(")
        path, *parts = path.split(".")
        subjects, untold, refusing = {path: self._all}, 0, 0
        gaps: list[tuple[int, str]] = []
        for part in parts:
            if part.startswith("__"):
                return gaps
            following: dict[str, int] = defaultdict(int)
            refusing = 0
            for subject, releases in subjects.items():
                history = self._history(subject)
                untold |= releases & (~history.releases | history.having(UNKNOWN))
                if ":" in subject and part.startswith("_"):
                    untold |= releases
                elif ":" in subject or is_private(subject):
                    untold |= releases & self._history(COMMON).having(part) & ~history.having(part)
                following[f"{subject}.{part}"] |= releases & self._history(f"{subject}.{part}").releases
                for detail, having in history.members.get(part, {}).items():
                    keywords, _, target = detail.partition("=")
                    following[target] |= releases & having
                    if keyword and keywords and keyword not in keywords[1:-1].split(","):
                        refusing |= releases & having
            subjects = {subject: releases for subject, releases in following.items() if releases}
            found = untold
            for releases in subjects.values():
                found |= releases
            path += f".{part}"
            gaps.append((~found, path))
        return [*gaps, (refusing & ~untold, name)]


def is_private(module: str) -> bool:
    """The table has only the bare names of these."""
    return module.startswith("jax._src") or (module.startswith("jax.experimental.") and module.count(".") > 2)
