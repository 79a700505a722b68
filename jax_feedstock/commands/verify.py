"""`verify`: audit a channel."""

import tempfile
from argparse import Namespace
from pathlib import Path

from .. import audit
from ..channel import Channel, addresses, copying
from ..channel.stores import Folder
from ..feedstock.layout import Feedstock
from ..support import console
from ..support.errors import AuditError, InputError
from ..support.places import cache
from ..upstream.wheelhouse import Wheelhouse


def run(options: Namespace) -> int:
    store, feedstock = addresses.for_reading(options.channel), Feedstock.find()
    with tempfile.TemporaryDirectory(dir=cache()) as folder:
        root = (
            store.root
            if isinstance(store, Folder)
            else copying.into_folder(store, Path(folder), feedstock.catalog).root
        )
        try:
            channel = Channel.existing(root)
            files = channel.package_files()
            with console.step(f"Audit {len(files)} packages"):
                wheelhouse = Wheelhouse.at(options.wheelhouse, options.offline, also=root / "wheels")
                audit.require_sound(channel, wheelhouse, feedstock, files, whole=True)
        except (AuditError, InputError) as failure:
            raise type(failure)(failure.cause.replace(str(root), str(store)), failure.fix) from None
    return 0
