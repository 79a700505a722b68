"""conda's match specs, by way of rattler."""

from collections.abc import Mapping
from typing import Any

from rattler import MatchSpec, PackageRecord


def matches(spec: str, record: Mapping[str, Any]) -> bool:
    package = PackageRecord(
        record["name"], record["version"], record["build"], record["build_number"], record["subdir"]
    )
    return MatchSpec(spec).matches(package)
