"""conda's match specs."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from rattler import MatchSpec, PackageRecord
from rattler.exceptions import InvalidMatchSpecError

# As an index has them: a name, then a version and a build, between single spaces.
INDEX_FORM = r"[a-z_][\w.-]*( [\d*<>=!~][\w.*,|<>=!~+]*(?<![,|<>=!~])( [\w.*+]+)?)?"

_compiled = cache(MatchSpec)


def matches(spec: str, record: Mapping[str, Any]) -> bool:
    package = PackageRecord(
        record["name"], record["version"], record["build"], record["build_number"], record["subdir"]
    )
    return _compiled(spec).matches(package)


def is_valid(spec: object) -> bool:
    if not isinstance(spec, str) or not re.fullmatch(INDEX_FORM, spec, flags=re.ASCII):
        return False
    try:
        _compiled(spec)
    except InvalidMatchSpecError:
        return False
    return True


def as_typed(text: str) -> str | None:
    """In the index's form: `numpy>=2.2` gives `numpy >=2.2`, and `jax=0.12` gives `jax 0.12.*`. None if malformed."""
    if is_valid(text) and " =" not in text.replace(" ==", ""):
        return text
    if re.search(r"[\w*]\s+[<>!~=]\S*\s*$", text) and re.search(r"[<>=].*\d\s+[<>!~=]", text):
        return None  # two bounds with no comma: conda would take the second for a build string
    from conda.exceptions import CondaError  # slow to import
    from conda.models.match_spec import MatchSpec as CondaSpec

    try:
        spec = CondaSpec(text)
        form = spec.conda_build_form() if not spec.get_raw_value("channel") else None
    except (CondaError, ValueError, AssertionError):
        return None
    return form if is_valid(form) else None
