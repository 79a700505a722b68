"""Unpack the chosen packages that may use JAX, so that their code can be read. Nothing is installed."""

import re
import sys
import tarfile
import zipfile
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from importlib.metadata import PathDistribution
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name
from rattler import RepoDataRecord

from ...core.address import Address
from ...core.channel import installing
from ...core.errors import InputError, NetworkError
from ...core.names import reach
from .. import known_packages, pins
from ..choice import conda_side, request
from ..choice.choice import Choice
from ..choice.query import Query
from ..choice.target import Target
from ..environment import wheels
from ..environment.installed import Distribution
from ..pins import Pin
from . import own

LARGEST = 30 << 20  # bytes of a compiled wheel or a source archive that is fetched only to be read
IMPORTS_JAX = re.compile(rb"\n(import|from) jax\b")


@dataclass
class Package:
    name: str
    version: str
    day: str  # on which it came out; empty if its index does not say
    needs: list[str] = field(default_factory=list)
    may_need: list[str] = field(default_factory=list)  # with an extra
    jax_bounds: str = ""
    uses_jax: bool = False  # by its metadata or by its code
    declares_jax: bool = False

    def __str__(self) -> str:
        return f"{self.name} {self.version}".strip()


@dataclass
class Libraries:
    packages: dict[str, Package]
    files: dict[str, dict[str, Path]] = field(default_factory=dict)  # each package's, by their path in site-packages
    is_whole: bool = True  # all that was to be read could be fetched


def _day(time: object) -> str:
    return time.date().isoformat() if isinstance(time, datetime) else str(time or "")[:10]


def listed(choice: Choice) -> dict[str, Package]:
    """Every Python package but JAX's own, as far as the choice tells of it."""
    found = {}
    for record in filter(conda_side.is_for_python, choice.others):
        name = canonicalize_name(record.name.normalized)
        needs: list[str] = [canonicalize_name(spec.split()[0]) for spec in record.depends]
        found[name] = Package(name, str(record.version), _day(record.timestamp), needs)
    for pin in choice.pins:
        days = [_day(file.get("upload-time")) for file in pin.files]
        found[canonicalize_name(pin.name)] = Package(pin.name, pin.version, min(days, default=""))
    return {name: package for name, package in found.items() if not request.is_jax(name)}


def to_read(choice: Choice) -> list[Pin]:
    """Those of PyPI's packages that `unpack` fetches."""
    wanted = {requirement.name for requirement in choice.pypi_requirements}
    return [pin for pin in choice.pins if not pin.folder and _may_use_jax(pin, wanted)]


def unpack(query: Query, choice: Choice, folder: Path) -> Libraries:
    libraries, chosen = Libraries(listed(choice)), to_read(choice)
    _unpack_wheels([pin for pin in chosen if pin.wheel or not pin.files], query, choice, folder / "wheels", libraries)
    for pin in chosen:
        if pin.files and not pin.wheel:
            _unpack_source(pin, query, folder / "sources" / pin.name, libraries)
    packages = libraries.packages
    for name in dependents(packages, {"jax", "jaxlib"}):
        packages[name].declares_jax = True
    by_name = {str(canonicalize_name(record.name.normalized)): record for record in choice.others}
    records = {name: by_name[name] for name, package in packages.items() if package.declares_jax and name in by_name}
    _unpack_conda(records, query, libraries)
    for name, files in libraries.files.items():
        code = (path for file, path in files.items() if file.endswith(".py") and not reach.TESTS.search(file))
        packages[name].uses_jax = packages[name].declares_jax or any(
            IMPORTS_JAX.search(b"\n" + path.read_bytes()) for path in code
        )
    return libraries


def dependents(packages: Mapping[str, Package], needed: Collection[str]) -> set[str]:
    """Those that need one of these, directly or not."""
    found: set[str] = set()
    while more := {name for name, package in packages.items() if {*needed, *found} & {*package.needs}} - found:
        found |= more
    return found


def _may_use_jax(pin: Pin, wanted: Collection[str]) -> bool:
    is_plain = bool(pin.wheel and pins.name_of(pin.wheel).endswith("-any.whl"))
    return pin.size < LARGEST and (is_plain or not pin.wheel or "jax" in pin.name or pin.name in wanted)


def _describe(package: Package, info: Path) -> None:
    for text in PathDistribution(info).requires or ():
        try:
            requirement = Requirement(text)
        except InvalidRequirement:  # pip passes over such a line too
            continue
        is_optional = "extra" in str(requirement.marker)
        (package.may_need if is_optional else package.needs).append(canonicalize_name(requirement.name))
        if requirement.name == "jax" and not requirement.marker:
            package.jax_bounds = str(requirement.specifier)


def _unpack_wheels(chosen: Sequence[Pin], query: Query, choice: Choice, folder: Path, libraries: Libraries) -> None:
    """uv keeps them unpacked in its cache, where the install will find them. It builds what comes from git."""
    version, platform = str(choice.packages["python"].version), query.project.options.platform
    target = Target(choice.python.ordinary, version, platform, choice.machine)
    options = (f"--python={sys.executable}", *target.uv_options, f"--target={folder}", "--link-mode=hardlink")
    hashed = [pin for pin in chosen if pin.wheel and pin.wheel.get("hashes")]
    cached = hashed if hashed and not wheels.run_uv(hashed, query, *options, "--offline") else []
    groups = [[pin for pin in chosen if pin.wheel and pin not in cached], *([pin] for pin in chosen if not pin.wheel)]
    for group in filter(None, groups):
        if wheels.run_uv(group, query, *options):  # the install reports the failure
            libraries.is_whole = False
    for info in folder.glob("*.dist-info"):
        name = canonicalize_name(info.stem.rpartition("-")[0])
        if name in libraries.packages:
            _describe(libraries.packages[name], info)
            files = Distribution(folder, info).files
            libraries.files[name] = {file: folder / file for file in files if _is_module(file)}


def _is_module(file: str) -> bool:
    return file.endswith((".py", ".so", ".pyd")) and not file.startswith(("..", "bin/", "Scripts/"))


def _unpack_source(pin: Pin, query: Query, folder: Path, libraries: Libraries) -> None:
    """A source archive is not built to be read. Its packages are taken to lie at its top, or in `src`."""
    from ...core.channel import web  # slow to import

    url = pins.url_of(pin.files[0])
    archive = Address(url).path or folder / "archive"
    folder.mkdir(parents=True)
    try:
        if not archive.exists() and (query.offline or not web.download(query.uv.with_login(url), archive)):
            libraries.is_whole = False
            return
        files = {}
        for number, (name, data) in enumerate(_members(archive)):
            file = name.removeprefix("./").partition("/")[2].removeprefix("src/")
            is_metadata = file == "PKG-INFO" or file.endswith(".egg-info/requires.txt")
            path = folder / (Path(file).name if is_metadata else f"{number}.py")
            path.write_bytes(data)
            if file.endswith(".py") and file != "setup.py":
                files[file] = path
    except (NetworkError, tarfile.TarError, zipfile.BadZipFile, EOFError):
        libraries.is_whole = False
        return
    name = canonicalize_name(pin.name)
    libraries.files[name] = files
    if (folder / "PKG-INFO").exists():
        _describe(libraries.packages[name], folder)


def _members(archive: Path) -> Iterator[tuple[str, bytes]]:
    def is_read(name: str, size: int) -> bool:
        return name.endswith((".py", "/PKG-INFO", "/requires.txt")) and size < own.LARGEST_SCRIPT

    if zipfile.is_zipfile(archive):
        with zipfile.ZipFile(archive) as zipped:
            names = (member.filename for member in zipped.infolist() if is_read(member.filename, member.file_size))
            yield from ((name, zipped.read(name)) for name in names)
        return
    with tarfile.open(archive) as tar:
        for member in tar:
            stream = tar.extractfile(member) if member.isfile() and is_read(member.name, member.size) else None
            if stream:
                yield member.name, stream.read()


def _unpack_conda(records: Mapping[str, RepoDataRecord], query: Query, libraries: Libraries) -> None:
    try:
        installing.fetch(list(records.values()), query.offline)
    except (InputError, NetworkError):  # the install reports the failure
        libraries.is_whole = False
        return
    for name, record in records.items():
        root = installing.folder_of(record)
        for site in (
            *root.glob("site-packages"),
            *root.glob("[Ll]ib/site-packages"),
            *root.glob("lib/*/site-packages"),
        ):
            paths = {path.relative_to(site).as_posix(): path for path in site.rglob("*.*")}
            libraries.files[name] = {file: path for file, path in paths.items() if _is_module(file)}
            for info in site.glob("*.dist-info"):
                _describe(libraries.packages[name], info)


def top_modules(name: str, files: Iterable[str]) -> list[str]:
    """What a user imports of a package, such as `haiku` or `orbax.checkpoint`. Empty if that is not clear."""
    files = list(files)
    packages = {reach.module_name(file) for file in files if file.endswith("/__init__.py")}
    tops = [module for module in sorted(packages) if module.partition(".")[0] not in packages - {module}]
    tops = [module for module in tops if not any(module.startswith(f"{other}.") for other in tops)]
    single = [reach.module_name(file) for file in files if "/" not in file and _is_module(file)]
    named = [
        module
        for module in (*tops, *single)
        if name in (canonicalize_name(module), canonicalize_name(known_packages.project_of(module) or ""))
    ]
    others = [module for module in tops if not reach.NOT_OFFERED.search(module) and not reach.TESTS.search(module)]
    found = named or others
    return found if len(found) == 1 else [module for module in found if canonicalize_name(module) == name]
