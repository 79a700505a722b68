"""Give an old release the libraries of its time. A day is text here, as 2024-03-31, so days sort."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import date, datetime, timedelta, timezone

from packaging.version import Version

from ...core.packages import early
from ...core.packages.sources import Candidate
from ..project.model import Project
from . import own
from .libraries import Package
from .project_code import root_of

LONGEST_REIGN = 75  # days. Not every early release is known, so the next one in the list may be far off.
CURRENT = 45  # days behind the newest release, within which today's libraries still suit
JAXS_OWN = ("numpy", "scipy", "ml-dtypes", "opt-einsum")
# The first are data of today's world. The others build source archives, with a Python of today.
NEVER_OLD = ("certifi", "tzdata", "pytz", "pip", "setuptools", "wheel", "packaging", "python-abi")


def _day(time: float) -> str:
    return datetime.fromtimestamp(time, timezone.utc).date().isoformat()


def of(release: Candidate) -> str:
    return _day(release.time)


def after(day: str, count: int) -> str:
    return (date.fromisoformat(day) + timedelta(days=count)).isoformat()


def end_of(day: str) -> datetime:
    return datetime.fromisoformat(f"{day}T23:59:59+00:00")


def last_as_newest(release: Candidate, known: Iterable[Candidate]) -> str:
    """The last day on which it was the newest release. Empty if it still is."""
    later = [
        of(other) for other in known if Version(other.release) > Version(release.release) and other.time > release.time
    ]
    if not later:
        return ""
    return min(max(after(min(later), -1), after(of(release), 1)), after(of(release), LONGEST_REIGN))


def before_next(release: Candidate, known: Iterable[Candidate]) -> str:
    """The day before upstream's next release, also if that one is not to be had. Empty if there is none."""
    others = [*((other.release, other.time) for other in known), *((old.version, old.time) for old in early.releases())]
    later = [time for version, time in others if Version(version) > Version(release.release) and time > release.time]
    return after(_day(min(later)), -1) if later else ""


def is_old(release: Candidate, known: Collection[Candidate]) -> bool:
    day = last_as_newest(release, known)
    return bool(day) and after(day, CURRENT) < max(map(of, known))


def last_commit(project: Project, files: Sequence[str] = (".",)) -> str:
    """That changed one of those files. Empty if the project's file has been changed since."""
    if own.git(project.folder, "ls-files", "--modified", "--others", "--", project.path.name):
        return ""
    return own.git(root_of(project), "log", "-1", "--format=%cs", "--", *files).strip()


def below(roots: Iterable[str], packages: Mapping[str, Package], wanted: Collection[str]) -> set[str]:
    """These packages and all that they need. What the project asks for itself is not taken for one of their extras."""
    found = [name for name in roots if name in packages]
    for name in found:
        needs = {*packages[name].needs, *(need for need in packages[name].may_need if need not in wanted)}
        found += (needs & packages.keys()) - set(found)
    return set(found)


def choices(
    day: str, packages: Mapping[str, Package], free: Collection[str], wanted: Collection[str], commit: str
) -> Iterator[dict[str, str]]:
    """Days for the free packages, the most fitting first: a pin or a floor may need something later.

    The libraries around JAX go by its day. The others stay the newest, unless the project itself is known to be old.
    """
    users = [
        name for name, package in packages.items() if package.declares_jax or (package.uses_jax and name in wanted)
    ]
    family = below([*users, *JAXS_OWN], packages, wanted) | set(JAXS_OWN)
    dated = [name for name in free if name not in NEVER_OLD and (name in JAXS_OWN or packages[name].day)]
    latest = max([day, *(package.day for name, package in packages.items() if name not in free)])
    others = {name: max(commit, latest) for name in dated if name not in family} if commit else {}
    steps = [day, after(day, 120), latest, after(latest, 365)]
    for step in sorted(set(steps)):
        yield {name: max(later, step) for name, later in others.items()} | {
            name: step for name in dated if name in family
        }
    yield {name: day for name in dated if name in JAXS_OWN}
