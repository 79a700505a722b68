"""The options that `build` and `fetch` share."""

from argparse import Namespace

from ..model.plan import Selection


def _listed(values: list[str] | None) -> tuple[str, ...]:
    return tuple(dict.fromkeys(part.strip() for value in values or () for part in value.split(",")))


def from_options(options: Namespace) -> Selection:
    return Selection(
        tuple(name.rpartition("/")[2].removesuffix(".yaml") for name in options.configs),
        options.filter,
        _listed(options.platform),
        _listed(options.accelerator),
        _listed(options.python),
        options.release,
        options.all,
    )
