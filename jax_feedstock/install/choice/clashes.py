"""Choose, or say why a project cannot be had: the lines that clash, and the nearest thing that works."""

import re
from bisect import bisect
from collections.abc import Sequence
from dataclasses import replace

from packaging.version import Version

from ...core.errors import FeedstockError, InputError
from ...core.packages.sources import Candidate
from ..project.model import Line, Project, Role
from . import gpus, reasons, request
from .candidates import Candidates
from .choice import Choice
from .query import ByHand, Query
from .request import Request
from .search import Search

TRIED = 3  # lines to loosen, one at a time


def attempt(query: Query) -> Choice | None:
    search = Search(query)
    choice = search.run()
    return choice and _with_reasons(search, choice)


def choose(query: Query) -> Choice:
    search = Search(query)
    if choice := search.run():
        choice = _with_reasons(search, choice)
        gpus.require_served(query, choice)
        return choice
    if query.by_hand:
        raise clash_by_hand(_culprits(query.by_hand, choose(replace(query, by_hand=ByHand()))), query.project)
    if search.failures.wrong_hash:
        raise search.failures.wrong_hash
    lines, cause = _cause(search)
    raise InputError(
        f"no release fits {query.project.path} on {query.machine.platform}. {cause}", _nearest(query, lines)
    )


def _with_reasons(search: Search, choice: Choice) -> Choice:
    release, (*why, on_accelerator) = choice.candidate, reasons.of(search, choice)
    if release.stands_for and release.stands_for[0] != release.release:
        why = [f"It is the nearest to be had to JAX {release.stands_for[0]}, which the project asks for."]
    if release.is_early:
        why.append(
            f"jax {release.release} and jaxlib {release.jaxlib} are conda-forge's builds, as PyPI has no such jaxlib."
        )
    return gpus.safest(search.query, replace(choice, reasons=[*why, on_accelerator]))


def clash_by_hand(packages: Sequence[str], project: Project) -> InputError:
    return InputError(
        f"what was installed or pinned by hand clashes with {project.path.name}: {', '.join(packages)}.",
        "Nothing was changed. Remove that from the environment, or add --exact to remove all such packages.",
    )


def _culprits(by_hand: ByHand, without: Choice) -> list[str]:
    """Those that the file alone would have in another version, or else all."""
    versions = {name: str(record.version) for name, record in without.packages.items()}
    versions |= {pin.name: pin.version for pin in without.pins}
    added = {record.name.normalized: str(record.version) for record in by_hand.conda} | dict(by_hand.pypi)
    differing = [f"{name} {version}" for name, version in added.items() if versions.get(name, version) != version]
    return differing or [*(f"{name} {version}" for name, version in added.items()), *by_hand.pinned]


def _listed(lines: Sequence[Line]) -> str:
    texts = list(map(str, dict.fromkeys(lines)))
    return f"These cannot be had together: {', '.join(texts)}" if texts[1:] else f"{texts[0]} cannot be had"


def _cause(search: Search) -> tuple[list[Line], str]:
    """The lines that might be loosened, and the message."""
    query, candidates, failures = search.query, search.candidates, search.failures
    offers = [*query.source.offers, *(candidates.early_offers if search.has_gone_back else ())]
    every = sorted({offer.release for offer in offers}, key=Version)
    if search.has_gone_back and candidates.early and not any(map(candidates.allowed, candidates.requests)):
        candidates = Candidates(query, candidates.early)
    on_python = [
        requirement.line for requirement in query.project.conda if requirement.name == "python" and requirement.version
    ]
    if not candidates.releases:
        first = f" The first release {query.source} is {every[0]}." if every else ""
        return [], f"There is no JAX {query.source} for that platform, date or --release.{first}"
    asked = request.of(query.project, candidates.target([*candidates.pythons, *candidates.built_pythons][0]))
    bounds = [bound.line for bound in asked.bounds]
    if absent := search.conda.absent:  # the search then stops before the early releases, so JAX's pin is not to blame
        name, offered = absent[0].name, search.conda.forge.offers([absent[0].name])
        versions = ", ".join(map(str, sorted({record.version for record in offered})[-8:]))
        has = f"has no such build of {name}; its last versions are {versions}" if offered else f"has no {name}"
        lines = [requirement.line for requirement in absent]
        return lines, f"{lines[0]} cannot be had: {' or '.join(search.conda.forge.channels)} {has}."
    if not candidates.allowed(asked) and not failures:
        return _no_such_release(query, asked, offers)
    if not candidates.pythons:
        lead = _listed(on_python) if on_python else "That Python cannot be had"
        return on_python, f"{lead}: JAX {query.source} is for Python {', '.join(candidates.built_pythons)}."
    if failures.broken:
        library, release_name = failures.broken
        lines = [requirement.line for requirement in asked.pypi if requirement.name == library.split()[0]]
        return [*lines, *bounds], f"{library} is known to break on JAX {release_name}, and no other release fits."
    if failures.pypi:
        python, found = min(failures.pypi, key=lambda failure: _rank(failure[1].problem))
        named = set(re.findall(r"[a-z][\w.-]*\w", found.problem.lower()))
        lines = [
            requirement.line
            for requirement in asked.pypi
            if requirement.name in named and (requirement.bounds or requirement.name == found.lacking)
        ]
        lines += [requirement.line for requirement in asked.conda if requirement.name in named and requirement.version]
        if named & {"jax", "jaxlib"}:
            lines += bounds
        if re.search("wheel|Python", found.problem):
            lines += on_python
        return lines, (f"{_listed(lines)}. " if lines else "") + f"For Python {python}, uv says:\n{found.problem}"
    if failures.conda:
        failed = failures.conda[0].candidate
        core = reasons.clashing_lines(
            search, [failure.release for failure in failures.conda if failure.candidate is failed]
        )
        lines, detail = [*core, *bounds, *on_python], "" if core else f": {failures.conda[0].cause}"
        return lines, f"{_listed(lines) if lines else 'JAX itself does not solve'}{detail}."
    if not candidates.allowed(asked):
        return _no_such_release(query, asked, offers)
    release, ask = candidates.allowed(asked)[0], candidates.ask(asked)
    where = "on conda-forge" if release.is_early else query.source
    builds = "; ".join(f"{name} for Python {', '.join(names)}" for name, names in release.builds.items())
    lines = [*on_python, *bounds, *([ask.by] if ask and isinstance(ask.by, Line) else [])]
    return lines, (
        f"{_listed(lines)}. " if lines else ""
    ) + f"JAX {release.release} has these builds {where}: {builds}."


def _rank(problem: str) -> tuple[bool, bool]:
    """Each Python fails in its own way. What JAX has a part in says most, and a lack of wheels least."""
    return bool(re.search("wheel|Python", problem)), "jax" not in problem


def _no_such_release(query: Query, asked: Request, offers: Sequence[Candidate]) -> tuple[list[Line], str]:
    every = sorted({offer.release for offer in offers}, key=Version)
    for bound in asked.bounds:
        if not any(map(bound.admits, offers)):
            number = re.search(r"\d+\.\d+(\.\d+)*", re.sub(r"cuda\S*?(?=[]=<>])", "", bound.line.text))
            place = bisect(list(map(Version, every)), Version(number[0])) if number else 0
            if place == 0:
                first = "on conda-forge" if any(offer.is_early for offer in offers) else query.source
                return [], f"{bound.line} is older than {every[0]}, the first release {first}."
            if place == len(every):
                return [], f"{bound.line} is newer than {every[-1]}, the last release {query.source}."
            nearest = " and ".join(every[place - 1 : place + 1])
            return [], f"{bound.line} is no release {query.source}. The nearest are {nearest}."
    lines = [bound.line for bound in asked.bounds]
    is_limited = query.constraints.as_of or query.constraints.releases is not None
    return lines, _listed(lines) + (" at that date or --release." if is_limited else ".")


def _nearest(query: Query, lines: Sequence[Line]) -> str:
    project = query.project
    for line in list(dict.fromkeys(lines))[:TRIED]:
        conda = [
            replace(requirement, version="", build="")
            if requirement.line == line and not requirement.record
            else requirement
            for requirement in project.conda
        ]
        pypi = [
            replace(requirement, bounds="", hashes=(), allows=None)
            if requirement.line == line and requirement.role is not Role.LOCKED
            else requirement
            for requirement in project.pypi
        ]
        if (conda, pypi) == (project.conda, project.pypi):
            continue
        try:
            choice = Search(replace(query, project=replace(project, conda=conda, pypi=pypi, needs_hashes=False))).run()
        except FeedstockError:
            continue
        if choice:
            versions = {name: str(record.version) for name, record in choice.packages.items()}
            versions |= {pin.name: pin.version for pin in choice.pins}
            names = [requirement.name for requirement in conda if requirement.line == line] + [
                requirement.name for requirement in pypi if requirement.line == line
            ]
            beside = [
                f", with {name} {versions[name]}" for name in names if name in versions.keys() - {"jax", "python"}
            ]
            return f"The nearest that works: without the bound of {line}, {choice}{''.join(beside[:1])}."
    return "Check the names, and loosen a bound. `list` shows what a channel has."
