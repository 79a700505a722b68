"""`verify`: audit the packages of a channel."""

from argparse import Namespace

from .. import audit, console
from ..channel import Channel
from ..layout import Feedstock
from ..wheelhouse import Wheelhouse


def run(options: Namespace) -> int:
    channel = Channel.existing(options.channel)
    files = channel.package_files()
    with console.step(f"Audit {len(files)} packages"):
        wheelhouse = Wheelhouse.at(options.wheelhouse, options.offline, also=channel.root / "wheels")
        audit.require_sound(channel, wheelhouse, Feedstock.find(), files)
    return 0
