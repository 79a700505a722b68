"""The releases for which PyPI has deleted jaxlib, and conda-forge's builds of them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timezone
from functools import cache

from packaging.specifiers import SpecifierSet
from packaging.version import Version
from rattler import RepoDataRecord

from .. import yamlfile
from ..model.provider import A_SPEC, SPEC
from ..recipe.layout import Feedstock
from .sources import Candidate

BUILDS = {"cpu": "^(cpu_)?py3.*$", "cuda": "^cuda.*$"}  # conda-forge's build strings. The first had no prefix.
FIRST_ON_PYPI = Version("0.4.13")
OLDEST_PYTHON = 7
JAXLIBS = [Version(f"{series}.{patch}") for series in ("0.4", "0.3", "0.1") for patch in reversed(range(77))]
NUMBER = r"\d+(\.\d+)+"


@dataclass(frozen=True)
class EarlyRelease:
    version: str
    time: float
    oldest_jaxlib: Version
    jaxlib: Version  # that of its time
    bounds: tuple[str, ...]

    @property
    def jaxlibs(self) -> list[str]:
        """Each version that it accepts, newest first, whether or not there was such a release."""
        return [str(version) for version in JAXLIBS if self.oldest_jaxlib <= version <= self.jaxlib]


@cache
def releases() -> list[EarlyRelease]:
    """Newest first."""
    file = yamlfile.read(Feedstock.find().recipe / "early_releases.yaml", "Mend that line.").fields(
        "bounds", "releases"
    )
    bounds = file["bounds"].mapping(f"<{NUMBER}", "an upper bound")
    found = []
    for version, row in file["releases"].mapping(NUMBER, "a version").items():
        day, oldest, own = row.texts(rf"\d{{4}}-\d\d-\d\d|{NUMBER}", "a day or a version")
        time = datetime.fromisoformat(day).replace(tzinfo=timezone.utc).timestamp()
        specs = next(specs for limit, specs in bounds.items() if version in SpecifierSet(limit))
        found.append(EarlyRelease(version, time, Version(oldest), Version(own), specs.texts(SPEC, A_SPEC)))
    return sorted(found, key=lambda release: Version(release.version), reverse=True)


def versions_before(own: Sequence[str]) -> list[str]:
    """A source's own versions, oldest first, after the early ones that `--release` may name too."""
    first = min([FIRST_ON_PYPI, *map(Version, own)])
    return [*(release.version for release in reversed(releases()) if Version(release.version) < first), *own]


def offers(records: Iterable[RepoDataRecord]) -> list[Candidate]:
    """Each pair of conda-forge's `jax` and `jaxlib` that work together, newest first."""
    listed = defaultdict(list)
    for record in sorted(records, key=lambda record: record.build_number, reverse=True):
        listed[record.name.normalized, str(record.version)].append(record)
    pairs = (
        _pair(release, listed["jax", release.version][0], listed["jaxlib", jaxlib])
        for release in releases()
        for jaxlib in release.jaxlibs
        if listed["jax", release.version] and listed["jaxlib", jaxlib]
    )
    return [pair for pair in pairs if pair.builds]


def _pair(release: EarlyRelease, jax: RepoDataRecord, jaxlibs: Sequence[RepoDataRecord]) -> Candidate:
    floors = [int(found[1]) for spec in jax.depends if (found := re.match(r"python >=3\.(\d+)", spec))]
    builds, needs = defaultdict[str, list[str]](list), dict[str, list[str]]()
    for jaxlib in jaxlibs:
        minor = re.search(r"py3(\d+)", jaxlib.build)
        accelerator = next((name for name, pattern in BUILDS.items() if re.match(pattern, jaxlib.build)), None)
        if not minor or not accelerator or int(minor[1]) < max([OLDEST_PYTHON, *floors]):
            continue
        python = f"3.{minor[1]}"
        if python not in builds[accelerator]:
            builds[accelerator].append(python)
        needs.setdefault(python, [*jax.depends, *jaxlib.depends])
    return Candidate(
        release.version, str(jaxlibs[0].version), release.time, needs, dict(builds), True, list(release.bounds)
    )
