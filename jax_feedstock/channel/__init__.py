"""A channel folder, as `build` fills it. Its packages, its patches and its published form are in the submodules."""

import json
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from ..feedstock.layout import Feedstock
from ..model.catalog import Catalog
from ..support import storage
from ..support.errors import InputError
from . import indexing
from .indexing import INDEX_FILES, PATCH_FILE
from .indexing import Record as Record

# Given a file name and its record, the fields to change.
Patcher = Callable[[str, Record], Record]
MARKER = "channel.json"  # only a published channel has it
SUFFIXES = (".conda", ".tar.bz2")


def label(package: Path) -> str:
    """A package file as SUBDIR/NAME, which is unique within a channel."""
    return f"{package.parent.name}/{package.name}"


def records_in(repodata: Path) -> dict[str, Record]:
    """Raises ValueError if the index is damaged."""
    return indexing.records_of(repodata.read_bytes())


@dataclass(frozen=True)
class Channel:
    root: Path
    catalog: Catalog = field(default_factory=lambda: Feedstock.find().catalog, compare=False, repr=False)

    @classmethod
    def existing(cls, root: Path) -> "Channel":
        if not cls(root).package_files():
            raise InputError(f"{root} holds no conda packages.", "Give the folder that `build` made.")
        return cls(root)

    @property
    def served(self) -> tuple[str, ...]:
        """Each gets an index, even an empty one, without which a client there would fail. noarch comes last."""
        return self.catalog.subdirs

    @property
    def subdirs(self) -> list[str]:
        return [subdir for subdir in self.served if (self.root / subdir).is_dir()]

    def package_files(self) -> list[Path]:
        paths = (path for subdir in self.subdirs for path in sorted((self.root / subdir).iterdir()))
        return [path for path in paths if path.name.endswith(SUFFIXES) and not path.name.startswith(".")]

    def records(self) -> dict[Path, Record]:
        """What the index lists."""
        found: dict[Path, Record] = {}
        for index in (self.root / subdir / "repodata.json" for subdir in self.subdirs):
            if index.exists():
                found |= {index.with_name(name): record for name, record in records_in(index).items()}
        return found

    @contextmanager
    def locked(self) -> Iterator[None]:
        with storage.locked(self.root / ".lock", str(self.root)):
            for leftover in self.root.glob("*/.*.part"):
                leftover.unlink()
            yield

    def reindex(self, patcher: Patcher | None = None) -> None:
        """Index aside, then rename each file into place. noarch, where `jax` is, goes last. Hold the lock."""
        staging = storage.fresh_folder(self.root / ".staging")
        indexing.from_folder(self.root, self.served, staging)
        if [subdir for subdir in self.served if self._add_patches(staging, subdir, patcher)]:
            indexing.from_folder(self.root, self.served, staging)
        for subdir in self.served:
            for name in INDEX_FILES:
                new, old = staging / subdir / name, self.root / subdir / name
                if not old.exists() or old.read_bytes() != new.read_bytes():
                    storage.copy(new, old)
        shutil.rmtree(staging)

    def forget_patches(self) -> None:
        """For a channel whose packages may be replaced, where an old patch would hide a new bound."""
        for path in self.root.glob(f"*/{PATCH_FILE}"):
            path.unlink()

    def _add_patches(self, staging: Path, subdir: str, patcher: Patcher | None) -> bool:
        """Add to conda-index's patch_instructions.json, which stays in the channel and so outlives the rule."""
        path = self.root / subdir / PATCH_FILE
        instructions: Record = json.loads(path.read_bytes()) if path.exists() else {"patch_instructions_version": 1}
        records = records_in(staging / subdir / "repodata.json")
        wanted = {
            name: indexing.purls(each, self.catalog) | (patcher(name, each) if patcher else {})
            for name, each in records.items()
        }
        changes = {name: fields for name, fields in wanted.items() if fields}
        for name, fields in changes.items():
            instructions.setdefault("packages.conda", {}).setdefault(name, {}).update(fields)
        if changes:
            storage.write(path, json.dumps(instructions, indent=1, sort_keys=True))
        return bool(changes)
