"""Write down a choice, so that it holds on other machines and behind other mirrors."""

import json
import os
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any

import rattler

from ...core import storage
from ...core.address import Address
from ...core.channel import access
from ...core.channel.solving import FORGE
from ...core.errors import InputError, NetworkError
from ...core.model.release import DOCTOR
from ...core.packages import sources
from ...core.packages.placeholders import FROM_PYPI
from ...core.recipe.layout import Feedstock
from .. import pins
from ..choice.choice import Choice
from ..choice.query import Query
from ..pins import Pin
from . import addresses, meaning
from .model import Entry, Locked
from .places import Places

CONDA_KEYS = (
    *("name", "version", "build", "build_number", "subdir", "channel", "fn", "sha256", "md5", "size", "timestamp"),
    *("license", "noarch", "track_features", "python_site_packages_path", "depends", "constrains"),
)


def locked(query: Query, choice: Choice) -> Locked:
    places, every = Places(query.project), sorted([*choice.pins, *choice.spare], key=lambda pin: pin.name)
    every = [_with_hash(pin, query) for pin in every]
    addresses.remember(every, query)
    spare = {pin.name for pin in choice.spare}
    target = Locked(
        platform=choice.machine.platform,
        accelerator=choice.accelerator,
        release=choice.release,
        python=choice.python,
        system=choice.machine.version(query.project.options.platform.system.name),
        jax=_ours(query, choice),
        conda=[_conda(record, query, places) for record in choice.others],
        pypi=[_pypi(pin, query, places) | ({"spare": True} if pin.name in spare else {}) for pin in every],
        placeholders={record.name.normalized: str(record.version) for record in choice.placeholders},
        shared=choice.shared,
        overridden=sorted(choice.overridden),
    )
    return replace(target, requirements=meaning.lines(query.project, target, choice.machine))


def _ours(query: Query, choice: Choice) -> list[Entry]:
    """With no build string for the recipe's, as a later version of the tool makes others from the same wheels."""
    feedstock, source, wheels = Feedstock.find(), query.source, {}
    if choice.release in feedstock.tables():
        recipe = source if isinstance(source, sources.Recipe) else sources.Recipe(feedstock, choice.machine.platform)
        for package in recipe.packages((choice.candidate, choice.python, [choice.accelerator])):
            wheels[package.record["name"], package.record["version"]] = sorted(package.wheels, key=str)
    entries: list[Entry] = []
    for record in choice.ours:
        name, version = record.name.normalized, str(record.version)
        if record.build == FROM_PYPI or (name == DOCTOR and isinstance(source, sources.Recipe)):
            continue
        files = [{"name": wheel.file, "hashes": {"sha256": wheel.sha256}} for wheel in wheels.get((name, version), ())]
        entry = {"name": name, "version": version, "wheels": files}
        if record.sha256 and isinstance(source, sources.Channel) and name != "jaxlib":  # each driver has its own
            entry |= {"fn": record.file_name, "sha256": record.sha256.hex()}
        entries.append(entry)
    return entries


def _conda(record: rattler.RepoDataRecord, query: Query, places: Places) -> Entry:
    project, fields = query.project, json.loads(record.to_json())
    owners = [line.channel for line in project.conda if line.record and line.record.url == record.url]
    channels = [*project.channels, FORGE]
    homes = [name for name in channels if (record.channel or "").rstrip("/") in _plain_addresses(name)]
    channel = next(iter([*owners, *homes]), record.channel or FORGE)
    fields["channel"] = places.name(channel)
    fields["sha256"] = fields.get("sha256") or _sha256(access.with_secrets(record.url), {"md5": fields.get("md5")})
    entry = {key: fields[key] for key in CONDA_KEYS if key in fields}
    if not owners and record.url != addresses.usual(entry, channel):
        entry["elsewhere"] = True
    return entry


def _plain_addresses(channel: str) -> list[str]:
    return [address.rstrip("/") for address in access.addresses(channel)]


def _with_hash(pin: Pin, query: Query) -> Pin:
    """With the one file that is installed. An index need not list its sha256."""
    if not pin.files:
        return pin
    file = pin.files[0]
    hashes = file.get("hashes", {})
    sha256 = hashes.get("sha256") or _sha256(query.uv.with_login(pins.url_of(file)), hashes)
    return addresses.with_file(pin.entry, {**file, "hashes": {"sha256": sha256}})


def _sha256(url: str, known: Entry) -> str:
    from ...core.channel import web  # slow to import

    address = Address(url, is_channel=True)
    with tempfile.TemporaryDirectory() as folder:
        path = address.path or Path(folder, "file")
        if not address.path and not web.download(url, path):
            raise NetworkError(f"there is no {address}.", "Check that index or channel.")
        given = [f"{kind}:{digest}" for kind, digest in known.items() if digest]
        if given and not pins.matches(path, given):
            raise InputError(f"{address} has another hash than its index gives.", "Do not trust that file.")
        return storage.sha256(path)


def _pypi(pin: Pin, query: Query, places: Places) -> dict[str, Any]:
    entry: dict[str, Any] = {"name": pin.name}
    if pin.folder:
        return entry | {"directory": {"path": places.name(pin.folder.as_uri()), "editable": pin.is_editable}}
    entry["version"] = pin.version
    if "vcs" in pin.entry:
        vcs = {key: value for key, value in sorted(pin.entry["vcs"].items()) if key not in ("url", "path")}
        return entry | {"vcs": {"url": places.name(pins.url_of(pin.entry["vcs"])), **vcs}}
    file = pin.files[0]
    if pin.is_direct:
        within = {"subdirectory": file["subdirectory"]} if "subdirectory" in file else {}
        return entry | {"archive": {"url": places.name(pins.url_of(file)), **within, "hashes": file["hashes"]}}
    index = _index(pin, query)
    listed = {"name": pins.name_of(file), "hashes": file["hashes"]}
    return entry | {"index": index and places.name(index)} | ({"wheels": [listed]} if pin.wheel else {"sdist": listed})


def _index(pin: Pin, query: Query) -> str:
    """Of those that the file names, the one that it is tied to, or else that has the nearest address on its host."""
    project, url = query.project, Address(pins.url_of(pin.files[0]))
    for requirement in project.pypi:
        if requirement.name == pin.name and "://" in requirement.index:
            return requirement.index

    def shared(index: str) -> str:
        return os.path.commonprefix([Address(index).plain, url.plain])

    # Two folders of this machine have no host in common, so there the file must lie beside the index.
    named = [
        index
        for index in addresses.named_indexes(project)
        if Address(index).host == url.host and (url.host or shared(index).count("/") >= index.rstrip("/").count("/"))
    ]
    nearest = max([query.uv.mirror, *named], key=lambda index: len(shared(index)))
    return nearest if nearest in named else ""
