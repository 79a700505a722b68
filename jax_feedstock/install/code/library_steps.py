"""The steps that move or add libraries, to suit JAX and each other. Each gives a better choice, or None."""

from dataclasses import replace

from packaging.version import Version

from ..choice.choice import Choice
from ..choice.findings import Addition
from . import days, inline_plots, removals, weighing
from .fit import Fit
from .scanning import Need, Use

YEARS_BACK = 5
PLAIN_LISTS = (".txt", ".yml", ".yaml")  # other files have extras, so what they leave out may be left out on purpose


def dated(fit: Fit) -> Choice | None:
    release, packages, free = fit.choice.candidate, fit.scan.packages, fit.free
    if not days.is_old(release, fit.known) and not any(
        not lack.is_gone and lack.use.site.package in free for lack in fit.weighing.lacks(release.release)
    ):
        return None
    for step, dates in enumerate(fit.days_for(release)):
        if (release.release, str(step)) in fit.tried:
            continue
        new = {name: day for name, day in dates.items() if fit.findings.dates.get(name, "9") > day}
        if not any(name not in packages or packages[name].day > day for name, day in new.items()):
            return None
        choice = fit.attempt(replace(fit.findings, dates={**fit.findings.dates, **new}), release.release)
        if choice:
            return choice
        fit.tried.add((release.release, str(step)))
    return None


def with_older(fit: Fit) -> Choice | None:
    """Of the libraries that use a name which came only with a later release."""
    release = fit.choice.release
    day = days.before_next(fit.choice.candidate, fit.known)
    ahead = {lack.use.site.package for lack in fit.weighing.lacks(release) if not lack.is_gone} & fit.free
    late = [name for name in sorted(ahead) if fit.scan.packages[name].day > day]
    if not day or not late or not fit.is_first("older", release, *late):
        return None
    dates = {**fit.findings.dates, **dict.fromkeys(late, day)}
    return fit.attempt(replace(fit.findings, dates=dates), release)


def with_forgotten(fit: Fit) -> Choice | None:
    project = fit.query.project
    is_plain_list = project.path.suffix in PLAIN_LISTS and not project.is_locked and not project.needs_hashes
    uses = [use for use in fit.scan.forgotten if use.site.package or is_plain_list]
    uses = [use for use in uses if fit.is_first("add", use.provider)]
    added = [_addition(use, use.provider, "") for use in uses]
    if not added:
        return None
    findings = replace(fit.findings, added=(*fit.findings.added, *added))
    return fit.attempt(findings, fit.choice.release) or fit.attempt(findings)


def with_names(fit: Fit) -> Choice | None:
    """One library may lack a name that the project or another library uses. It is then too new, or too old."""
    for use in fit.scan.absent:
        name, provider = use.site.name, fit.scan.packages.get(use.provider)
        if not provider or use.provider not in fit.free or not fit.is_first("name", use.provider, name):
            continue
        if not weighing.matters(use, fit.scan, fit.choice.python, days.after(provider.day or "2000-01-01", -90)):
            continue
        for day in _other_days(fit, use, provider.day):
            choice = fit.attempt(replace(fit.findings, moved={**fit.findings.moved, use.provider: day}))
            scan = fit.read(choice) if choice else None
            if choice and scan and all(other.site.name != name for other in scan.absent):
                who = fit.scan.packages.get(use.site.package) or "the project"
                why = f"{scan.packages.get(use.provider, use.provider)}, because {who} uses `{weighing.shown(name)}`"
                reasons = (*fit.findings.reasons, f"{why} ({fit.code.where(use.site.file, use.site.line)}).")
                return replace(choice, findings=replace(choice.findings, reasons=reasons))
    return None


def _other_days(fit: Fit, use: Use, day: str) -> list[str]:
    """As of which to try a library that lacks a name: that of the code which uses it, if that is known."""
    package = fit.scan.packages.get(use.site.package)
    written = package.day if package else fit.commit
    is_held = use.provider in {*fit.findings.days, *fit.query.preferences.names}
    if not day or not fit.is_first("days", use.provider, written):
        return []
    if written:
        if written < day:
            return [written]
        return [written] if is_held else []
    years = range(1, YEARS_BACK + 1) if not package and use.need <= Need.CALLED else ()
    return [*([""] if is_held else []), *(days.after(day, -365 * year) for year in years)]


def with_bounds(fit: Fit) -> Choice | None:
    versions = {name: package.version for name, package in fit.scan.packages.items()}
    versions["python"] = str(fit.choice.packages["python"].version)
    for use in fit.scan.removed:
        removal = removals.of(use.site.name)
        assert removal
        version = versions.get(removal.package)
        if version and not removal.affects(version):
            continue
        if use.site.is_conditional or not weighing.matters(use, fit.scan, fit.choice.python, removal.day):
            continue
        if use.need is Need.OFFERED or not fit.is_first("bound", removal.package, removal.version):
            continue
        added = [_addition(use, removal.package, removal.version)]
        if not version:
            added.append(_addition(use, removal.package, ""))
        if choice := fit.attempt(replace(fit.findings, added=(*fit.findings.added, *added))):
            return choice
    return None


def with_inline_plots(fit: Fit) -> Choice | None:
    bound, versions = inline_plots.BOUND, {name: package.version for name, package in fit.scan.packages.items()}
    is_too_new = bound.name in fit.free and Version(versions[bound.name]) >= Version(bound.below)
    if not is_too_new or not inline_plots.needs_bound(versions) or not fit.is_first("bound", bound.name):
        return None
    return fit.attempt(replace(fit.findings, added=(*fit.findings.added, bound)), fit.choice.release)


def _addition(use: Use, name: str, below: str) -> Addition:
    return Addition(name, below, use.site.file, use.site.line, use.site.name)
