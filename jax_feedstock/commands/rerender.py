"""`rerender`: write .ci_support/ with conda-smithy."""

from argparse import Namespace

from .. import console, smithy, variants
from ..errors import FeedstockError
from ..layout import Feedstock


def run(options: Namespace) -> int:
    feedstock = Feedstock.find()
    feedstock.require_checkout("rerender")
    variants.recipe_release(feedstock)  # a fault in the file is named here, with its line
    with console.step("Rerender with conda-smithy"):
        changed = smithy.drift(feedstock, smithy.render(feedstock)) if options.check else smithy.rerender(feedstock)
    if changed and options.check:
        raise FeedstockError(f".ci_support/ is out of date: {', '.join(changed)}.", "Run `rerender`, and commit it.")
    console.say(f"Changed: {', '.join(changed)}" if changed else ".ci_support/ is up to date.")
    return 0
