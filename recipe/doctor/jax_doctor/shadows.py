"""Modules and libraries that are taken from elsewhere, in place of the environment's."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Iterator
from pathlib import Path

from . import shell
from .fault import Fault
from .findings import Findings


def is_inside(path: str, folder: Path) -> bool:
    """A link in the folder counts, as conda and uv may install by linking to their caches."""
    return any(each.resolve().is_relative_to(folder.resolve()) for each in (Path(path), *Path(path).parents))


def library_path_without(libraries: Collection[str], findings: Findings) -> str:
    """LD_LIBRARY_PATH, less the folders that lead to these files. In a container, the rest leads to the driver."""
    entries = filter(None, findings.variables.get("LD_LIBRARY_PATH", "").split(":"))
    return ":".join(
        entry for entry in entries if not any(os.path.realpath(each) in libraries for each in Path(entry).glob("*.so*"))
    )


def _foreign(findings: Findings) -> dict[str, str]:
    origins, site = findings.modules.get("origins", {}), findings.installation.site_packages
    return {name: origin for name, origin in origins.items() if origin and not is_inside(origin, site)}


def _is_harmful(name: str, findings: Findings) -> bool:
    """Another NumPy is the user's own affair, as long as JAX works with it."""
    return name.startswith("jax") or not findings.computes


def _why(name: str, origin: str, findings: Findings) -> tuple[str, str]:
    """With the command that ends it."""
    entries, venv = findings.variables.get("PYTHONPATH", "").split(os.pathsep), findings.venv
    if any(entry and is_inside(origin, Path(entry)) for entry in entries):
        places = _foreign(findings).values()
        kept = [entry for entry in entries if entry and not any(is_inside(each, Path(entry)) for each in places)]
        fix = shell.export("PYTHONPATH", os.pathsep.join(kept)) if kept else shell.unset("PYTHONPATH")
        return "PYTHONPATH comes before the environment", fix
    if venv and is_inside(origin, venv.prefix):
        project = re.sub(r"jax_plugins\.xla_(\w+)", r"jax_\1_pjrt", name)
        fix = shell.join([str(venv.python), "-m", "pip", "uninstall", "-y", project])
        return "the venv's own packages come before the environment's", fix
    if is_inside(origin, Path(findings.modules.get("user_site", os.devnull))):
        return "`pip install --user` put it where it comes before the environment", shell.export(
            "PYTHONNOUSERSITE", "1"
        )
    return "a .pth file puts its folder on Python's path", shell.join(["mv", origin, f"{origin}.aside"])


def faults(findings: Findings) -> Iterator[Fault]:
    found = {name: origin for name, origin in _foreign(findings).items() if _is_harmful(name, findings)}
    reasons = {name: _why(name, origin, findings) for name, origin in found.items()}
    if found:
        cause = " ".join(f"{name} is imported from {origin}, as {reasons[name][0]}." for name, origin in found.items())
        yield Fault("shadowed-module", cause, " && ".join(dict.fromkeys(fix for _, fix in reasons.values())))


def notes(findings: Findings) -> Iterator[str]:
    for name, origin in _foreign(findings).items():
        if not _is_harmful(name, findings):
            yield f"{name} is imported from {origin}, as {_why(name, origin, findings)[0]}. JAX works with it."
