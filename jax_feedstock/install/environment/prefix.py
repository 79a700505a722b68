"""The folder of an environment. A new one is made beside it, and takes its place only when it works."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...core import storage
from ...core.errors import InputError
from ...core.places import cache

MARKER = "conda-meta/jax-feedstock"  # conda would take a name with .json for a package's
OWN = "share/jax-feedstock"
LENT = ".lent"  # beside the stage: what has the prefix's place is not finished


@dataclass(frozen=True)
class Prefix:
    path: Path

    @property
    def _work(self) -> Path:
        return self.path.with_name(f".jax-feedstock-{storage.digest(self.path.name)[:8]}")

    @property
    def _previous(self) -> Path:
        return self._work / f"{self.path.name}.previous"

    @property
    def stage(self) -> Path:
        return self._work / self.path.name

    @property
    def has_leftovers(self) -> bool:
        """Of a run that was killed, or that is still going."""
        return self._work.exists()

    @property
    def state(self) -> dict[str, Any]:
        """What an earlier run made it from."""
        return storage.recall(self.path / MARKER)

    @property
    def build_variables(self) -> dict[str, str]:
        """For the build of a project that this folder lies in."""
        is_project = (
            any((folder / name).exists() for name in ("pyproject.toml", "setup.py")) for folder in self.path.parents
        )
        if not self.path.exists() or not any(is_project):
            return {}
        return {"PYTHONPATH": str(Path(__file__).with_name("hiding")), "JAX_FEEDSTOCK_HIDDEN": str(self.path)}

    def require_free(self) -> None:
        is_empty = not self.path.exists() or (self.path.is_dir() and not any(self.path.iterdir()))
        if not is_empty and not (self.path / MARKER).is_file():
            raise InputError(f"{self.path} holds something that `create` did not make.", "Give --prefix a new folder.")
        if Path.cwd().is_relative_to(self.path) or os.path.ismount(self.path):
            raise InputError(f"{self.path} cannot be replaced while it is in use.", "Give --prefix a folder inside it.")

    @contextmanager
    def held(self) -> Iterator[None]:
        """One run at a time. What a killed one left is cleared, and what it had moved aside is put back."""
        with storage.locked(cache() / "prefixes" / storage.digest(self.path), str(self.path)):
            try:
                self._clear()
                self.require_free()
                yield
            finally:
                self._clear()

    def _put_back(self) -> None:
        if (self._work / LENT).exists() and not self.stage.exists():
            self.path.rename(self.stage)
        (self._work / LENT).unlink(missing_ok=True)
        if self._previous.exists() and not self.path.exists():
            self._previous.rename(self.path)

    def _clear(self) -> None:
        if self._work.exists():
            self._put_back()
        shutil.rmtree(self._work, ignore_errors=True)
        for folder, _, _ in os.walk(self._work):  # what is left lies in folders that the user made read-only
            with suppress(OSError):
                Path(folder).chmod(0o700)
        shutil.rmtree(self._work, ignore_errors=True)

    def fresh_stage(self) -> Path:
        """Nobody else can enter it, as the environment may be private."""
        self._work.parent.mkdir(parents=True, exist_ok=True)
        self._work.mkdir(mode=0o700, exist_ok=True)
        return storage.fresh_folder(self.stage)

    @contextmanager
    def lent(self) -> Iterator[None]:
        """The stage has the prefix's place within, and only there. Compilers and `mpicc` hold the final path."""
        (self._work / LENT).touch()
        try:
            with self.swapped():
                yield
        finally:
            self._put_back()

    @contextmanager
    def swapped(self) -> Iterator[None]:
        """The stage has the prefix's place within. After a failure there, the earlier environment is back."""
        self.require_free()
        if self.path.exists():
            self.path.rename(self._previous)
        self.stage.rename(self.path)
        try:
            yield
        except BaseException:
            self.path.rename(self.stage)
            raise
