"""Where a conda environment keeps what, on this system. Each `run` imports this module, on a bare Python."""

import os
import sys
from pathlib import Path

IS_WINDOWS = sys.platform == "win32"
# In the order of `conda activate`.
WINDOWS_PROGRAMS = (".", "Library/mingw-w64/bin", "Library/usr/bin", "Library/bin", "Scripts", "bin")


class Layout:
    def __init__(self, path: Path, is_windows: bool = IS_WINDOWS) -> None:
        self.path, self.is_windows = path, is_windows

    @property
    def python(self) -> Path:
        return self.path / ("python.exe" if self.is_windows else "bin/python")

    @property
    def scripts(self) -> str:
        """The folder of Python's entry points."""
        return "Scripts" if self.is_windows else "bin"

    @property
    def programs(self) -> list[Path]:
        """The folders that activation puts on PATH."""
        return [self.path / name for name in (WINDOWS_PROGRAMS if self.is_windows else ("bin",))]

    @property
    def package_folders(self) -> list[Path]:
        """Those with the packages' records and code."""
        names = ("Scripts", "Lib", "Library/bin", "DLLs") if self.is_windows else ("bin", "lib", "targets")
        return [self.path / name for name in ("conda-meta", *names)]

    @property
    def sites(self) -> list[Path]:
        """Each site-packages that is there. Windows has moved it for Python 3.15."""
        if self.is_windows:
            return [*self.path.glob("Lib/python/site-packages")] or [*self.path.glob("Lib/site-packages")]
        return [path for path in self.path.glob("lib/python3.*/site-packages") if not path.parent.is_symlink()]

    @property
    def hooks(self) -> list[Path]:
        """The scripts that activation runs."""
        return sorted(self.path.glob(f"etc/conda/activate.d/*.{'bat' if self.is_windows else 'sh'}"))

    def search_path(self, inherited: str | None) -> str:
        """PATH, once it is activated."""
        return os.pathsep.join([*map(str, self.programs), inherited or os.defpath])

    def post_link_script(self, package: str) -> Path:
        return self.path / self.scripts / f".{package}-post-link.{'bat' if self.is_windows else 'sh'}"

    def entry_point(self, name: str) -> list[str]:
        """The files that a client writes for it."""
        return [f"{self.scripts}/{name}{ending}" for ending in ((".exe", "-script.py") if self.is_windows else ("",))]
