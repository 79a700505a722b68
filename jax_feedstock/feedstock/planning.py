"""Make plans from the feedstock's files."""

from ..model import release_set
from ..model.plan import Plan, Selection, choose
from ..model.release import BUILD_LIMIT
from ..support.errors import InputError
from . import coverage, smithy, tables, variants
from .layout import Feedstock


def versions(feedstock: Feedstock, text: str | None) -> list[str]:
    """Newest first. With no text, the recipe's release."""
    if text is None:
        return [variants.recipe_release(feedstock)]
    return release_set.select(text, tables.versions(feedstock), lambda: coverage.supported(feedstock))


def plans(feedstock: Feedstock, selection: Selection) -> list[Plan]:
    """One for each chosen release that has something of what is chosen, newest first."""
    smithy.refresh(feedstock)
    releases = [tables.find(feedstock, version) for version in versions(feedstock, selection.release or None)]
    room = BUILD_LIMIT - variants.revision(feedstock)
    if full := [release.version for release in releases if release.build >= room]:
        raise InputError(
            f"the `build` of {', '.join(full)} and `recipe_revision` add up to {BUILD_LIMIT} or more.",
            "That is the gap between the ranks in recipe/accelerators.yaml, so one variant would outrank another.",
        )
    return choose(feedstock.catalog, variants.configs(feedstock), releases, selection)


def plan(feedstock: Feedstock, selection: Selection) -> Plan:
    return plans(feedstock, selection)[0]
