"""A conda spec, channel or package's address, as any file gives it. rattler reads them."""

import os
import re
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote
from urllib.request import url2pathname

import rattler
from rattler.exceptions import InvalidMatchSpecError, InvalidPackageNameError, InvalidUrlError, InvalidVersionError

from ...core.address import Address
from ...core.channel import access
from .model import CondaRequirement, Line, Project, Role

EXTRAS = r"(?<=\w)\s*\[([\w\s,.-]+)\]"
KEYS = ("build_number", "md5", "sha256", "license", "fn")  # of a spec's brackets, beside its version, build and channel
PACKAGE = r"(.+)/([\w-]+)/(([\w.-]+)-([\w.!+%]+)-([\w.+]+)\.(?:conda|tar\.bz2))(?:#(?:sha256:)?(\w*))?"
INVALID = (InvalidMatchSpecError, InvalidPackageNameError, InvalidUrlError, InvalidVersionError, ValueError)


def add_channel(project: Project, text: str, line: Line) -> str:
    """Return the channel, or nothing if it is set aside."""
    text = os.path.expandvars(text.strip())
    if text == "nodefaults":
        project.note(line, "not needed, as `defaults` is never used")
        return ""
    if text.startswith(("file:", "/", ".", "~")) or Path(text).drive:
        named = Path(url2pathname(text.removeprefix("file://")) if text.startswith("file:") else text)
        folder = (line.path.parent / named.expanduser()).resolve()
        if folder == project.options.output:
            return ""
        if not (folder / "noarch").is_dir():
            raise line.fault(f"there is no channel in {folder}")
        text = folder.as_uri()
    elif not re.fullmatch(r"\w[^\s\[\]]*", text):
        raise line.fault("that is not a channel's name or address")
    channel = access.canonical(text) if not text.startswith("file:") else text
    if channel == access.DEFAULTS:
        project.note(line, "conda-forge stands in for `defaults`, as this channel's JAX is built against it")
        return ""
    if channel not in project.channels:
        project.channels.append(channel)
    return channel


def add_spec(project: Project, text: str, line: Line, role: Role = Role.WANTED) -> None:
    if re.fullmatch(PACKAGE, text):
        return add_package(project, text, line)
    extras = re.search(EXTRAS, text)
    channel, _, plain = re.sub(EXTRAS, "", text).rpartition("::")
    keys = {key: value.strip("'\"") for key, value in re.findall(r"""[\[,]\s*(\w+)=('.*?'|".*?"|[^],]*)""", plain)}
    if re.search(r"[<>=]\s*\d[\w.*]*\s+[<>!~]=?\s*\d", plain):  # conda would take the second bound for a build string
        raise line.fault(f"{text!r} is not a conda spec; join bounds with a comma")
    if "*" in re.split(r"[\s=<>!~\[]", plain)[0]:
        raise line.fault(f"{text!r} names no one package; write out each name")
    for key in keys.keys() - {"version", "build", "channel", "subdir", *KEYS}:
        raise line.fault(f"the key `{key}` is not known, and may change what is installed")
    try:
        spec = rattler.MatchSpec(plain)
        version, build = (word if word and word != "*" else "" for word in (spec.version, spec.build))
        if "*" in build and re.search(r"\w=[\d.]+=", plain):  # micromamba reads `python=3.14=*_cp314t` as a series
            version = f"{version.removeprefix('==')}.*"
        if "fn" in keys:  # rattler's solver passes over that key
            _, number, build = re.sub(r"\.(conda|tar\.bz2)$", "", keys.pop("fn")).rsplit("-", 2)
            version = f"=={number}"
        more = tuple((key, value) for key, value in keys.items() if key in KEYS)
        requirement = CondaRequirement(line, spec.name.normalized, version, build, keys=more, role=role)
        rattler.MatchSpec(requirement.spec)
    except INVALID:
        raise line.fault(f"{text!r} is not a conda spec") from None
    if channel := re.sub(r"/(noarch|(linux|osx|win)-\w+)$", "", channel or keys.get("channel", "")):
        channel = add_channel(project, channel, line)
    words = tuple(re.findall(r"[\w.-]+", extras[1])) if extras else ()
    project.conda.append(replace(requirement, channel=channel, extras=words))


def add_python(project: Project, bounds: str, line: Line) -> None:
    """From PEP 440's form. People who write `3.11` or `==3.11` mean the series."""
    bounds = re.sub(r"^(?:==)?(3(\.\d+)?)$", r"\1.*", bounds.replace(" ", ""))
    add_spec(project, f"python {bounds}", line)


def add_package(project: Project, address: str, line: Line, known: rattler.RepoDataRecord | None = None) -> None:
    """One file of a lock. `known` is what the lock says of it, beside its address."""
    found = re.fullmatch(PACKAGE, os.path.expandvars(address))
    if not found:
        raise line.fault("that is not the address of a conda package")
    channel, subdir, file, name, version, build, digest = (unquote(part) for part in found.groups(""))
    line = replace(line, text=f"{name}={version}={build}")
    channel = found[1] if "://" in channel else (line.path.parent / channel).resolve().as_uri()
    if not channel.startswith("file:") and access.canonical(channel) == access.DEFAULTS:
        project.is_export = True
        add_channel(project, channel, line)
        return add_spec(project, line.text, line)
    url = access.mirrored(f"{channel}/{subdir}/{found[3]}")
    try:
        hashes = {"md5" if len(digest) == 32 else "sha256": bytes.fromhex(digest)} if digest else {}
        package = known or rattler.PackageRecord(name, version, build, 0, subdir, **hashes)  # type: ignore[arg-type]
        record = rattler.RepoDataRecord(package, file, url, f"{url.rsplit('/', 2)[0]}/")
    except INVALID:
        raise line.fault(
            f"{Address(address, is_channel=True)} is not the address and hash of a conda package"
        ) from None
    home = channel if channel.startswith("file:") else access.canonical(channel)
    project.conda.append(CondaRequirement(line, name.lower(), f"=={version}", build, home, record=record))
