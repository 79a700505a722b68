"""Find the first release that breaks one version of a library."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

import rattler

from ...core.channel.solving import FORGE
from ...core.names import Table
from .pairing import Environment, Pairing
from .running import Result
from .subjects import Subject
from .verdicts import Verdict

YEAR = 365 * 86400
DOWNLOAD_LIMIT = 1e9  # bytes, for one environment
STEPS_BACK = 8
FORGOTTEN = r"No module named '(?!jax\b|jaxlib\b)(\w+)'"
PACKAGES = {"pkg_resources": "setuptools<81", "yaml": "pyyaml", "absl": "absl-py", "sklearn": "scikit-learn"}


@dataclass(frozen=True)
class Losses:
    releases: Sequence[str]  # oldest first
    table: Table

    def of(self, names: Iterable[str], release: str) -> dict[str, str]:
        """Those that the release lacks and an earlier one had, each with the first release that lacks it."""
        so_far, found = self.releases[: self.releases.index(release) + 1], {}
        for name in sorted(set(filter(None, (self.table.lacks(name, release) for name in names)))):
            if having := [number for number, earlier in enumerate(so_far) if not self.table.lacks(name, earlier)]:
                found[name] = so_far[having[-1] + 1]
        return found


@dataclass
class Case:
    subject: Subject
    pairing: Pairing
    losses: Losses
    more: list[str] = field(default_factory=list)  # what its package forgets to ask for

    def __post_init__(self) -> None:
        self.releases = list(self.pairing.candidates)
        subject = self.subject
        self._blank = Verdict(subject.name, subject.version, subject.source, self.releases[-1])

    def verdict(self) -> Verdict:
        top = self.pairing.newest(self.subject, self.releases)
        if not top:
            return replace(self._blank, note="it solves beside no release")
        if sum(record.size or 0 for record in top.from_forge) > DOWNLOAD_LIMIT:
            return replace(self._blank, note=f"its environment is over the limit of {DOWNLOAD_LIMIT / 1e9:g} GB")
        top, result = self._run(top)
        if not result.call:
            return replace(self._blank, note="it has no Python module")
        found = self._search(top, result) if result.failure else self._passing(top, result)
        forgets = f"its package forgets {', '.join(self.more)}" if self.more else ""
        note = "; ".join(filter(None, [forgets, found.note]))
        return replace(found, call=result.call, note=note, oldest=self._oldest(top) if found.passes else "")

    def _passing(self, environment: Environment, result: Result) -> Verdict:
        lost = list(self.losses.of(result.uses, environment.release)) if result.call.startswith("import") else []
        note = f"it imports, but may use {', '.join(lost[:3])}, which that release lacks" if lost else ""
        return replace(self._blank, passes=environment.release, note=note)

    def _oldest(self, environment: Environment) -> str:
        depends = environment.solution[self.subject.name].depends if self.subject.source == FORGE else []
        specs = [spec.split() for spec in depends]
        bounds = [rattler.VersionSpec(words[1]) for words in specs if words[1:] and words[0] in ("jax", "jaxlib")]
        for release in self.releases:
            if bounds and all(bound.matches(rattler.Version(release)) for bound in bounds):
                return release
        return ""

    def _run(self, environment: Environment, like: Environment | None = None) -> tuple[Environment, Result]:
        """A module that is simply absent is added, so that it does not hide what JAX breaks."""
        result = self.pairing.run(self.subject, environment)
        found = re.search(FORGOTTEN, result.failure)
        name = PACKAGES.get(found[1], found[1]) if found else None
        if not name or name in self.more:
            return environment, result
        if mended := self.pairing.newest(self.subject, [environment.release], [*self.more, name], like or environment):
            self.more.append(name)
            return self._run(mended, like)
        return environment, result

    def _suspects(self, environment: Environment, result: Result) -> list[str]:
        """The releases that took away a name which the failure mentions."""
        mentioned = re.findall(r"\bjax(?:\.\w+)+", result.failure)
        pairs = re.findall(r"name '(\w+)' from '([\w.]+)'", result.failure)
        pairs += [pair[::-1] for pair in re.findall(r"module '([\w.]+)' has no attribute '(\w+)'", result.failure)]
        mentioned += [f"{module}.{name}" for name, module in pairs if module.partition(".")[0] == "jax"]
        lost, words = (
            self.losses.of([*result.uses, *mentioned], environment.release),
            re.findall(r"\w+", result.failure),
        )
        return [release for name, release in lost.items() if re.findall(r"\w+", name)[-1] in words]

    def _search(self, top: Environment, first: Result) -> Verdict:
        """Step back to a release on which it passes: before a lost name, or else of the library's own time."""
        bad, result, candidates = top, first, self.pairing.candidates
        dates = [self.subject.time, self.subject.time - YEAR]
        for _ in range(STEPS_BACK):
            suspects = self._suspects(bad, result)
            older = self.releases[: min(map(self.releases.index, suspects or [bad.release]))]
            if not suspects:
                dates = [date for date in dates if date < candidates[bad.release].time]
                if not dates:
                    break
                date = dates.pop(0)
                older = [release for release in older if candidates[release].time <= date] or older[:3]
            environment = self.pairing.newest(self.subject, older, self.more)
            if not environment:
                break
            environment, outcome = self._run(environment)
            if not outcome.failure:
                return self._bisect(environment, bad, result, top, first)
            bad, result = environment, outcome
        return replace(self._blank, note=f"it fails on each release tried, back to {bad.release}: {result.failure}")

    def _is_fault_of_others(self, good: Environment, bad: Environment, line: str) -> bool:
        """Whether the good release fails alike among the bad one's other packages, which are then the cause."""
        control = self.pairing.newest(self.subject, [good.release], self.more, bad)
        return bool(control and self.pairing.run(self.subject, control).failure == line)

    def _bisect(self, good: Environment, bad: Environment, result: Result, top: Environment, first: Result) -> Verdict:
        """Bisect. Each run keeps the other packages of the last run that passed, as far as its release allows."""
        between = self.releases[self.releases.index(good.release) + 1 : self.releases.index(bad.release) + 1]
        failed: tuple[str, str] | None = None
        while between:
            hints = [*self._suspects(bad, result), *self.losses.of(result.uses, bad.release).values()]
            hinted = [between.index(hint) for hint in hints if hint in between]
            release = between[max(hinted[0] - 1, 0) if hinted else (len(between) - 1) // 2]
            environment = self.pairing.newest(self.subject, [release], self.more, good)
            if not environment:
                between.remove(release)
                continue
            environment, outcome = self._run(environment, good)
            if outcome.failure:
                between, bad, result = between[: between.index(release)], environment, outcome
                failed = release, outcome.failure
            else:
                between, good = between[between.index(release) + 1 :], environment
        if failed and self._is_fault_of_others(good, bad, failed[1]):
            note = f"it fails with the other packages that come with {failed[0]}: {failed[1]}"
            return replace(self._blank, passes=good.release, note=note)
        if failed:
            return replace(self._blank, passes=good.release, breaks=failed[0], line=failed[1])
        if good.release != top.release and bad.release != top.release:
            return self._bisect(good, top, first, top, first)
        return replace(
            self._blank, passes=good.release, note=f"it fails with the newest of its other needs: {first.failure}"
        )
