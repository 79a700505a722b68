"""Find the binaries among an archive's members, and read their headers."""

import hashlib
import tempfile
from itertools import chain
from pathlib import Path
from typing import IO

from . import elf, macho, storage, wheel_file
from .errors import InputError

Binary = elf.Binary | macho.Binary


def inspect(stream: IO[bytes]) -> tuple[str, Binary | None]:
    """A member's sha256, and its headers if it is a binary. Raises ValueError if that binary is damaged."""
    head = stream.read(storage.CHUNK)
    chunks = chain([head], iter(lambda: stream.read(storage.CHUNK), b""))
    digest = hashlib.sha256()
    if not head.startswith((elf.MAGIC, macho.MAGIC)):
        for chunk in chunks:
            digest.update(chunk)
        return digest.hexdigest(), None
    with tempfile.NamedTemporaryFile() as copy:  # the readers seek, and a member cannot
        for chunk in chunks:
            digest.update(chunk)
            copy.write(chunk)
        copy.flush()
        sha256 = digest.hexdigest()
        return sha256, elf.read(copy.file) if head.startswith(elf.MAGIC) else macho.read(Path(copy.name), sha256)


def in_wheel(path: Path) -> dict[str, Binary]:
    found = {}
    with wheel_file.opened(path) as archive:
        for name in archive.namelist():
            with archive.open(name) as stream:
                try:
                    _, binary = inspect(stream)
                except ValueError as failure:
                    raise InputError(f"{name} in {path.name} is damaged: {failure}.", wheel_file.FIX) from None
            if binary:
                found[name] = binary
    return found
