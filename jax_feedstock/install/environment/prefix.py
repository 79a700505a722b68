"""The folder of an environment. A new one is made beside it, and takes its place only when it works."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from ...core import storage
from ...core.errors import InputError
from ...core.places import cache
from ...core.prefix_layout import Layout
from ..project import finding
from ..project.names import NAMES, PREFIX_NAMES

MARKER = "conda-meta/jax-feedstock"  # conda would take a name with .json for a package's
OWN = "share/jax-feedstock"
CONSTRAINTS = f"{OWN}/constraints.txt"  # for the pip of a Jupyter kernel
LENT = ".lent"  # beside the stage: what has the prefix's place is not finished


class Prefix(Layout):
    """Each `run` imports this module, so it does without dataclasses, which are slow to import."""

    @classmethod
    def usual(cls, place: Path) -> "Prefix":
        """Where the environment of a folder or a file goes without --prefix. Another tool's folder is passed over."""
        if finding.is_script(place):
            name = re.sub(r"[^\w-]+", "-", place.stem, flags=re.ASCII)[:40]
            return cls(cache().resolve() / "scripts" / f"{name}-{storage.digest(str(place.resolve()))[:12]}")
        folder, ending = (place if place.is_dir() else place.parent).resolve(), ""
        if finding.is_notebook(place):  # a folder may have many, each with its own needs
            ending = "-" + re.sub(r"[^\w-]+", "-", place.stem)[:40]
        elif place.is_file() and place.name not in NAMES and folder.is_relative_to(Path.cwd()):
            folder = Path.cwd()  # as for requirements/dev.txt
        first, spare = (cls((folder / f"{name}{ending}").resolve()) for name in PREFIX_NAMES)
        is_condas = first.path == Path.home().resolve() / ".conda"  # conda keeps its own files there
        is_taken = is_condas or not (first.has_leftovers or first._is_empty_or_ours)
        return spare if is_taken or (spare.path / MARKER).is_file() else first

    @property
    def turn(self) -> Path:
        """What the ranks of a job lock. It lies beside the prefix, as each node may have a cache of its own."""
        return self._work.with_name(f"{self._work.name}.lock")

    @property
    def is_writable(self) -> bool:
        return os.access(next(filter(Path.exists, self.path.parents)), os.W_OK)

    @property
    def _is_empty_or_ours(self) -> bool:
        if (self.path / MARKER).is_file():
            return True
        return not self.path.exists() or (self.path.is_dir() and not any(self.path.iterdir()))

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
        if not self._is_empty_or_ours:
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
        for aside in self._work.parent.glob(f"{self._work.name}-*"):
            shutil.rmtree(aside, ignore_errors=True)
        with suppress(OSError):  # Windows keeps a library that another environment has loaded, and NFS an open file
            self._work.rename(f"{self._work}-{os.urandom(4).hex()}")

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

    def _move_aside(self) -> None:
        try:
            self.path.rename(self._previous)
        except PermissionError:
            if not self.is_windows:
                raise
            fix = "Nothing was changed. Close the programs and kernels that run from it, and run this again."
            raise InputError(f"Windows does not let {self.path} be replaced while it is in use.", fix) from None

    @contextmanager
    def swapped(self) -> Iterator[None]:
        """The stage has the prefix's place within. After a failure there, the earlier environment is back."""
        self.require_free()
        if self.path.exists():
            self._move_aside()
        self.stage.rename(self.path)
        try:
            yield
        except BaseException:
            self.path.rename(self.stage)
            raise
