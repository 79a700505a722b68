"""Checks that a library will load on every machine that its package installs on."""

import posixpath
from collections.abc import Iterator

from packaging.version import Version

from .. import elf, macho
from ..package import Package
from ..platforms import Platform
from . import policy
from .fault import Check

Findings = Iterator[tuple[Check, str]]


def check_elf(package: Package, path: str, binary: elf.Binary) -> Findings:
    if binary.machine != policy.ELF_MACHINES.get(package.subdir):
        yield Check.MACHINE, f"is for {binary.machine}"
    if binary.page_size < (page := policy.PAGE_SIZES.get(package.subdir, 0)):
        yield Check.PAGES, f"has segments that do not suit {page >> 10} KiB pages"

    glibc, declared = binary.newest("GLIBC"), package.floor("__glibc")
    if not declared or (glibc and glibc > declared):
        yield Check.SYSTEM, f"needs glibc {glibc or 'of some version'}, but the package declares {declared or 'none'}"
    if glibcxx := binary.newest("GLIBCXX"):
        declared = package.floor("libstdcxx")
        offered = [Version(symbols) for gcc, symbols in policy.GLIBCXX.items() if declared and gcc <= declared.major]
        if not offered or glibcxx > max(offered):
            yield Check.LIBSTDCXX, f"needs GLIBCXX {glibcxx}, but the package declares libstdcxx {declared or 'none'}"

    folders = set()
    for entry in (*binary.rpath, *binary.runpath):
        folder = posixpath.normpath(entry.replace("$ORIGIN", posixpath.dirname(path) or "."))
        if not entry.startswith("$ORIGIN") or folder.split("/")[0] == "..":
            yield Check.RPATH, f"searches {entry!r}, outside the environment"
        folders.add(folder)
    if binary.runpath:
        yield Check.RPATH, "has DT_RUNPATH, which lets LD_LIBRARY_PATH go first"
    if "cuda" in package.name and "lib" not in folders:
        yield Check.RPATH, "does not search the environment's lib/, where the CUDA libraries are"

    for library in binary.needed:
        if any(f"{folder}/{library}" in package.paths for folder in folders):
            continue
        provider = policy.PROVIDERS.get(library.partition(".so")[0])
        through_pjrt = provider in policy.PJRT_NEEDS.values() and any(
            name.endswith("-pjrt") for name in package.depends
        )
        if not provider:
            yield Check.PROVIDER, f"needs {library}, which nothing provides"
        elif provider not in package.depends and not through_pjrt:
            yield Check.PROVIDER, f"needs {library}, but the package does not depend on {provider}"
        elif not provider.startswith("__") and "lib" not in folders:
            yield Check.PROVIDER, f"needs {library}, but does not search the environment's lib/"


def check_macho(package: Package, binary: macho.Binary) -> Findings:
    if package.subdir != Platform.OSX_ARM64 or binary.machine != "ARM64":
        yield Check.MACHINE, f"is for macOS on {binary.machine}"
    declared = package.floor("__osx")
    if not declared or (binary.oldest_macos and binary.oldest_macos > declared):
        yield Check.SYSTEM, f"needs macOS {binary.oldest_macos}, but the package declares {declared or 'none'}"
    shipped = {posixpath.basename(path) for path in package.paths}
    for library in binary.needed:
        is_shipped = library.startswith(("@rpath/", "@loader_path/")) and posixpath.basename(library) in shipped
        if not is_shipped and not library.startswith(policy.MACOS_SYSTEM_FOLDERS):
            yield Check.PROVIDER, f"needs {library}, which nothing provides"
