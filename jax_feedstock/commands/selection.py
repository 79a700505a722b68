"""The options that `build` and `fetch` share."""

import re
from argparse import Namespace
from collections.abc import Callable

from ..model.plan import Selection
from ..model.python import Python


def _listed(values: list[str] | None, tidy: Callable[[str], str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(tidy(part.strip()) for value in values or () for part in value.split(",")))


def from_options(options: Namespace) -> Selection:
    return Selection(
        tuple(name.rpartition("/")[2].removesuffix(".yaml") for name in options.configs),
        options.filter,
        _listed(options.platform, lambda name: name.lower().replace("_", "-")),
        _listed(options.accelerator, lambda name: re.sub(r"[-_ ]", "", name.lower())),
        _listed(options.python, Python.as_typed),
        ";".join(options.release) if isinstance(options.release, list) else options.release,
        options.all,
    )
