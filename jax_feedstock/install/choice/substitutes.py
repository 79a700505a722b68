"""Where a project asks for a release that is not to be had, the nearest of its series takes its place."""

import re
from collections.abc import Sequence
from dataclasses import replace

from packaging.version import Version

from ...core.packages import early
from ...core.packages.sources import Candidate
from . import request
from .request import Request

Pair = tuple[str, str]  # the versions of jax and jaxlib


def pinned(asked: Request) -> Pair | None:
    """The newest early pair that the file's bounds allow. If they allow none, an exact pin of `jax` decides."""
    on_jax = [bound for bound in asked.bounds if not bound.on_jaxlib]
    on_jaxlib = [bound for bound in asked.bounds if bound.on_jaxlib]
    releases = [release for release in early.releases() if all(bound.allows(release.version) for bound in on_jax)]
    of_their_time = [(release.version, str(release.jaxlib)) for release in releases]
    accepted = [(release.version, jaxlib) for release in releases for jaxlib in release.jaxlibs]
    for jax, jaxlib in (*of_their_time, *accepted):
        if all(bound.allows(jaxlib) for bound in on_jaxlib):
            return jax, jaxlib
    return of_their_time[0] if releases and any(bound.is_exact for bound in on_jax) else None


def nearest(pair: Pair, offers: Sequence[Candidate]) -> list[Candidate]:
    """Those of its series, the nearest first. Of two that are as near, the newer has more of what the code uses."""
    wanted = Version(pair[0])

    def distance(offer: Candidate) -> tuple[int, bool, bool]:
        version = Version(offer.release)
        return abs(version.micro - wanted.micro), version < wanted, offer.is_early and offer.jaxlib != pair[1]

    series = [offer for offer in offers if Version(offer.release).release[:2] == wanted.release[:2]]
    others = [offer for offer in series if (offer.release, offer.jaxlib) != pair]
    return [replace(offer, stands_for=pair) for offer in sorted(others, key=distance)]


def every_early_pair(asked: Request, python: str) -> list[Candidate]:
    """For uv to choose among, newest first. They need nothing else, so its choice is what the libraries ask for."""
    pairs, releases = [], early.releases()
    for release in releases:
        # People also pinned the jaxlib that came next.
        following = min((later.jaxlib for later in releases if later.jaxlib > release.jaxlib), default=release.jaxlib)
        bounds = [f"jaxlib >={release.oldest_jaxlib},<={following}"]
        pairs += [
            Candidate(release.version, jaxlib, release.time, {python: []}, {}, is_early=True, bounds=bounds)
            for jaxlib in replace(release, jaxlib=following).jaxlibs
        ]
    return [pair for pair in pairs if all(bound.admits(pair) for bound in asked.bounds if not bound.on_jaxlib)]


def with_bounds(offer: Candidate, asked: Request) -> Candidate:
    """An early release gets the NumPy and SciPy of its time, unless the file itself asks for a later one."""
    lines = [(requirement.name, requirement.version) for requirement in asked.conda]
    lines += [(requirement.name, requirement.bounds) for requirement in asked.pypi]
    floors = [
        (_plain(name), floor) for name, text in lines for floor in re.findall(r"(?:^|[=>~]=|>)\s*(\d+(?:\.\d+)*)", text)
    ]
    needed = {spec.split()[0] for specs in offer.needs.values() for spec in specs}
    bounds = [
        f"{name} {bound}"
        for name, bound in map(str.split, offer.bounds)
        if name in needed and all(request.conda_allows(bound, floor) for own, floor in floors if own == _plain(name))
    ]
    return replace(offer, bounds=bounds)


def _plain(name: str) -> str:
    """The same for conda's name and PyPI's."""
    return name.removeprefix("python-").replace("_", "-")
