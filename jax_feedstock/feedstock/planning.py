"""Make a plan from the feedstock's files."""

from ..model.plan import Plan, Selection, choose
from . import smithy, tables, variants
from .layout import Feedstock


def plan(feedstock: Feedstock, selection: Selection) -> Plan:
    smithy.refresh(feedstock)
    release = tables.find(feedstock, selection.release or variants.recipe_release(feedstock))
    return choose(feedstock.catalog, variants.configs(feedstock), release, selection)
