"""Prove an environment: JAX computes, and the project's libraries import as its code imports them."""

import contextlib
import json
import os
import re
import signal
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from packaging.utils import canonicalize_name

from ...core import console, storage
from ...core.errors import ToolError
from ...core.places import cache
from ...core.prefix_layout import Layout
from .. import known_packages
from ..choice.choice import Choice
from ..choice.query import Query
from ..choice.request import CPU
from ..code import libraries, scanning, sources
from ..code.project_code import ImportLine, ProjectCode
from . import clues, running
from .installed import Installed

PATIENCE = 40  # seconds in which an import must get on to another module
LONGEST = 900  # seconds for all
NO_PROVE = "Nothing was changed. --no-prove makes the environment anyway."
# No window opens, and no library asks a cloud's metadata address who it is.
UNSEEN = ("DISPLAY", "WAYLAND_DISPLAY")
LOADED = r"\.(py|pth|so|pyd|dll|dylib)$|\.so\."
WITH_A_SAY = "LD_|DYLD_|JAX_|XLA_|CUDA_|TF_|KERAS_|MUJOCO_|PROTOCOL_"  # in whether a library imports
QUIET = {"MPLBACKEND": "agg", "NO_GCE_CHECK": "true", "AWS_EC2_METADATA_DISABLED": "true"}


class NoResult(ToolError):
    """JAX itself does not compute."""


class ImportFailure(ToolError):
    """It has a traceback, which may tell of a mend."""

    def __init__(self, line: ImportLine, output: str, choice: Choice, owners: Mapping[str, str]) -> None:
        self.line, self.clue, self.owners = line, clues.of(output), owners
        frames = output.replace("\\", "/").rpartition('File "<string>", line 1, in <module>\n')[2]
        tail = "".join(
            f"\n  | {text}" for text in re.sub(r'(["(])[^"(\n]*/site-packages/', r"\1", frames).splitlines()[-10:]
        )
        super().__init__(f"`{line.statement}` ({line.where}) fails with JAX {choice.release}:{tail}", NO_PROVE)


@dataclass(frozen=True)
class Outcome:
    said: list[str]  # by each step that passed
    error: str = ""  # the traceback of the next
    output: str = ""
    status: int = 0


def owners(stage: Installed) -> dict[str, str]:
    """The package of each file in site-packages."""
    lists: dict[str, list[str]] = {canonicalize_name(name): record["files"] for name, record in stage.records.items()}
    lists |= {name: wheel.files for name, wheel in stage.wheels.items()}
    paths = ((name, file.partition("site-packages/")[2]) for name, files in lists.items() for file in files)
    return {path: name for name, path in paths if path}


def _needing_jax(stage: Installed) -> set[str]:
    needs = {name: [spec.split()[0] for spec in record.get("depends", ())] for name, record in stage.records.items()}
    needs |= {name: [need.name for need in wheel.requirements] for name, wheel in stage.wheels.items()}
    packages = {
        str(canonicalize_name(name)): libraries.Package(name, "", "", list(map(canonicalize_name, needed)))
        for name, needed in needs.items()
    }
    return libraries.dependents(packages, {"jax", "jaxlib"})


def _lines(stage: Installed, choice: Choice, query: Query) -> list[ImportLine]:
    """The code's own imports. Where there are none, each package that the file asks for is imported."""
    folders = {pin.name: pin.folder for pin in choice.pins if pin.folder}
    files: dict[str, list[str]] = {}
    for file, name in owners(stage).items():
        if name not in folders:
            files.setdefault(name, []).append(file)
    around_jax = _needing_jax(stage) - folders.keys()
    tops = {file.partition("/")[0] for name in around_jax for file in files.get(name, ())}
    lines = ProjectCode.of(query.project, folders.values()).imports({"jax", *tops})
    wanted = scanning.asked_for(query, choice) - {*query.catalog.packages, "python", "pip"}
    wanted = wanted & around_jax if lines else wanted or around_jax - {*query.catalog.packages}
    imported = {line.module.partition(".")[0] for line in lines}
    asking = scanning.wanted_lines(query.project)
    for name in sorted(wanted & files.keys()):
        where = f"{asking[name].path.name}:{asking[name].number}" if name in asking else query.project.path.name
        modules = [
            module for module in libraries.top_modules(name, files[name]) if module.split(".")[0] not in imported
        ]
        lines += [ImportLine(module, "", where) for module in modules if all(map(str.isidentifier, module.split(".")))]
    return lines


def _run(prefix: Path, settings: Mapping[str, str], lines: Sequence[ImportLine], computes: bool) -> Outcome:
    """In an empty folder, so that nothing of the project can be imported, and nothing is written into it."""
    work = {"computes": computes, "patience": PATIENCE, "imports": [(line.module, line.name) for line in lines]}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "work").write_text(json.dumps(work), encoding="utf-8")
        (folder / "steps").touch()
        command = [str(Layout(prefix).python), "-I", str(Path(__file__).with_name("importing.py")), "work", "steps"]
        with (folder / "output").open("wb") as output:
            process = subprocess.Popen(
                command,
                env=settings,
                cwd=folder,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,  # so that it has no terminal to ask at, and all that it starts can be stopped
            )
        try:
            process.wait(LONGEST)
        except subprocess.TimeoutExpired:
            (folder / "output").write_text("Timeout (")
        finally:
            _stop(process)
        steps = [json.loads(text) for text in (folder / "steps").read_text(encoding="utf-8").splitlines()]
        said, errors = ([step[key] for step in steps if key in step] for key in ("said", "error"))
        return Outcome(said, "".join(errors), (folder / "output").read_text(errors="replace"), process.returncode)


def _stop(process: "subprocess.Popen[bytes]") -> None:
    if sys.platform != "win32":
        with contextlib.suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()


def prove(prefix: Path, choice: Choice, query: Query) -> str:
    """Return the device."""
    stage = Installed(prefix)
    # The file may ask for a platform that only other nodes have.
    unset = {name: "" for name in ("JAX_PLATFORMS", "JAX_PLATFORM_NAME") if name in query.project.variables}
    settings = unset | running.environment(prefix) | QUIET | {"XLA_PYTHON_CLIENT_PREALLOCATE": "false"}
    settings = {name: value for name, value in settings.items() if name not in UNSEEN}
    if choice.accelerator in query.catalog.addons:
        settings["JAX_PLATFORMS"] = "cpu"
    lines = _lines(stage, choice, query) if query.proves else []
    receipt, has_doubts = _receipt(stage, lines, settings, query), False
    if receipt.exists():
        if choice.accelerator == CPU:  # a driver and its GPUs may be in another state by now
            return CPU
        lines = []
    with console.step("Check that JAX computes" + (", and that the libraries import" if lines else "")):
        outcome = _run(prefix, settings, lines, computes=True)
        version, _, device = "".join(outcome.said[:1]).partition(" ")
        if version.partition("+")[0] != choice.release.partition("+")[0]:
            told = outcome.error or outcome.output or f"JAX {version} is imported in its place."
            raise NoResult(
                f"{choice} does not compute:" + "".join(f"\n  | {line}" for line in told.splitlines()[-12:]),
                "Nothing was changed. Try --as-of with a date at which the project worked, or --accelerator cpu.",
            )
        absent: list[ImportLine] = []
        while lines:
            absent += [line for line, said in zip(lines, outcome.said[1:], strict=False) if said == "absent"]
            lines = lines[max(len(outcome.said) - 1, 0) :]
            if lines:  # what was imported before it may be the cause
                alone = outcome if _has_hung(outcome) else _run(prefix, settings, lines[:1], computes=False)
                lacking = "" if alone.said[1:] else _excuse(lines[0], alone, device, choice, stage)
                has_doubts = True
                lines = [line for line in lines[1:] if not lacking or line.module != lines[0].module]
                outcome = _run(prefix, settings, lines, computes=False) if lines else outcome
    _note_absent(absent)
    if not absent and not has_doubts:
        sources.keep(receipt, True)
    return device


def _receipt(stage: Installed, lines: Sequence[ImportLine], settings: Mapping[str, str], query: Query) -> Path:
    """A file that says that these very files have passed these imports, on such a machine and with such variables."""
    stamps = []
    for name in sorted(name for name in stage.files if re.search(LOADED, name)):
        with contextlib.suppress(OSError):
            status = os.lstat(f"{stage.prefix}/{name}")
            # Such a file has just been written from a package whose hash is known, and holds the prefix's path.
            is_new = status.st_nlink == 1 and name in stage.conda_files
            stamps.append((name, 0, 0) if is_new else (name, status.st_size, status.st_mtime_ns))
    variables = {name: value for name, value in settings.items() if re.match(WITH_A_SAY, name)}
    key = storage.digest(
        [(line.module, line.name) for line in lines],
        sorted((name, record.get("sha256")) for name, record in stage.records.items()),
        stamps,
        [query.machine, sorted(variables.items()), query.project.variables],
    )
    return cache() / "scans" / f"proved-{key[:32]}"


def _has_hung(outcome: Outcome) -> bool:
    return not outcome.error and bool(re.search(r"(?m)^Timeout \(", outcome.output))


def _excuse(line: ImportLine, outcome: Outcome, device: str, choice: Choice, stage: Installed) -> str:
    """What this machine lacks for that import. Any other cause is raised."""
    what = f"`{line.statement}` ({line.where})"
    if _has_hung(outcome):
        raise ToolError(f"{what} hangs, and was stopped after {PATIENCE} seconds{_place(outcome)}.", NO_PROVE)
    if lacking := clues.lack_of_the_machine(outcome.error or outcome.output, has_gpu=device != "cpu"):
        console.note(f"{what} needs {lacking}, so it is not proved on this machine.")
        return lacking
    if outcome.error:
        raise ImportFailure(line, outcome.error, choice, owners(stage))
    how = signal.strsignal(-outcome.status) if outcome.status < 0 else f"exit status {outcome.status}"
    raise ToolError(f"{what} crashes Python ({how}){_place(outcome)}.", NO_PROVE)


def _place(outcome: Outcome) -> str:
    """Python lists the innermost call first."""
    found = re.search(r'site-packages[/\\]([^"]+)", line (\d+) in', outcome.output)
    return f", at {found[1]}:{found[2]}" if found else ""


def _note_absent(lines: Sequence[ImportLine]) -> None:
    places = {known_packages.project_of(f"{line.module}.{line.name}"): line.where for line in reversed(lines)}
    named = [f"{project} ({where})" for project, where in reversed(places.items()) if project]
    if named:
        console.note(f"the code imports packages that its file does not ask for: {', '.join(named)}.")
