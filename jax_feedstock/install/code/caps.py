"""Which of a release's caps the code can do without."""

from collections.abc import Iterator
from functools import cache

from packaging.utils import canonicalize_name

from ...core import names, yamlfile
from ...core.packages.sources import Candidate
from ...core.recipe.layout import Feedstock
from ..choice import request
from ..choice.query import Query
from ..environment import clues
from .libraries import Package
from .scanning import Scan


def capped(query: Query, scan: Scan, release: Candidate) -> Iterator[Package]:
    for name, _, bounds in (spec.partition(" ") for spec in query.source.caps(release)):
        package = scan.packages.get(canonicalize_name(name))
        if package and package.version and not request.conda_allows(bounds, package.version):
            yield package


def is_for_a_name(package: Package, release: str) -> bool:
    """Its trial failed on this release for want of a name, so the scan can tell whether a project is affected."""
    error = _errors().get((package.name, package.version, release), "")
    return any(names.table().lacks(name, release) for name in clues.of(error).names if name.startswith("jax"))


@cache
def _errors() -> dict[tuple[str, ...], str]:
    file = yamlfile.read(Feedstock.find().recipe / "library_trials.yaml", "Restore it from git.")
    trials = [trial for trial in (item.mapping() for item in file.mapping()["trials"].items()) if "breaks" in trial]
    return {tuple(trial[key].text() for key in ("name", "version", "breaks")): trial["line"].text() for trial in trials}
