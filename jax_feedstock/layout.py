"""Where the feedstock's files and the cache are."""

import os
import re
import tempfile
from dataclasses import dataclass
from pathlib import Path

from .errors import InputError

PACKAGE = Path(__file__).resolve().parent
BUNDLED = PACKAGE / "bundled"


@dataclass(frozen=True)
class Feedstock:
    """`root` holds the recipe. `workspace` takes what is written: a checkout is both."""

    root: Path
    workspace: Path

    @classmethod
    def find(cls) -> "Feedstock":
        if not BUNDLED.is_dir():
            return cls(PACKAGE.parent, PACKAGE.parent)
        here = Path.cwd()
        in_checkout = (here / "recipe" / "accelerators.yaml").is_file() and (here / "environment.yml").is_file()
        return cls(here if in_checkout else BUNDLED, here)

    @property
    def is_checkout(self) -> bool:
        return self.root == self.workspace

    @property
    def recipe(self) -> Path:
        return self.root / "recipe"

    @property
    def ci_support(self) -> Path:
        return self.root / ".ci_support"

    @property
    def new_tables(self) -> Path:
        return self.workspace / "recipe" / "releases"

    def tables(self) -> dict[str, Path]:
        """Release tables by version. The workspace's hide the bundled ones."""
        folders = (self.recipe / "releases", self.new_tables)
        return {path.stem: path for folder in folders for path in folder.glob("[0-9]*.yaml")}

    def require_checkout(self, command: str) -> None:
        if not self.is_checkout:
            raise InputError(f"`{command}` works on a checkout of the feedstock.", "Clone it, and run this there.")


def cache() -> Path:
    """The folder for tools, wheels and conda-build's work. Deleting it loses nothing but time."""
    usual = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "jax-feedstock"
    path = Path(os.environ.get("JAX_FEEDSTOCK_CACHE") or usual).absolute()
    if not re.search(r"\s", str(path)):
        return path
    # conda-build refuses to work under a path with white space.
    substitute = Path(tempfile.gettempdir()) / f"jax-feedstock-{os.getuid()}"
    substitute.mkdir(mode=0o700, exist_ok=True)
    if re.search(r"\s", str(substitute)) or substitute.lstat().st_uid != os.getuid():
        raise InputError(f"conda-build cannot work in {path}.", "Set JAX_FEEDSTOCK_CACHE to a path with no spaces.")
    return substitute
