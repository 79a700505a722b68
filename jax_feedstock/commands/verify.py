"""`verify`: audit the packages of a channel."""

from argparse import Namespace

from .. import audit
from ..channel import Channel
from ..feedstock.layout import Feedstock
from ..support import console
from ..upstream.wheelhouse import Wheelhouse


def run(options: Namespace) -> int:
    channel = Channel.existing(options.channel)
    files = channel.package_files()
    with console.step(f"Audit {len(files)} packages"):
        wheelhouse = Wheelhouse.at(options.wheelhouse, options.offline, also=channel.root / "wheels")
        audit.require_sound(channel, wheelhouse, Feedstock.find(), files, whole=True)
    return 0
