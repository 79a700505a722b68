"""Tell conda and micromamba what to keep in an environment, so that a later install cannot swap its JAX.

The user may have edited these files. So only what an earlier run wrote is replaced, and the marker says what that was.
"""

import io
import json
import re
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from ...core import console, storage, yamlfile
from ...core.address import Address, redact
from ...core.channel import access
from ...core.channel.solving import FORGE
from ...core.channel.web import Site
from ...core.packages import local, sources
from ...core.packages.local import LocalPackage
from ..choice.choice import Choice
from ..choice.query import Query
from . import installed, variables
from .installed import Installed
from .prefix import MARKER, OWN

CONDARC, PINNED, HISTORY, STATE = ".condarc", "conda-meta/pinned", "conda-meta/history", "conda-meta/state"
OUR_PIN = r"[\w.-]+==\S+=(\S*whl_\S*|pypi_0)"


def files(old: Installed) -> set[str]:
    """Those that each run writes anew."""
    sites = [site.relative_to(old.prefix).as_posix() for site in old.layout.sites]
    return {
        CONDARC,
        PINNED,
        HISTORY,
        STATE,
        MARKER,
        *(f"{site}/{name}" for site in sites for name in variables.FILES),
    }


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8") if path.is_file() else ""


def _written_pins(old: Installed) -> list[str]:
    lines = _text(old.prefix / PINNED).splitlines()
    return list(old.state.get("pinned", [line for line in lines if re.fullmatch(OUR_PIN, line)]))


def users_pins(old: Installed) -> list[str]:
    lines = (line.partition("#")[0].strip() for line in _text(old.prefix / PINNED).splitlines())
    return [line for line in lines if line and line not in _written_pins(old)]


def _merged(current: Sequence[str], before: Sequence[str], now: Sequence[str]) -> list[str]:
    """The user's list, with the changes between what was written before and what is written now."""
    added = [item for item in now if item not in before and item not in current]
    return [*added, *(item for item in current if item in now or item not in before)]


def write(old: Installed, new: Installed, query: Query, choice: Choice, ours: Sequence[LocalPackage]) -> dict[str, Any]:
    """Return what was written, for the marker."""
    stage, home = new.prefix, _write_own_channel(new, old.prefix, query, ours)
    # A client could not read a channel without its password, and micromamba none whose path needs quoting.
    named = [
        *query.project.channels,
        *(requirement.channel for requirement in choice.conda_requirements if requirement.record),
    ]
    open_channels = [name for name in named if not Address(name, True).has_secret and access.address(name) != home]
    own = [] if "%" in home or choice.candidate.is_early else [home]  # an early release is conda-forge's
    channels = list(dict.fromkeys([*own, *open_channels, FORGE]))
    _write_condarc(old, stage, channels)

    pinned = [choice.packages["jax"], choice.packages["jaxlib"], *choice.placeholders]
    pins = [f"{record.name.normalized}=={record.version}={record.build}" for record in pinned]
    pins += choice.candidate.bounds
    lines = (
        _merged(_text(old.prefix / PINNED).splitlines(), _written_pins(old), pins)
        if (old.prefix / PINNED).exists()
        else pins
    )
    storage.write(stage / PINNED, "".join(f"{line}\n" for line in lines))

    project_variables = query.project.variables
    for name, text in variables.startup_files(project_variables).items():
        storage.write(new.layout.sites[0] / name, text)
    # conda's activation reads this file, and `conda env config vars` writes it.
    state, constants = storage.recall(old.prefix / STATE), variables.constant(project_variables, str(old.prefix))
    before = old.state.get("variables", {})
    users = {
        name: value for name, value in state.get("env_vars", {}).items() if name not in before or before[name] != value
    }
    if "variables" not in old.state:  # an earlier release did not say which were the file's
        users = {name: value for name, value in users.items() if name not in constants}
    if state or constants:
        storage.write(stage / STATE, json.dumps(state | {"env_vars": constants | users}))
    _write_history(old, stage, choice)
    return {"condarc": channels, "pinned": pins, "variables": constants}


def _write_own_channel(new: Installed, final: Path, query: Query, ours: Sequence[LocalPackage]) -> str:
    """A channel at a web address that anyone may read will stay. Of any other, the prefix keeps a copy."""
    store = query.source.store if isinstance(query.source, sources.Channel) else None
    hosted = store.url if isinstance(store, Site) and store.url == str(store) else ""
    jax = [package for package in ours if package.record["name"] in query.catalog.packages]
    home = hosted or (final / OWN / "channel").as_uri()
    others = [package for package in ours if package not in jax]  # apart, where no client reads them
    for name, address, packages in (
        ("channel", home, jax),
        ("from-pypi", (final / OWN / "from-pypi").as_uri(), others),
    ):
        if packages and address != hosted:
            local.write_channel(packages, new.prefix / OWN / name, query.catalog)
        for package in packages:
            place = {"channel": address, "url": f"{address}/{package.label}"}
            installed.write_record(new.prefix, new.records[package.record["name"]] | place)
    return home


def _write_condarc(old: Installed, stage: Path, channels: list[str]) -> None:
    text = _text(old.prefix / CONDARC)
    if not text.strip():
        text = "channels:\n" + "".join(f"  - {json.dumps(name)}\n" for name in channels)
    elif old.state.get("condarc") != channels:
        yamlfile.read(old.prefix / CONDARC, "Mend that line.").mapping()  # for the message, if it is not YAML
        yaml, stream = YAML(), io.StringIO()
        settings = yaml.load(text)
        current = settings.setdefault("channels", [])
        earlier_home = old.records.get("jax", {}).get("channel", "")
        wanted = _merged(list(current), old.state.get("condarc", [earlier_home, FORGE]), channels)
        if wanted != current:
            for name in [name for name in current if name not in wanted]:
                current.remove(name)
            for name in reversed([name for name in wanted if name not in current]):
                current.insert(1 if current[:1] == channels[:1] else 0, name)
            yaml.indent(sequence=4, offset=2)
            yaml.dump(settings, stream)
            text = stream.getvalue()
    storage.write(stage / CONDARC, text)


def _write_history(old: Installed, stage: Path, choice: Choice) -> None:
    """A client may remove what nobody asked for, and PyPI's libraries ask for nothing in its eyes."""
    names = [*(record.name.normalized for record in choice.placeholders), *choice.shared.values()]
    names += [
        requirement.name
        for requirement in choice.conda_requirements
        if requirement.name != "python" and requirement.name in choice.packages
    ]
    specs = list(dict.fromkeys([f"python={choice.python.ordinary}", "jax", "pip", *names]))
    words = [redact(word) for word in sys.argv[1:] if word not in ("--exact", "--upgrade")]
    if choice.is_asked_for and "--accelerator" not in words:
        words += ["--accelerator", choice.accelerator]
    again = f"{console.command(['cd', str(Path.cwd())])} && {console.command(['jax-feedstock', *words])}".replace(
        "\n", " "
    )
    lines = [f"==> {time.strftime('%Y-%m-%d %H:%M:%S')} <==", "# cmd: jax-feedstock create", f"# again: {again}"]
    removed = sorted(old.records.keys() - choice.packages.keys())
    if removed:
        lines += [f"# remove specs: {json.dumps(removed)}", *lines[:2]]
    lines.append(f"# update specs: {json.dumps(specs)}")
    storage.write(stage / HISTORY, _text(old.prefix / HISTORY) + "\n".join(lines) + "\n")
