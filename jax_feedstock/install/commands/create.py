"""`create`: from a project's file to a working environment. A run with nothing to do imports little more than this."""

import contextlib
import json
import os
import sys
import time
from argparse import Namespace
from pathlib import Path
from typing import Any

from ...core import console, storage
from ...core.errors import InputError
from ..environment import launch, unchanged
from ..environment.prefix import CONSTRAINTS, Prefix
from ..project import finding
from .run import FOR_RUN


def run(options: Namespace) -> int:
    start, wants_kernel, is_for_run = time.time(), vars(options).pop("kernel"), os.environ.pop(FOR_RUN, "")
    for flag, is_given in (("--check", options.check), ("--kernel", wants_kernel)):
        if is_given and options.dry_run:
            raise InputError(f"{flag} needs an environment.", f"Leave --dry-run or {flag} out.")
    if not options.file.exists():
        raise InputError(f"there is no {options.file}.", "Give a project's file, or its folder.")
    prefix = Prefix(options.prefix.resolve()) if options.prefix else Prefix.usual(options.file)
    is_named, options.prefix = bool(options.prefix), prefix.path
    if not prefix.has_leftovers:
        prefix.require_free()
    with contextlib.redirect_stdout(sys.stderr if options.json else sys.stdout):
        report, has_changed = unchanged.report(options, prefix), False
        if not report or not launch.has_same_imports(launch.read(prefix)):
            from . import creation

            has_place = is_named or prefix.state or not options.dry_run
            report, has_changed = creation.run(options, prefix if has_place else None)
        if not options.dry_run:
            launch.remember(options, prefix, start)
            _write_constraints(prefix, report, wants_kernel)
            state = "is ready" if has_changed else "is up to date"
            console.say(f"\n{prefix.path} {state}: JAX {report['release']} computes on the {report['device'].upper()}.")
            if wants_kernel:
                report["kernel"] = _register(options, prefix)
            elif not is_for_run:
                _say_what_is_next(options.file, prefix)
    if options.json:
        print(json.dumps(report, indent=1), flush=True)
    return 0


def _write_constraints(prefix: Prefix, report: dict[str, Any], wants_kernel: bool) -> None:
    """A kernel's pip keeps to these, as a notebook's `!pip install -U jax` would otherwise replace this JAX."""
    path, text = prefix.path / CONSTRAINTS, f"jax=={report['release']}\njaxlib=={report['jaxlib']}\n"
    if wants_kernel or (path.exists() and path.read_text() != text):
        storage.write(path, text)


def _register(options: Namespace, prefix: Prefix) -> str:
    from ..environment import kernel

    file = options.file.resolve()
    is_code = finding.is_notebook(file) or finding.is_script(file)
    title = file.stem if is_code else (file if file.is_dir() else file.parent).name
    name = kernel.register(prefix, title, options.offline)
    console.say(f'Next, choose the kernel "JAX ({title})" in Jupyter or in your editor. Its name is {name}.')
    return name


def _say_what_is_next(file: Path, prefix: Prefix) -> None:
    def shown(path: Path) -> str:
        return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)

    console.say(f"Its Python needs no activation: {console.command([shown(prefix.python)])}")
    if finding.is_notebook(file):
        command = console.command([*sys.argv[1:], "--kernel"])
        return console.say(f"Next, give it to Jupyter as a kernel:\n  jax-feedstock {command}")
    words, is_script = ["run"], finding.is_script(file)
    if prefix.path != Prefix.usual(file).path:
        words += ["--prefix", shown(prefix.path)]
    elif is_script:
        if not finding.header(file) and finding.nearest(Path.cwd()):
            words += ["--file", shown(file)]
    elif prefix.path != Prefix.usual(finding.nearest(Path.cwd()) or Path.cwd()).path:
        words += ["--file", shown(file)]
    words.append(shown(file) if is_script else "python")
    console.say(f"Next, run your code in it:\n  jax-feedstock {console.command(words)}")
