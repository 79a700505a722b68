"""Where an import or the user's command fails, try what the error names, and then go back through the releases."""

import re
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import groupby
from pathlib import Path

from packaging.version import Version

from ...core import console
from ...core.errors import FeedstockError, InputError, ToolError
from ...core.packages.sources import Candidate
from ...core.places import cache
from ..choice.candidates import Candidates
from ..choice.choice import Choice
from ..choice.findings import Findings
from ..choice.query import ByHand, Preferences, Query
from ..code import days, fit, fitting
from . import clues, creating, proving, running
from .clues import Clue
from .installed import Installed
from .mends import Fault, Mends
from .prefix import Prefix
from .proving import ImportFailure

LONGEST_STEP = 6  # releases. The series 0.4 has over twenty.
MOST_MENDS = 6  # one after another
# No other version of anything would help with these.
HOPELESS = r"not found$|Permission denied|can't open file|^(FileNotFound|Syntax|Indentation)Error|^ModuleNotFoundError"


@dataclass(frozen=True)
class Attempt:
    release: str
    as_of: datetime | None
    failure: str | None
    has_days: bool = False

    def __str__(self) -> str:
        usual = "the libraries of its time" if self.has_days else "today's libraries"
        libraries = f"the libraries of {self.as_of:%Y-%m-%d}" if self.as_of else usual
        return f"JAX {self.release} with {libraries}: {self.failure or 'passes'}"


@dataclass(frozen=True)
class Trial:
    query: Query
    choice: Choice
    fault: Fault | None


def proven(
    query: Query, choice: Choice, command: str | None = None, failure: ImportFailure | None = None
) -> tuple[Query, Choice, list[Attempt]]:
    """A choice whose libraries import, and on which the command passes. `failure` is the given choice's, if known.

    Each try is in an environment of its own, with none of what was installed by hand.
    """
    search = Mending(replace(query, by_hand=ByHand()).knowing(choice.findings), command)
    passed = search.run(search.failed(search.query, choice, failure) if failure else search.trial(search.query, choice))
    found, choice = passed.query, passed.choice
    if query.by_hand:
        constraints = replace(found.constraints, releases=(choice.release,), pythons=(choice.python,))
        found = replace(found, constraints=constraints, by_hand=query.by_hand)
        choice = replace(fitting.choose(found), reasons=choice.reasons)
    return found, choice, search.attempts


@dataclass
class Mending:
    query: Query
    command: str | None
    attempts: list[Attempt] = field(default_factory=list)
    _lacking: set[str] = field(default_factory=set)  # the releases that an error has ruled out
    _tried: set[object] = field(default_factory=set)

    def run(self, first: Trial) -> Trial:
        last = self._mended(first)
        if not last.fault:
            return last
        passed = self._older(last)
        if passed:
            choice = passed.choice
            what = "the command passes" if self.command else f"`{last.fault.what}` works"
            reason = f"{choice.release} is the newest release that was found on which {what}."
            if choice.as_of and not self.query.constraints.as_of:
                reason += (
                    f" To have the same without the search: --release {choice.release} --as-of {choice.as_of:%Y-%m-%d}"
                )
            others = [line for line in choice.reasons if not re.match(r"\d|It is|No newer", line)]
            return replace(passed, choice=replace(choice, reasons=[reason, *others]))
        tries = "".join(f"\n  {attempt}" for attempt in self.attempts)
        if last.fault.failure:
            cause = last.fault.failure.cause + (f"\nNo mend helps:{tries}" if self.attempts[1:] else "")
            raise ToolError(cause, proving.NO_PROVE)
        raise FeedstockError(
            f"the command passes on no release that was tried:{tries}",
            "Nothing was changed. If it fails the same way each time, the cause is not JAX's version.",
        )

    def _mended(self, trial: Trial) -> Trial:
        """Follow the mends that the errors name, for as long as each brings another error."""
        for _ in range(MOST_MENDS):
            if not trial.fault:
                break
            mends = Mends(trial.query, trial.choice, trial.fault)
            self._lacking |= mends.lacking_releases()
            tries = filter(None, (self._try(trial.query.knowing(findings)) for findings in mends.named()))
            error = trial.fault.clue.error
            further = next((other for other in tries if not other.fault or other.fault.clue.error != error), None)
            if not further:
                break
            trial = further
        return trial

    def _older(self, last: Trial) -> Trial | None:
        """Step back until it passes, then bisect the gap to the last release that failed."""
        assert last.fault
        if re.search(HOPELESS, last.fault.clue.error) and not last.fault.clue.files:
            return None
        mends, query = Mends(last.query, last.choice, last.fault), last.query
        if not self.command and mends.lacking_releases():  # the releases that have the name have been tried
            return None
        possible = [release for release in Candidates(query).possible() if release.release not in query.ruled_out]
        older = [release for release in possible if Version(release.release) <= Version(last.choice.release)]
        if self.command:
            steps = _steps(older)
        else:  # a library imported on the release of its own day, if it ever did
            day = mends.oldest_day() if mends.is_around_jax() else ""
            steps = [release for release in older if days.of(release) <= day][:1] or older[-1:] if day else []
        failed = None
        for step in steps:
            passed = None if step.release in self._lacking else self._at(step, last)
            if passed and not passed.fault:
                return self._newest(passed, failed or last.choice.candidate, older, last)
            failed = step
        return next((trial for trial in self._of_its_day(mends, query) if not trial.fault), None)

    def _of_its_day(self, mends: Mends, query: Query) -> Iterator[Trial]:
        for findings in mends.by_age():
            if trial := self._try(query.knowing(findings)):
                yield self._mended(trial)

    def _newest(self, best: Trial, failed: Candidate, releases: Sequence[Candidate], last: Trial) -> Trial:
        def gap() -> list[Candidate]:
            low, high = Version(best.choice.release), Version(failed.release)
            left = (release for release in releases if release.release not in self._lacking)
            return [release for release in left if low < Version(release.release) < high]

        while between := gap():
            middle = between[len(between) // 2]
            trial = self._at(middle, last)
            if trial and not trial.fault and Version(trial.choice.release) > Version(best.choice.release):
                best = trial
            if best.choice.release != middle.release:
                failed = middle
        return best

    def _at(self, release: Candidate, last: Trial) -> Trial | None:
        """For a command, everything is of that release's time. The file may pin something later, though."""
        limit, offers = self.query.constraints.as_of, Candidates(self.query).possible()
        day = days.last_as_newest(release, [*offers, *self.query.source.offers]) if self.command else ""
        newer = [other for other in fit.every_release(self.query) if Version(other) > Version(release.release)]
        findings = last.choice.findings
        findings = Findings(
            ruled_out=tuple(sorted({*findings.ruled_out, *newer, *self._lacking})),
            added=findings.added,
            moved=findings.moved,
        )
        for as_of in dict.fromkeys([min(days.end_of(day), limit or days.end_of(day)) if day else limit, limit]):
            constraints = replace(self.query.constraints, as_of=as_of)
            query = replace(self.query, constraints=constraints, preferences=Preferences()).knowing(findings)
            if choice := fitting.attempt(query):
                return None if _identity(choice) in self._tried else self._mended(self.trial(query, choice))
        self._record(Attempt(release.release, None, "the project cannot be had with it", has_days=True))
        return None

    def _try(self, query: Query) -> Trial | None:
        choice = fitting.attempt(query)
        return self.trial(query, choice) if choice and _identity(choice) not in self._tried else None

    def trial(self, query: Query, choice: Choice) -> Trial:
        query = query.knowing(choice.findings)
        (cache() / "trials").mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache() / "trials") as folder:
            prefix = Prefix(Path(folder, "env").resolve())
            try:
                with console.step(f"Try {choice}"), console.quiet():
                    choice = creating.create(query, choice, prefix, Installed(prefix.path)).choice
                    output = running.run_in(prefix.path, self.command, query) if self.command else None
            except ImportFailure as failure:
                return self.failed(query, choice, failure)
            except (ToolError, InputError) as problem:
                if not self.attempts:
                    raise
                error = problem.cause.splitlines()[-1].removeprefix("  | ").strip()[:200]
                return self._ended(query, choice, Fault("the install", Clue(error), {}))
            if output is None:
                return self._ended(query, choice, None)
            owners: Mapping[str, str] = proving.owners(Installed(prefix.path))
            return self._ended(query, choice, Fault("the command", clues.of(output), owners))

    def failed(self, query: Query, choice: Choice, failure: ImportFailure) -> Trial:
        return self._ended(query, choice, Fault(failure.line.statement, failure.clue, failure.owners, failure))

    def _ended(self, query: Query, choice: Choice, fault: Fault | None) -> Trial:
        self._tried.add(_identity(choice))
        error = fault.clue.error[:200] if fault else None
        self._record(Attempt(choice.release, choice.as_of, error, bool(choice.findings.days)))
        return Trial(query, choice, fault)

    def _record(self, attempt: Attempt) -> None:
        self.attempts.append(attempt)
        if self.command or attempt.failure or self.attempts[1:]:
            console.say(f"    {attempt}")


def _identity(choice: Choice) -> object:
    conda = ((name, str(record.version)) for name, record in choice.packages.items())
    return frozenset([*conda, *((pin.name, pin.version) for pin in choice.pins)])


def _steps(releases: Sequence[Candidate]) -> list[Candidate]:
    """Each series' newest release, every few in a long one, and the very first."""
    series = groupby(releases, key=lambda release: Version(release.release).release[:2])
    steps = [release for _, group in series for release in list(group)[::LONGEST_STEP]]
    return steps if steps[-1:] == releases[-1:] else [*steps, releases[-1]]
