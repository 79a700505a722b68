"""Checks that a package's name, version, build string and dependencies are what the table and the recipe give."""

import json
from collections.abc import Iterator
from typing import Any

from ..channel import specs
from ..channel.package import Package
from ..model.catalog import Catalog
from .expected import Expected

FREE = {"arch", "platform", "timestamp"}  # conda-build's own, which no solver goes by
LISTS = ("depends", "constrains")


def malformed(package: Package) -> Iterator[str]:
    for key in LISTS:
        yield from (
            f"{spec!r} under `{key}` is no conda spec"
            for spec in package.index.get(key, [])
            if not specs.is_valid(spec)
        )


def _plain(spec: str) -> str:
    """conda-build writes a bare version as a series."""
    return " ".join(word.removesuffix(".*") if number == 1 else word for number, word in enumerate(spec.split()))


def differences(package: Package, expected: Expected, catalog: Catalog) -> Iterator[str]:
    for key in sorted({*package.index, *expected.index} - FREE - set(LISTS)):
        if package.index.get(key) != expected.index.get(key):
            yield f"its `{key}` is {package.index.get(key)!r}, and the recipe gives {expected.index.get(key)!r}"
    for key in LISTS:
        found, wanted = (
            {
                _plain(spec)
                for spec in index.get(key, [])
                if expected.knows_bounds or spec.partition(" ")[0] in catalog.packages
            }
            for index in (package.index, expected.index)
        )
        yield from (f"its `{key}` lacks `{spec}`" for spec in sorted(wanted - found))
        yield from (f"its `{key}` has `{spec}`, which the recipe does not give" for spec in sorted(found - wanted))
    if _link(package) != _expected_link(expected):
        yield "its info/link.json, which makes its commands, is not what the recipe gives"


def _link(package: Package) -> Any:
    try:
        return json.loads(package.info.get("link.json", "{}")).get("noarch") or {}
    except (ValueError, AttributeError):
        return None


def _expected_link(expected: Expected) -> dict[str, Any]:
    build = expected.section["build"]
    link = {"type": build.get("noarch"), "entry_points": build.get("entry_points")}
    return {key: value for key, value in link.items() if value}
