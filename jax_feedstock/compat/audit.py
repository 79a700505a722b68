"""The audit's checks by format, and the policy that is now the recipe's data."""

from ..audit import linking
from ..channel.package import Package
from ..formats import elf, macho
from .release import CATALOG

_ELF = {name: platform for name, platform in CATALOG.platforms.items() if platform.binary_format == "elf"}
ELF_MACHINES = {name: platform.machine for name, platform in _ELF.items()}
PAGE_SIZES = {name: platform.page_size for name, platform in _ELF.items()}
PROVIDERS = {library: each.name for each in CATALOG.providers(_ELF["linux-64"], "999") for library in each.libraries}
PJRT_NEEDS = {
    (*each.libraries, *each.files)[0].rpartition("/")[2]: each.name for each in CATALOG.libraries("999") if each.opened
}
MACOS_SYSTEM_FOLDERS = tuple(glob.removesuffix("*") for glob in CATALOG.platforms["osx-arm64"].system.libraries)


def check_elf(package: Package, path: str, binary: elf.Binary) -> linking.Findings:
    return linking.check(package, path, binary, CATALOG)


def check_macho(package: Package, binary: macho.Binary) -> linking.Findings:
    return linking.check(package, "", binary, CATALOG)
