"""`withdraw`: take packages out of a published channel's index."""

from argparse import Namespace

from ..channel import addresses
from ..feedstock.layout import Feedstock
from ..publish import changes, withdrawing
from ..support import console


def run(options: Namespace) -> int:
    catalog, store = Feedstock.find().catalog, addresses.for_writing(options.channel)
    before, after = withdrawing.change(store, catalog, options.packages, options.reason, options.dry_run)
    for line in [*changes.edits(before, after), *changes.losses(before, after, catalog)] or ["Nothing to change."]:
        console.say(line)
    if options.dry_run:
        console.say("Nothing was written.")
    return 0
