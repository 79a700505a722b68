"""Which of the names that the code uses a release of JAX lacks, and which of those matter."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from packaging.specifiers import SpecifierSet
from packaging.version import Version

from ...core import names
from ...core.model.python import Python
from ...core.packages.sources import Candidate
from ..choice.findings import Hold
from . import days
from .scanning import Need, Scan, Use

NOTICE = 30  # days in which a library's authors find that a name on its main path has gone
LAZY_ANNOTATIONS = 14  # the first minor version of Python that does not evaluate them


@dataclass(frozen=True)
class Lack:
    use: Use
    name: str  # as far as the first part that is missing
    last: str  # the newest release that has it
    is_gone: bool  # and not yet to come


def matters(use: Use, scan: Scan, python: Python, gone_on: str) -> bool:
    """A library that came out well after a name had gone works without that name, or it would have been mended."""
    site = use.site
    if site.is_annotation and python.minor >= LAZY_ANNOTATIONS:
        return False
    if not site.package or (use.need is Need.IMPORTED and site.is_at_import):
        return True
    if use.need <= Need.CALLED and site.package in scan.direct:
        return True
    day = scan.packages[site.package].day
    return not day or not gone_on or day <= days.after(gone_on, NOTICE)


@dataclass(frozen=True)
class Weighing:
    scan: Scan
    python: Python
    known: Sequence[Candidate]  # the releases whose days are known

    def lacks(self, release: str) -> list[Lack]:
        """Without the names that no release has."""
        table, found = names.table(), []
        for use in self.scan.jax:
            name = table.lacks(use.site.name, release)
            having = table.having(use.site.name) if name else []
            if not name or not having:
                continue
            lack = Lack(use, name, having[-1], Version(having[-1]) < Version(release))
            gone_on = self._day_after(lack.last) if lack.is_gone else ""
            package = self.scan.packages.get(use.site.package)
            is_allowed = not package or any(SpecifierSet(package.jax_bounds).filter(having, prereleases=True))
            if is_allowed and matters(use, self.scan, self.python, gone_on):
                found.append(lack)
        return sorted(found, key=lambda lack: (Version(lack.last), lack.use.need, bool(lack.use.site.package)))

    @cached_property
    def _days(self) -> list[tuple[Version, str]]:
        return sorted((Version(release.release), days.of(release)) for release in self.known)

    def _day_after(self, release: str) -> str:
        return next((day for version, day in self._days if version > Version(release)), "")

    def hold(self, lack: Lack) -> Hold:
        site = lack.use.site
        package = str(self.scan.packages.get(site.package, ""))
        return Hold(shown(lack.name), package, site.file, site.line, lack.last)


def shown(name: str) -> str:
    return name.removeprefix("import ").removeprefix("config ")


def cost(lacks: Sequence[Lack]) -> tuple[int, int]:
    """A name without which an import fails outweighs all others."""
    fatal = {lack.name for lack in lacks if lack.use.need is Need.IMPORTED and lack.use.site.is_at_import}
    return len(fatal), len({lack.name for lack in lacks})
