"""`convert`: print a project as the file that gives the same environment with a plain client."""

import contextlib
import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from ...core import console
from ...core.address import Address
from ...core.channel import addresses, machines
from ...core.channel.stores import Folder
from ...core.channel.web import Site
from ...core.errors import InputError
from ...core.packages import sources
from ...core.recipe.layout import Feedstock
from ..choice.choice import Choice
from ..choice.conda_side import is_for_python
from ..choice.request import is_jax
from ..environment.converting import Conversion
from ..project.model import CondaRequirement, Line, PypiRequirement
from . import projects
from .locking import Locking


def _address(source: sources.Channel) -> str:
    if isinstance(source.store, Folder):
        return source.store.root.as_uri()
    if isinstance(source.store, Site):
        return source.store.url
    if not source.record.url:
        raise InputError(f"clients cannot read {source.store}.", "Give --channel its web address.")
    return source.record.url


def _naming_all(choice: Choice, lock: Path) -> Choice:
    """Python and each of its packages is then pinned. The system's libraries are left to each machine."""
    line, python = Line(lock, 1, ""), choice.packages["python"]
    records = [record for record in choice.others if is_for_python(record) and not is_jax(record.name.normalized)]
    conda = [CondaRequirement(line, record.name.normalized, f"=={record.version}") for record in (python, *records)]
    pypi = [PypiRequirement(line, pin.name) for pin in choice.pins]
    return replace(
        choice,
        conda_requirements=[*conda, *choice.conda_requirements],
        pypi_requirements=[*pypi, *choice.pypi_requirements],
    )


def run(options: Namespace) -> int:
    console.verbose, catalog = False, Feedstock.find().catalog
    machine = projects.with_cuda(machines.here(projects.platform(options, catalog), catalog), options)
    source = sources.Channel(addresses.for_reading(options.channel), catalog, machine.platform)
    address = _address(source)
    with contextlib.redirect_stdout(sys.stderr):
        locking = Locking(options.file, options)
        project = projects.read(locking.place, locking.options, catalog, machine)
        query = projects.query(project, source, machine, options)
        choice = locking.as_it_is(query)
        projects.announce(project, choice)
    channels = [Address(channel, is_channel=True) for channel in (address, *project.channels)]
    if any(known.has_secret for known in (*channels, *query.uv.addresses)):
        console.note("passwords and tokens are left out. Give them to the client in its own settings.")
    if choice.placeholders:
        names = ", ".join(record.name.normalized for record in choice.placeholders)
        console.note(f"with a plain client, these wheels are installed over conda's own versions: {names}.")
    conversion = Conversion(query, _naming_all(choice, locking.path) if locking.saved else choice, address)
    print(conversion.pixi_toml() if options.to == "pixi" else conversion.environment_yml(), end="")
    return 0
