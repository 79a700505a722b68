"""The names of JAX's that installed libraries use."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from . import source
from .reach import Module, Reach, Site, module_name

OF_JAX = re.compile(r"config \w+$|(import )?jax(lib)?\.")
JAX_ITSELF = re.compile(r"jax(lib|-doctor|-cuda\d+-\w+)?$")
LARGEST_FILE = 1 << 20  # bytes; a larger one is generated, or holds data
# Some frameworks need JAX for one corner. A library is read if one in so many of its files mentions JAX.
ONE_IN = 10


class Library(NamedTuple):
    folder: Path  # its site-packages
    files: list[str]  # its Python files, below that


class Uses(NamedTuple):
    sites: list[Site]
    needed: set[Site]  # those without which a package, or one directly in it, cannot be imported


def _text(path: Path) -> bytes:
    try:
        return path.read_bytes() if path.stat().st_size <= LARGEST_FILE else b""
    except OSError:
        return b""


def _normal(name: str) -> str:
    return re.sub(r"[-_.]+", "-", re.split(r"[^\w.-]", name)[0]).lower()


def libraries(folders: Sequence[str]) -> dict[str, Library]:
    """Those that need JAX, or another library that does, by name and version."""
    from importlib import metadata  # slow to import

    distributions, needs = {}, {}
    for distribution in metadata.distributions(path=list(folders)):
        try:
            fields = distribution.metadata
        except (OSError, ValueError):
            continue
        name = _normal(fields["Name"]) if fields and "Name" in fields else ""
        if name and name not in distributions:
            distributions[name] = distribution
            lines = fields.get_all("Requires-Dist") or ()
            # Many libraries leave JAX itself to an extra.
            needs[name] = {_normal(line) for line in lines if "extra" not in line or line.startswith("jax")}
    names = {"jax", "jaxlib"}
    while more := {name for name in needs if needs[name] & names} - names:
        names |= more
    found = {}
    for name in sorted(name for name in names if not JAX_ITSELF.match(name)):
        distribution = distributions[name]
        folder = Path(str(distribution.locate_file("")))
        files = [str(file) for file in distribution.files or () if file.suffix == ".py" and ".." not in file.parts]
        if ONE_IN * sum(b"jax" in _text(folder / file) for file in files) >= len(files):
            found[f"{name} {distribution.version}"] = Library(folder, files)
    return found


def is_among(folders: Iterable[str]) -> Callable[[str], bool]:
    """A test of whether a module's package is in one of the folders."""
    names = {path.name.partition(".")[0] for folder in folders for path in Path(folder).glob("*")}
    names.update(sys.builtin_module_names)
    return lambda module: module.partition(".")[0] in names


def uses(found: Mapping[str, Library], is_installed: Callable[[str], bool]) -> Uses:
    """In all that the libraries offer to their users."""
    modules = {module_name(file): Module(name, file) for name, library in found.items() for file in library.files}
    reach = Reach(modules, lambda module: source.read(_text(found[module.package].folder / module.file)))
    offered = [module for name in found for module in reach.offered(name, is_installed)]
    for module in offered:
        if "." not in module or (module.count(".") == 1 and modules[module].file.endswith("__init__.py")):
            reach.load(module)
    needed = {site for site in reach.outside if site.is_at_import and not site.is_conditional}
    for module in offered:
        reach.offer(module)
    sites = [site for site in dict.fromkeys(reach.outside) if OF_JAX.match(site.name)]
    return Uses([site for site in sites if site.name not in reach.patched], needed)
