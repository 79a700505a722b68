"""`front_page.render`, from before it took a catalog."""

from functools import partial

from ..publish import front_page
from .release import CATALOG

render = partial(front_page.render, catalog=CATALOG)
