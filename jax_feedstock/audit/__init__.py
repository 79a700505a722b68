"""Check a channel against its promises, and list every fault."""

from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ..channel import Channel, label
from ..channel.package import DAMAGE, Package
from ..feedstock.layout import Feedstock
from ..model import catalog
from ..support import storage
from ..support.errors import AuditError
from ..support.places import PACKAGE
from ..upstream.wheelhouse import Wheelhouse
from . import channel_checks, package_checks
from .fault import Check, Fault


def fingerprint(feedstock: Feedstock) -> str:
    """Changes when the verdict on a package could: with the checks, with what they read, or with their data."""
    code = [path for stage in ("audit", "channel", "formats", "model") for path in (PACKAGE / stage).glob("[!.]*.py")]
    return storage.digest(
        [path.read_bytes() for path in [*sorted(code), *map(feedstock.recipe.joinpath, catalog.FILES)]]
    )


def faults(
    channel: Channel, wheelhouse: Wheelhouse, feedstock: Feedstock, deep: Collection[Path], jobs: int = 2
) -> list[Fault]:
    """Packages in `deep` are unpacked and hashed. The others are only compared with them and with the index."""
    found, packages = [], []
    for path in channel.package_files():
        try:
            packages.append(Package.read(path))
        except DAMAGE as failure:
            found.append(Fault(Check.ARCHIVE, label(path), f"cannot be read: {failure}"))
    found += channel_checks.index(channel, deep)
    found += channel_checks.shared_files(packages)
    pinned = package_checks.PinnedWheels(feedstock, wheelhouse)
    chosen = [package for package in packages if package.path in deep]
    with ThreadPoolExecutor(jobs) as pool:
        for more in pool.map(lambda package: list(package_checks.faults(package, pinned)), chosen):
            found += more
    return found


def require_sound(
    channel: Channel, wheelhouse: Wheelhouse, feedstock: Feedstock, deep: Collection[Path], jobs: int = 2
) -> None:
    if found := faults(channel, wheelhouse, feedstock, deep, jobs):
        lines = "\n".join(f"  {fault}" for fault in found)
        raise AuditError(
            f"the audit of {channel.root} found {len(found)} fault{'s' * (len(found) > 1)}:\n{lines}",
            "Mend the recipe or the table, and build again. docs/verify.md explains each check.",
        )
