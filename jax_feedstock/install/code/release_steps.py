"""The steps that move JAX to suit the code. Each gives a better choice, or None."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from packaging.version import Version

from ..choice.choice import Choice
from ..choice.request import CPU
from . import caps, days, weighing
from .fit import Fit, every_release
from .weighing import Lack, Weighing

LEVELS = 3  # of releases that lack more and more, where the best cannot be had
CATCHING_UP = 120  # days in which a library is mended for a new release
NEW_GPU = Version("10")  # a compute capability that only late releases serve


def on_fitting_release(fit: Fit, by_fixed_code: bool = False) -> Choice | None:
    free, lacks_of = fit.free, partial(_unavoidable, fit, by_fixed_code=by_fixed_code)
    lacks = lacks_of(fit.choice.release)
    if not lacks:
        return None
    if newer := _with_newer(fit, {lack.use.site.package for lack in lacks} & free):
        return newer
    possible = [release for release in fit.possible if release.release not in fit.findings.ruled_out]
    left = sorted(every_release(fit.query) - {*fit.findings.ruled_out}, key=Version)
    lacking = {release: lacks_of(release) for release in left}
    costs = {release: weighing.cost(lacks) for release, lacks in lacking.items()}
    levels = {costs[release.release] for release in possible}
    for level in sorted(level for level in levels if level < weighing.cost(lacks_of(fit.choice.release)))[:LEVELS]:
        best = next(release for release in possible if costs[release.release] == level)
        if not fit.is_first("release", best.release):
            continue
        worse = [release for release in left if costs[release] > level]
        findings = replace(fit.findings, ruled_out=(*fit.findings.ruled_out, *worse), dates={})
        dates = next(fit.days_for(best), None) if days.is_old(best, fit.known) else None
        choice = fit.attempt(replace(findings, dates=dates), best.release) if dates else None
        if not choice or choice.accelerator != fit.choice.accelerator:  # an older release may still have a GPU build
            choice = fit.attempt(findings)
        if choice:
            return replace(choice, findings=replace(choice.findings, because=_because(fit, choice, lacking, lacks)))
    return None


def on_release_of_its_day(fit: Fit) -> Choice | None:
    """Code that cannot use the newest JAX has not run on any since its last change, and behaviour changes too."""
    release, query, weigh = fit.choice.release, fit.query, fit.weighing
    own = [lack for lack in weigh.lacks(query.source.offers[0].release) if not lack.use.site.package]
    has_new_gpu = any(Version(capability) >= NEW_GPU for capability in query.machine.capabilities)
    if not own or has_new_gpu or query.preferences.release or not fit.findings.because:
        return None
    day = fit.is_first("day") and days.last_commit(query.project, ("*.py", "*.ipynb"))
    if not day:
        return None
    fitting = [
        older
        for older in fit.possible
        if not older.is_early
        and Version(older.release) <= Version(release)
        and weighing.cost(_unavoidable(fit, older.release)) <= weighing.cost(_unavoidable(fit, release))
    ]
    best = next((older for older in fitting if days.of(older) <= day), fitting[-1] if fitting else None)
    if not best or best.release == release:
        return None
    newer = (other for other in every_release(query) if Version(other) > Version(best.release))
    hold = weigh.hold(own[0])
    because = (
        f"{best.release}, because the project's code is of {day}, and has not followed JAX since: "
        f"it uses `{hold.name}` ({fit.code.where(hold.file, hold.line)}), which is last in {hold.last_release}."
    )
    findings = replace(
        fit.findings,
        ruled_out=tuple(sorted({*fit.findings.ruled_out, *newer})),
        dates=next(fit.days_for(best), {}),
        because=because,
    )
    choice = fit.attempt(findings, best.release) or fit.attempt(replace(findings, dates={}), best.release)
    return choice if choice and (choice.accelerator == CPU) == (fit.choice.accelerator == CPU) else None


def past_caps(fit: Fit) -> Choice | None:
    """A library that only another library uses may break on the newest release in a part that nothing reaches."""
    newest, pins = fit.query.source.offers[0], {pin.name for pin in fit.choice.pins}
    if newest.release == fit.choice.release or fit.choice.accelerator not in newest.builds:
        return None
    capped = list(caps.capped(fit.query, fit.scan, newest))
    if not capped or fit.weighing.lacks(newest.release) or not fit.is_first("caps"):
        return None
    for package in capped:
        if package.name not in pins - {*fit.scan.direct} or not caps.is_for_a_name(package, newest.release):
            return None
    uncapped = tuple(f"{package} {newest.release}" for package in capped)
    choice = fit.attempt(replace(fit.findings, uncapped=uncapped))
    if not choice or choice.release != newest.release:
        return None
    fit.why[choice.release] = choice.reasons[: -len(choice.reasons_for_build)]
    return choice


def _unavoidable(fit: Fit, release: str, by_fixed_code: bool = False) -> list[Lack]:
    """A free library that is too new for a release is taken in an older version."""
    lacks = fit.weighing.lacks(release)
    free = fit.free if lacks else ()
    return [lack for lack in lacks if lack.use.site.package not in free or (lack.is_gone and not by_fixed_code)]


def _because(fit: Fit, choice: Choice, lacking: Mapping[str, list[Lack]], lacks: Sequence[Lack]) -> str:
    """The name that the next release lacks."""
    also = {lack.name for lack in lacking.get(choice.release, ())}
    later = sorted((release for release in lacking if Version(release) > Version(choice.release)), key=Version)
    deciding = [lack for release in later for lack in lacking[release] if lack.is_gone and lack.name not in also]
    plain = [lack for lack in deciding if lack.last == deciding[0].last and "(" not in lack.name]
    lack = next(iter([*plain, *deciding]), None) or next((lack for lack in lacks if lack.name not in also), lacks[0])
    hold = fit.weighing.hold(lack)
    who, others = hold.package or "the project", "later" if lack.is_gone else "earlier"
    use = f"`{hold.name}` ({fit.code.where(hold.file, hold.line)})"
    return f"{choice.release}, because {who} uses {use}, which {others} releases lack."


def _with_newer(fit: Fit, names: set[str]) -> Choice | None:
    """Of the libraries that a date or an earlier choice holds back."""
    dated, kept = fit.findings.dates, fit.query.preferences.names
    held = [name for name in names - fit.findings.moved.keys() if name in dated or name in kept]
    moved = {
        name: days.after(dated[name], CATCHING_UP) if name in dated else ""
        for name in held
        if fit.is_first("newer", name, fit.choice.release)
    }
    if not moved:
        return None
    choice = fit.attempt(replace(fit.findings, moved={**fit.findings.moved, **moved}), fit.choice.release)
    lacks = Weighing(fit.read(choice), choice.python, fit.known).lacks(choice.release) if choice else []
    before = fit.weighing.lacks(fit.choice.release)
    return choice if choice and weighing.cost(lacks) < weighing.cost(before) else None
