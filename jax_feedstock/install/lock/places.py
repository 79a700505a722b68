"""Name a channel, an index, a folder or a repository as the project's file does, and find it again on any machine."""

import os
import re
from functools import cached_property
from pathlib import Path
from urllib.parse import unquote

from ...core import storage, textfile
from ...core.address import Address
from ..project.model import FIX, LOCK_LIMIT, Project

WORD = r"""(?:(?<=[\s"'=,\[{])|^)(?:[^\s"'=,\[]*\$|(?:git\+)?file:/|/|~/|[A-Za-z]:[\\/])[^\s"',\[\]]*"""


def _bare(address: str) -> str:
    """Without what a requirement adds to it: `git+`, a revision and a fragment."""
    address = address.partition("#")[0]
    if address.startswith("git+"):
        address = re.sub(r"(://[^/]*/[^@]*)@.*", r"\1", address.removeprefix("git+"))
    return address


def _plain(address: str) -> str:
    return Address(_bare(address), is_channel=True).plain.rstrip("/")


class Places:
    def __init__(self, project: Project) -> None:
        self._project, self._folder = project, project.folder.resolve()
        indexes = project.indexes
        channels = [*project.channels, *(requirement.channel for requirement in project.conda)]
        self._named = list(filter(None, dict.fromkeys([*channels, *indexes.searched, *indexes.links, *indexes.others])))

    @cached_property
    def _spellings(self) -> dict[str, str]:
        """For each address that a file gives by a variable or by an absolute path, what stands for it in a lock."""
        named, found = set(map(_plain, self._named)), {}
        paths = (path for path in sorted(self._project.files) if path.is_file() and path.stat().st_size < LOCK_LIMIT)
        for path in paths if named else ():
            text = re.sub(r"(?m)(^|\s)#.*", "", textfile.read(path, FIX, LOCK_LIMIT))
            for word in map(_bare, re.findall(WORD, text)):
                address = os.path.expandvars(word)
                local = Path(os.path.expanduser(unquote(re.sub(r"^file:(//)?", "", address))))  # noqa: PTH111
                address = _plain(local.resolve().as_uri() if local.is_absolute() else address)
                if address not in named:
                    continue
                is_absolute = local.is_absolute() and not word.startswith("$")
                found[address] = f"<{local.name} {storage.digest(word)[:8]}>" if is_absolute else _plain(word)
        return found

    @cached_property
    def _addresses(self) -> dict[str, str]:
        return {self.name(address): _bare(address) for address in self._named}

    def name(self, address: str) -> str:
        """It has no secret, and nothing of this machine. A path starts with a dot, from the project's folder."""
        plain = _plain(address)
        path = Address(plain).path
        if plain in self._spellings or not path:
            return self._spellings.get(plain, plain)
        relative = Path(os.path.relpath(path.resolve(), self._folder)).as_posix()
        return relative if relative.split("/")[0] in (".", "..") else f"./{relative}"

    def address(self, name: str) -> str:
        """With the secrets that the file gives for it."""
        if name.startswith("."):
            return (self._folder / name).resolve().as_uri()
        return self._addresses.get(name, name)

    def folder(self, name: str) -> Path:
        return Address(self.address(name)).path or Path(name)
