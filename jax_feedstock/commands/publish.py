"""`publish`: add packages to a lasting channel folder."""

from argparse import Namespace

from ..channel import Channel, gaps, installability, offers, repodata_patches
from ..feedstock.layout import Feedstock
from ..publish import publishing
from ..support import console
from ..upstream.wheelhouse import Wheelhouse


def run(options: Namespace) -> int:
    feedstock = Feedstock.find()
    source = Channel.existing(options.source)
    patches = repodata_patches.load(options.patches or feedstock.recipe / "repodata_patches.yaml")
    wheelhouse = Wheelhouse.at(options.wheelhouse, options.offline, also=source.root / "wheels")
    with console.step(f"Publish into {options.dest}"):
        added = publishing.publish(source, Channel(options.dest), wheelhouse, feedstock, patches, options.url)
    console.say(f"Added {len(added)} packages; {len(source.package_files()) - len(added)} were already there.")
    if not options.offline:
        records, versions = Channel(options.dest).records().values(), {each.index["version"] for each in added}
        fresh = [variant for variant in offers.variants(records, feedstock.catalog) if variant.release in versions]
        installability.warn(records, fresh, feedstock.catalog)
    if message := gaps.unserved(Channel(options.dest), feedstock):
        console.say(message)
    return 0
