"""Divide what the two solvers found into what conda installs and what uv does."""

import re
from dataclasses import replace

from packaging.utils import canonicalize_name
from rattler import RepoDataRecord

from ...core.channel import offers, solving
from ...core.channel.solving import Solution
from ...core.errors import InputError
from ...core.model.catalog import Catalog
from ...core.packages.placeholders import FROM_PYPI
from ...core.packages.sources import Candidate
from ..project.model import Note, Role
from . import conda_side, request
from .candidates import PythonCandidate
from .choice import Choice
from .conda_side import CondaSide
from .pypi_side import Resolution
from .query import Query


def _is_ours(record: RepoDataRecord, catalog: Catalog) -> bool:
    name = record.name.normalized
    return name in catalog.packages or record.build == FROM_PYPI or solving.is_stopgap(name, record.build, catalog)


def _notes_on_jax(release: Candidate, asked: request.Request) -> list[Note]:
    notes = list(asked.notes)
    if release.is_early:
        notes = [replace(note, what=note.what.replace("from this channel", "from conda-forge")) for note in notes]
    if release.stands_for:
        taken = f"jax {release.release} with jaxlib {release.jaxlib}"
        departed = [bound.line for bound in asked.bounds if not bound.admits(replace(release, stands_for=None))]
        notes = [note for note in notes if note.line not in departed or "CUDA" in note.what]
        notes += [Note(line, f"that is not to be had here, so the nearest is taken, {taken}") for line in departed]
    return notes


def choice(query: Query, candidate: PythonCandidate, conda: CondaSide, solution: Solution, found: Resolution) -> Choice:
    project, catalog, asked = query.project, query.catalog, candidate.request
    in_conda = conda_side.python_packages(solution, catalog)
    shared = {
        name: record.name.normalized
        for name, record in in_conda.items()
        if name in found.pins and record.build != FROM_PYPI
    }
    provided = {*shared, *query.renamed, *query.by_hand.pypi}
    pins = {name: pin for name, pin in found.pins.items() if name not in provided and not request.is_jax(name)}
    if project.own and project.own.name not in query.by_hand.pypi:
        pins[project.own.name] = project.own
    # uv itself has left them out, unless it read the project or nothing was resolved.
    spare = request.spare_wheels(pins, catalog) if asked.nvidia and (project.is_locked or project.uv_inputs) else set()
    set_aside = {requirement.name for requirement in asked.nvidia if requirement.name not in pins} | spare

    if project.needs_hashes:
        hashed = {requirement.name for requirement in asked.pypi if requirement.hashes}
        needs = catalog.dependencies.keys()
        bare = [name for name, pin in pins.items() if not pin.is_direct and name not in hashed and name not in needs]
        if bare:
            raise InputError(
                f"{project.path} has no hash for {', '.join(bare)}. As with pip, if one package has a hash, each must.",
                "Have its tool write it again, for this platform and Python.",
            )

    release = candidate.releases[0]
    notes = [*project.notes, *_notes_on_jax(release, asked), *conda.notes(solution)]
    for requirement in asked.pypi:
        if requirement.name in set_aside and requirement in asked.nvidia:
            notes.append(Note(requirement.line, "set aside, as only JAX needs it, and its CUDA comes from conda-forge"))
        elif requirement.name in {*shared, *query.renamed} and requirement.role is Role.WANTED:
            notes.append(Note(requirement.line, "the same version comes from conda, beside JAX"))
    overridden = {requirement.name for requirement in (*asked.pypi, *asked.jax) if requirement.role is Role.OVERRIDE}
    overridden |= {canonicalize_name(re.split(r"[^\w.-]", text)[0]) for text in query.uv.settings.overridden}

    ours = {record.name.normalized for record in solution.chosen if _is_ours(record, catalog)}
    accelerator = candidate.accelerators[0]
    if release.is_early:
        ours -= {"jax", "jaxlib"}
    elif accelerator not in catalog.addons:
        accelerator = offers.build_of({"build": solution["jaxlib"].build})
    if release.stands_for:
        overridden |= {"jax", "jaxlib"}
    return Choice(
        candidate=release,
        python=candidate.python,
        accelerator=accelerator,
        is_asked_for=bool(candidate.ask),
        machine=candidate.target.machine,
        as_of=query.constraints.as_of,
        ours=[record for record in solution.chosen if record.name.normalized in ours],
        others=[record for record in solution.chosen if record.name.normalized not in ours],
        pins=[pin for name, pin in pins.items() if name not in spare],
        spare=[pins[name] for name in spare],
        shared=shared,
        overridden=frozenset(overridden | set_aside),
        conda_requirements=[*conda.wanted, *conda.locked()],
        pypi_requirements=[requirement for requirement in asked.pypi if requirement.role in (Role.WANTED, Role.LOCKED)],
        notes=notes,
        findings=query.findings,
        renamed=query.renamed,
    )
