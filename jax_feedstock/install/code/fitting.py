"""Choose, read the code of what was chosen, and choose again until the code fits."""

import statistics
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from packaging.version import Version

from ..choice import clashes
from ..choice.choice import Choice
from ..choice.findings import CodeReport, Findings
from ..choice.query import Query
from . import library_steps, release_steps, weighing
from .fit import Fit, attempt_plainly

ROUNDS = 12
STEPS: tuple[Callable[[Fit], Choice | None], ...] = (
    partial(release_steps.on_fitting_release, by_fixed_code=True),  # no date would change that code
    release_steps.on_release_of_its_day,
    library_steps.dated,
    library_steps.with_older,
    release_steps.on_fitting_release,
    library_steps.with_forgotten,
    library_steps.with_names,
    library_steps.with_bounds,
    library_steps.with_inline_plots,
    release_steps.past_caps,
)


def choose(query: Query, meanwhile: Callable[[Choice], object] | None = None) -> Choice:
    """`meanwhile` is given the first choice, if that is likely to stand and its code takes time to read."""
    first = attempt_plainly(query) if query.findings != Findings() else None
    if not first:  # the user's pins win over what was found before
        query = query.knowing(Findings())
        first = clashes.choose(query)
    return _fitted(Fit(query, first, meanwhile))


def attempt(query: Query) -> Choice | None:
    first = attempt_plainly(query)
    return first and _fitted(Fit(query, first))


def _fitted(fit: Fit) -> Choice:
    for _ in range(ROUNDS):
        better = next(filter(None, (step(fit) for step in STEPS)), None)
        if not better:
            break
        fit.choice, fit.scan = better, fit.read(better)
    return replace(fit.choice, reasons=_reasons(fit), code=_report(fit))


def _reasons(fit: Fit) -> list[str]:
    findings, release = fit.findings, fit.choice.release
    why = fit.why.get(release, [f"{release} is the newest release that suits what follows."])
    reasons = [*([findings.because] if findings.because.startswith(f"{release},") else why), *findings.reasons]
    for addition in findings.added:
        place = f"{addition.file}:{addition.line}" if addition.line else addition.file
        where = f"`{addition.use}` ({place})"
        if addition.below:
            reasons.append(f"{addition.name} stays below {addition.below}, for {where}.")
        else:
            reasons.append(f"{addition.name} is added, for {where}, which nothing declares.")
    if findings.dates:
        day = statistics.mode(findings.dates.values())
        reasons.append(f"What the file leaves free around JAX is as it was on {day}, to suit that release.")
    return [*reasons, *fit.choice.reasons_for_build]


def _report(fit: Fit) -> CodeReport:
    weigh, scan = fit.weighing, fit.scan
    newest = max((release.release for release in fit.query.source.offers), key=Version)
    dated = fit.findings.days  # these libraries are old because JAX is
    lacks = [lack for lack in weigh.lacks(newest) if lack.is_gone and lack.use.site.package not in dated]
    holds = {
        (weighing.shown(lack.name), lack.use.site.package or lack.use.site.file): weigh.hold(lack)
        for lack in reversed(lacks)
    }
    return CodeReport(tuple(reversed(holds.values())), scan.files, tuple(scan.skipped), scan.is_cut_short)
