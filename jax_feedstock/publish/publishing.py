"""Add packages to a channel that never loses or changes one."""

import json
from collections.abc import Sequence
from graphlib import TopologicalSorter
from pathlib import Path
from urllib.parse import urlsplit

from .. import audit
from ..channel import MARKER, Channel, Patcher
from ..channel.package import DAMAGE, Package
from ..feedstock.layout import Feedstock
from ..support import storage
from ..support.errors import InputError
from ..upstream.wheelhouse import Wheelhouse
from . import front_page

FORMAT = 1


def publish(
    source: Channel, dest: Channel, wheelhouse: Wheelhouse, feedstock: Feedstock, patches: Patcher, url: str | None
) -> list[Package]:
    """Wheels go first, then packages, then the index, so a kill at any moment leaves a whole channel."""
    if url and urlsplit(url).scheme not in ("http", "https", "file"):
        raise InputError(f"{url!r} is not a URL.", "Give one that starts with https://, http:// or file://.")
    if dest.root.resolve() == source.root.resolve():
        raise InputError("SOURCE and DEST are the same folder.", "Give another folder as DEST.")
    unseen = [path for path in source.package_files() if not (dest.root / path.relative_to(source.root)).exists()]
    audit.require_sound(source, wheelhouse, feedstock, unseen)
    packages = [Package.read(path) for path in source.package_files()]

    with dest.locked():
        settings = _settings(dest) | ({"url": url} if url else {})
        _require_nothing_lost(dest)
        new = _new_packages(packages, dest)
        wheels = _new_wheels(packages, dest, wheelhouse)
        storage.write(dest.root / MARKER, json.dumps(settings, indent=1) + "\n")
        for place, path in wheels.items():
            storage.copy(path, place)
        for package in _dependencies_first(new):
            storage.copy(package.path, dest.root / str(package))
        dest.reindex(patches)
        storage.write(dest.root / "wheels" / "index.html", front_page.wheel_list(dest.root / "wheels"))
        page = front_page.render(dest.records().values(), str(settings.get("url", "")), feedstock.catalog)
        storage.write(dest.root / "index.html", page)
    return new


def _settings(dest: Channel) -> dict[str, object]:
    path = dest.root / MARKER
    try:
        settings = dict(json.loads(path.read_bytes())) if path.exists() else {"format": FORMAT}
    except (ValueError, TypeError):
        raise InputError(f"{path} is damaged.", "Delete it, and publish again with --url.") from None
    if settings.get("format") != FORMAT:
        raise InputError(f"{path} has format {settings.get('format')}, not {FORMAT}.", "Use a newer jax-feedstock.")
    return settings


def _require_nothing_lost(dest: Channel) -> None:
    """conda-index would drop a missing file from the index, or take in a changed one, without a word."""
    try:
        records = dest.records()
    except ValueError:
        return  # a damaged index is made anew from the files
    lost = [str(path) for path, record in records.items() if not path.exists() or path.stat().st_size != record["size"]]
    if lost:
        raise InputError(
            "these published packages are missing or have changed:\n  " + "\n  ".join(lost),
            "Restore them from a backup or a mirror, and publish again.",
        )


def _new_packages(packages: Sequence[Package], dest: Channel) -> list[Package]:
    new, refused = [], []
    for package in packages:
        published = dest.root / str(package)
        try:
            if not published.exists():
                new.append(package)
            elif Package.read(published).content_digest != package.content_digest:
                refused.append(str(package))
        except DAMAGE:
            refused.append(str(package))
    if refused:
        raise InputError(
            "these are already published with other content, so nothing was added:\n  " + "\n  ".join(refused),
            "Raise `build` in the release table, or for every release `recipe_revision` in conda_build_config.yaml "
            "(for jax-doctor, `version` in its package.yaml), and build again.",
        )
    return new


def _new_wheels(packages: Sequence[Package], dest: Channel, wheelhouse: Wheelhouse) -> dict[Path, Path]:
    """Where each goes, and where it is now. The user's own go in folders by hash, where pip does not look."""
    wheels = {}
    for package in packages:
        for wheel in package.wheels:
            place = dest.root / "wheels" / (wheel.sha256 if "+" in package.index["version"] else "") / wheel.file
            if not place.exists():
                wheels[place] = wheelhouse.get(wheel)
    return wheels


def _dependencies_first(packages: Sequence[Package]) -> list[Package]:
    """So that what a killed run leaves behind is installable when the next run indexes it."""
    graph: TopologicalSorter[str] = TopologicalSorter()
    for package in packages:
        graph.add(package.name, *package.depends)
    order = list(graph.static_order())
    return sorted(packages, key=lambda package: order.index(package.name))
