"""Choose, read the code of what was chosen, and choose again until the code fits."""

import re
import statistics
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial

from packaging.utils import canonicalize_name
from packaging.version import Version

from ...core import console
from ...core.errors import InputError
from ...core.model.python import Python
from ...core.packages import early
from ...core.packages.sources import Candidate
from ..choice import clashes
from ..choice.candidates import Candidates
from ..choice.choice import Choice
from ..choice.findings import Addition, CodeReport, Findings
from ..choice.query import Query
from ..choice.request import CPU
from ..project.model import Role
from . import caps, days, removals, scanning, weighing
from .project_code import ProjectCode
from .scanning import Need, Scan, Use
from .weighing import Lack, Weighing

ROUNDS = 12
LEVELS = 3  # of releases that lack more and more, where the best cannot be had
CATCHING_UP = 120  # days in which a library is mended for a new release
YEARS_BACK = 5
NEW_GPU = Version("10")  # a compute capability that only late releases serve
PLAIN_LISTS = (".txt", ".yml", ".yaml")  # other files have extras, so what they leave out may be left out on purpose


def choose(query: Query, meanwhile: Callable[[Choice], object] | None = None) -> Choice:
    """`meanwhile` is given the first choice, if that is likely to stand and its code takes time to read."""
    first = attempt_plainly(query) if query.findings != Findings() else None
    if not first:  # the user's pins win over what was found before
        query = query.knowing(Findings())
        first = clashes.choose(query)
    return Fitting(query, first, meanwhile).run()


def attempt(query: Query) -> Choice | None:
    first = attempt_plainly(query)
    return first and Fitting(query, first).run()


def attempt_plainly(query: Query) -> Choice | None:
    try:
        return clashes.attempt(query)
    except InputError:  # such as a package added to a file in which each must have a hash
        return None


def every_release(query: Query) -> set[str]:
    """Also those that may only stand in for another."""
    return {*(offer.release for offer in query.source.offers), *(release.version for release in early.releases())}


def pinned(query: Query, choice: Choice) -> set[str]:
    """The packages that have one possible version."""
    exact = {line.name for line in query.project.pypi if re.fullmatch(r"===?[^,*]+", line.bounds) or line.url}
    exact |= {line.name for line in query.project.pypi if line.role is Role.LOCKED}
    exact |= {
        line.name
        for line in query.project.conda
        if line.record or re.fullmatch(r"(==)?\d+(\.\w+){2,}(\.\*)?", line.version)
    }
    exact |= {pin.name for pin in choice.pins if pin.is_direct or query.project.is_locked}
    exact |= {*query.by_hand.pypi, *(record.name.normalized for record in query.by_hand.conda)}
    return {canonicalize_name(name) for name in exact}


class Fitting:
    """Each step gives a better choice, or None. What has been tried once is not tried again."""

    def __init__(self, query: Query, choice: Choice, meanwhile: Callable[[Choice], object] | None = None) -> None:
        self.query, self.choice, self._meanwhile = query, choice, meanwhile
        self.code = ProjectCode.of(query.project, (pin.folder for pin in choice.pins if pin.folder))
        self._known = list(query.source.offers)
        self._tried: set[tuple[str, ...]] = set()
        self._why = {choice.release: choice.reasons[: -len(choice.reasons_for_build)]}  # of each release

    def run(self) -> Choice:
        steps = (
            partial(self._on_fitting_release, by_fixed_code=True),  # no date would change that code
            self._on_release_of_its_day,
            self._dated,
            self._with_older,
            self._on_fitting_release,
            self._with_forgotten,
            self._with_names,
            self._with_bounds,
            self._past_caps,
        )
        self.scan = self._scan(self.choice)
        for _ in range(ROUNDS):
            better = next(filter(None, (step() for step in steps)), None)
            if not better:
                break
            self.choice, self.scan = better, self._scan(better)
        return replace(self.choice, reasons=self._reasons(), code=self._report())

    def _scan(self, choice: Choice) -> Scan:
        def on_miss() -> None:
            meanwhile, self._meanwhile = self._meanwhile, None
            if meanwhile and not pinned(self.query, choice) and not days.is_old(choice.candidate, self._known):
                meanwhile(choice)

        with console.step(f"Read the code for JAX {choice.release}", minor=True):
            return scanning.scan(self.query, choice, self.code, on_miss)

    @property
    def findings(self) -> Findings:
        return self.choice.findings

    @property
    def _weighing(self) -> Weighing:
        return Weighing(self.scan, self.choice.python, self._known)

    @property
    def _free(self) -> set[str]:
        return self.scan.packages.keys() - pinned(self.query, self.choice)

    @cached_property
    def _possible(self) -> list[Candidate]:
        """Newest first."""
        possible = Candidates(self.query).possible()
        self._known = list({release.release: release for release in (*self._known, *possible)}.values())
        return possible

    @cached_property
    def _commit(self) -> str:
        return days.last_commit(self.query.project)

    def _is_first(self, *what: str) -> bool:
        is_first = what not in self._tried
        self._tried.add(what)
        return is_first

    def _attempt(self, findings: Findings, release: str = "") -> Choice | None:
        """On one release, if that is given. A Python that has failed for a later one is then tried last."""
        plain = frozenset(pin.name for pin in self.choice.pins if not pin.wheel and not pin.is_direct)
        query = replace(self.query.knowing(findings), from_source=plain)
        if release:
            built = {Python(name) for offer in self._known if offer.release == release for name in offer.needs}
            older = [
                python for python in built if python.minor <= self.choice.python.minor and python == python.ordinary
            ]
            python = query.preferences.python or max(older, key=lambda python: python.minor, default="")
            preferences = replace(query.preferences, python=python)
            query = replace(query, ruled_out=frozenset(every_release(query) - {release}), preferences=preferences)
        choice = attempt_plainly(query)
        loses_gpu = choice and release == self.choice.release and choice.accelerator != self.choice.accelerator
        return None if loses_gpu else choice

    def _days_for(self, release: Candidate) -> Iterator[dict[str, str]]:
        """What is installed beside this release stays, and the user's own date counts in place of ours."""
        day, earlier = days.last_as_newest(release, self._known), self.query.preferences
        if not day or self.query.constraints.as_of or self.query.uv.settings.has_date:
            return
        kept = earlier.names if earlier.release == release.release else set()
        wanted = scanning.asked_for(self.query, self.choice)
        free = {*self._free, *(set(days.JAXS_OWN) - pinned(self.query, self.choice))} - kept
        yield from days.choices(day, self.scan.packages, free, wanted, self._commit)

    def _dated(self) -> Choice | None:
        release, packages, free = self.choice.candidate, self.scan.packages, self._free
        if not days.is_old(release, self._known) and not any(
            not lack.is_gone and lack.use.site.package in free for lack in self._weighing.lacks(release.release)
        ):
            return None
        for step, dates in enumerate(self._days_for(release)):
            if (release.release, str(step)) in self._tried:
                continue
            new = {name: day for name, day in dates.items() if self.findings.dates.get(name, "9") > day}
            if not any(name not in packages or packages[name].day > day for name, day in new.items()):
                return None
            choice = self._attempt(replace(self.findings, dates={**self.findings.dates, **new}), release.release)
            if choice:
                return choice
            self._tried.add((release.release, str(step)))
        return None

    def _with_older(self) -> Choice | None:
        """Of the libraries that use a name which came only with a later release."""
        release = self.choice.release
        day = days.before_next(self.choice.candidate, self._known)
        ahead = {lack.use.site.package for lack in self._weighing.lacks(release) if not lack.is_gone} & self._free
        late = [name for name in sorted(ahead) if self.scan.packages[name].day > day]
        if not day or not late or not self._is_first("older", release, *late):
            return None
        dates = {**self.findings.dates, **dict.fromkeys(late, day)}
        return self._attempt(replace(self.findings, dates=dates), release)

    def _with_forgotten(self) -> Choice | None:
        project = self.query.project
        is_plain_list = project.path.suffix in PLAIN_LISTS and not project.is_locked and not project.needs_hashes
        uses = [use for use in self.scan.forgotten if use.site.package or is_plain_list]
        uses = [use for use in uses if self._is_first("add", use.provider)]
        added = [_addition(use, use.provider, "") for use in uses]
        if not added:
            return None
        findings = replace(self.findings, added=(*self.findings.added, *added))
        return self._attempt(findings, self.choice.release) or self._attempt(findings)

    def _on_fitting_release(self, by_fixed_code: bool = False) -> Choice | None:
        free, lacks_of = self._free, partial(self._unavoidable, by_fixed_code=by_fixed_code)
        lacks = lacks_of(self.choice.release)
        if not lacks:
            return None
        if newer := self._with_newer({lack.use.site.package for lack in lacks} & free):
            return newer
        possible = [release for release in self._possible if release.release not in self.findings.ruled_out]
        left = sorted(every_release(self.query) - {*self.findings.ruled_out}, key=Version)
        lacking = {release: lacks_of(release) for release in left}
        costs = {release: weighing.cost(lacks) for release, lacks in lacking.items()}
        levels = {costs[release.release] for release in possible}
        for level in sorted(level for level in levels if level < weighing.cost(lacks_of(self.choice.release)))[:LEVELS]:
            best = next(release for release in possible if costs[release.release] == level)
            if not self._is_first("release", best.release):
                continue
            worse = [release for release in left if costs[release] > level]
            findings = replace(self.findings, ruled_out=(*self.findings.ruled_out, *worse), dates={})
            dates = next(self._days_for(best), None) if days.is_old(best, self._known) else None
            choice = self._attempt(replace(findings, dates=dates), best.release) if dates else None
            if (
                not choice or choice.accelerator != self.choice.accelerator
            ):  # an older release may still have a GPU build
                choice = self._attempt(findings)
            if choice:
                return replace(choice, findings=replace(choice.findings, because=self._because(choice, lacking, lacks)))
        return None

    def _on_release_of_its_day(self) -> Choice | None:
        """Code that cannot use the newest JAX has not run on any since its last change, and behaviour changes too."""
        release, query, weigh = self.choice.release, self.query, self._weighing
        own = [lack for lack in weigh.lacks(query.source.offers[0].release) if not lack.use.site.package]
        has_new_gpu = any(Version(capability) >= NEW_GPU for capability in query.machine.capabilities)
        if not own or has_new_gpu or query.preferences.release or not self.findings.because:
            return None
        day = self._is_first("day") and days.last_commit(query.project, ("*.py", "*.ipynb"))
        if not day:
            return None
        fitting = [
            older
            for older in self._possible
            if not older.is_early
            and Version(older.release) <= Version(release)
            and weighing.cost(self._unavoidable(older.release)) <= weighing.cost(self._unavoidable(release))
        ]
        best = next((older for older in fitting if days.of(older) <= day), fitting[-1] if fitting else None)
        if not best or best.release == release:
            return None
        newer = (other for other in every_release(query) if Version(other) > Version(best.release))
        hold = weigh.hold(own[0])
        because = (
            f"{best.release}, because the project's code is of {day}, and has not followed JAX since: "
            f"it uses `{hold.name}` ({self.code.where(hold.file, hold.line)}), which is last in {hold.last_release}."
        )
        findings = replace(
            self.findings,
            ruled_out=tuple(sorted({*self.findings.ruled_out, *newer})),
            dates=next(self._days_for(best), {}),
            because=because,
        )
        choice = self._attempt(findings, best.release) or self._attempt(replace(findings, dates={}), best.release)
        return choice if choice and (choice.accelerator == CPU) == (self.choice.accelerator == CPU) else None

    def _unavoidable(self, release: str, by_fixed_code: bool = False) -> list[Lack]:
        """A free library that is too new for a release is taken in an older version."""
        lacks = self._weighing.lacks(release)
        free = self._free if lacks else ()
        return [lack for lack in lacks if lack.use.site.package not in free or (lack.is_gone and not by_fixed_code)]

    def _because(self, choice: Choice, lacking: Mapping[str, list[Lack]], lacks: Sequence[Lack]) -> str:
        """The name that the next release lacks."""
        also = {lack.name for lack in lacking.get(choice.release, ())}
        later = sorted((release for release in lacking if Version(release) > Version(choice.release)), key=Version)
        deciding = [lack for release in later for lack in lacking[release] if lack.is_gone and lack.name not in also]
        plain = [lack for lack in deciding if lack.last == deciding[0].last and "(" not in lack.name]
        lack = next(iter([*plain, *deciding]), None) or next(
            (lack for lack in lacks if lack.name not in also), lacks[0]
        )
        hold = self._weighing.hold(lack)
        who, others = hold.package or "the project", "later" if lack.is_gone else "earlier"
        use = f"`{hold.name}` ({self.code.where(hold.file, hold.line)})"
        return f"{choice.release}, because {who} uses {use}, which {others} releases lack."

    def _with_newer(self, names: set[str]) -> Choice | None:
        """Of the libraries that a date or an earlier choice holds back."""
        dated, kept = self.findings.dates, self.query.preferences.names
        held = [name for name in names - self.findings.moved.keys() if name in dated or name in kept]
        moved = {
            name: days.after(dated[name], CATCHING_UP) if name in dated else ""
            for name in held
            if self._is_first("newer", name, self.choice.release)
        }
        if not moved:
            return None
        choice = self._attempt(replace(self.findings, moved={**self.findings.moved, **moved}), self.choice.release)
        lacks = Weighing(self._scan(choice), choice.python, self._known).lacks(choice.release) if choice else []
        before = self._weighing.lacks(self.choice.release)
        return choice if choice and weighing.cost(lacks) < weighing.cost(before) else None

    def _with_names(self) -> Choice | None:
        """One library may lack a name that the project or another library uses. It is then too new, or too old."""
        for use in self.scan.absent:
            name, provider = use.site.name, self.scan.packages.get(use.provider)
            if not provider or use.provider not in self._free or not self._is_first("name", use.provider, name):
                continue
            if not weighing.matters(use, self.scan, self.choice.python, days.after(provider.day or "2000-01-01", -90)):
                continue
            for day in self._other_days(use, provider.day):
                choice = self._attempt(replace(self.findings, moved={**self.findings.moved, use.provider: day}))
                scan = self._scan(choice) if choice else None
                if choice and scan and all(other.site.name != name for other in scan.absent):
                    who = self.scan.packages.get(use.site.package) or "the project"
                    why = (
                        f"{scan.packages.get(use.provider, use.provider)}, because {who} uses `{weighing.shown(name)}`"
                    )
                    reasons = (*self.findings.reasons, f"{why} ({self.code.where(use.site.file, use.site.line)}).")
                    return replace(choice, findings=replace(choice.findings, reasons=reasons))
        return None

    def _other_days(self, use: Use, day: str) -> list[str]:
        """As of which to try a library that lacks a name: that of the code which uses it, if that is known."""
        package = self.scan.packages.get(use.site.package)
        written = package.day if package else self._commit
        is_held = use.provider in {*self.findings.days, *self.query.preferences.names}
        if not day or not self._is_first("days", use.provider, written):
            return []
        if written:
            if written < day:
                return [written]
            return [written] if is_held else []
        years = range(1, YEARS_BACK + 1) if not package and use.need <= Need.CALLED else ()
        return [*([""] if is_held else []), *(days.after(day, -365 * year) for year in years)]

    def _with_bounds(self) -> Choice | None:
        versions = {name: package.version for name, package in self.scan.packages.items()}
        versions["python"] = str(self.choice.packages["python"].version)
        for use in self.scan.removed:
            removal = removals.of(use.site.name)
            assert removal
            version = versions.get(removal.package)
            if version and not removal.affects(version):
                continue
            if use.site.is_conditional or not weighing.matters(use, self.scan, self.choice.python, removal.day):
                continue
            if use.need is Need.OFFERED or not self._is_first("bound", removal.package, removal.version):
                continue
            added = [_addition(use, removal.package, removal.version)]
            if not version:
                added.append(_addition(use, removal.package, ""))
            if choice := self._attempt(replace(self.findings, added=(*self.findings.added, *added))):
                return choice
        return None

    def _past_caps(self) -> Choice | None:
        """A library that only another library uses may break on the newest release in a part that nothing reaches."""
        newest, pins = self.query.source.offers[0], {pin.name for pin in self.choice.pins}
        if newest.release == self.choice.release or self.choice.accelerator not in newest.builds:
            return None
        capped = list(caps.capped(self.query, self.scan, newest))
        if not capped or self._weighing.lacks(newest.release) or not self._is_first("caps"):
            return None
        for package in capped:
            if package.name not in pins - {*self.scan.direct} or not caps.is_for_a_name(package, newest.release):
                return None
        uncapped = tuple(f"{package} {newest.release}" for package in capped)
        choice = self._attempt(replace(self.findings, uncapped=uncapped))
        if not choice or choice.release != newest.release:
            return None
        self._why[choice.release] = choice.reasons[: -len(choice.reasons_for_build)]
        return choice

    def _reasons(self) -> list[str]:
        findings, release = self.findings, self.choice.release
        why = self._why.get(release, [f"{release} is the newest release that suits what follows."])
        reasons = [*([findings.because] if findings.because.startswith(f"{release},") else why), *findings.reasons]
        for addition in findings.added:
            where = f"`{addition.use}` ({addition.file}:{addition.line})"
            if addition.below:
                reasons.append(f"{addition.name} stays below {addition.below}, for {where}.")
            else:
                reasons.append(f"{addition.name} is added, for {where}, which nothing declares.")
        if findings.dates:
            day = statistics.mode(findings.dates.values())
            reasons.append(f"What the file leaves free around JAX is as it was on {day}, to suit that release.")
        return [*reasons, *self.choice.reasons_for_build]

    def _report(self) -> CodeReport:
        weigh, scan = self._weighing, self.scan
        newest = max((release.release for release in self.query.source.offers), key=Version)
        dated = self.findings.days  # these libraries are old because JAX is
        lacks = [lack for lack in weigh.lacks(newest) if lack.is_gone and lack.use.site.package not in dated]
        holds = {
            (weighing.shown(lack.name), lack.use.site.package or lack.use.site.file): weigh.hold(lack)
            for lack in reversed(lacks)
        }
        return CodeReport(tuple(reversed(holds.values())), scan.files, tuple(scan.skipped), scan.is_cut_short)


def _addition(use: Use, name: str, below: str) -> Addition:
    return Addition(name, below, use.site.file, use.site.line, use.site.name)
