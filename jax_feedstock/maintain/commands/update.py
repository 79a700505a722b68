"""`update`: write a release table, and the release's names."""

import re
from argparse import Namespace

from ...core import console
from ...core.errors import InputError
from ...core.recipe.layout import Feedstock
from ...core.wheels.package_index import PackageIndex
from ...core.wheels.wheelhouse import Wheelhouse
from ..upstream import naming, updating
from ..upstream.pinning import Upstream


def run(options: Namespace) -> int:
    if options.wheels and options.version:
        raise InputError("--wheels takes the version from the wheels.", "Leave VERSION out.")
    if options.label and not options.wheels:
        raise InputError("--label names your own wheels.", "Add --wheels DIR, or leave it out.")
    feedstock = Feedstock.find()
    wheelhouse = Wheelhouse.at(options.wheelhouse)
    if options.names:
        feedstock.require_checkout("update --names")
        if not re.fullmatch(naming.FINAL, options.version or ""):
            raise InputError("--names needs the version of a final release.", "Give one such as 0.3.17.")
        naming.add(feedstock, options.version, wheelhouse)
        return 0
    upstream = Upstream(wheelhouse.index or PackageIndex(), wheelhouse, feedstock.catalog)
    if options.check:
        news = updating.check(feedstock, upstream, options.version)
        console.say(news or "The tables are up to date.")
        return 1 if news else 0
    if options.wheels:
        version = updating.from_folder(feedstock, upstream, options.wheels, options.label)
    else:
        version = updating.from_index(feedstock, upstream, options.version, options.allow_partial)
        if feedstock.is_checkout and re.fullmatch(naming.FINAL, version):
            naming.add(feedstock, version, wheelhouse)
    console.say(f"Build it with: build --release {version}")
    return 0
