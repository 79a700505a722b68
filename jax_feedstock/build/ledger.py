"""What `build` has already done in an output folder, so that it can skip it. Losing it costs only a rebuild."""

import json
from collections.abc import Iterable
from pathlib import Path

from ..support import storage


class Ledger:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._path = root / ".ledger.json"
        try:
            self._entries = dict(json.loads(self._path.read_bytes()))
        except (FileNotFoundError, ValueError, TypeError):
            self._entries = {}

    def _state(self, files: Iterable[Path]) -> dict[str, list[int]]:
        present = [path for path in files if path.exists()]
        return {str(path.relative_to(self._root)): [path.stat().st_size, path.stat().st_mtime_ns] for path in present}

    def last_files(self, step: str) -> list[Path]:
        return [self._root / name for name in self._entries.get(step, {}).get("files", {})]

    def files(self, step: str, inputs: str = "") -> list[Path] | None:
        """The step's files, if it was done with these inputs and they are untouched since."""
        files = self.last_files(step)
        return files if self._entries.get(step) == {"inputs": inputs, "files": self._state(files)} else None

    def record(self, step: str, files: Iterable[Path], inputs: str = "") -> None:
        self._entries[step] = {"inputs": inputs, "files": self._state(files)}
        storage.write(self._path, json.dumps(self._entries, indent=1, sort_keys=True))
