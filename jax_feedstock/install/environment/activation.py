"""Start a command as `conda activate` would leave it. Each `run` imports this module, on a bare Python."""

import os
import shutil
import signal
import sys
from collections.abc import Sequence

from ...core import console, storage
from .prefix import Prefix

NOT_INHERITED = ("PYTHONHOME", "VIRTUAL_ENV")
# Within a function, a script cannot change the arguments. Nor may it read the command's input or write to its output.
HOOKS = """\
activate() { for hook in "$CONDA_PREFIX"/etc/conda/activate.d/*.sh; do [ ! -f "$hook" ] || . "$hook"; done; }
activate </dev/null >&2
exec "$@"
"""
CANNOT_RUN, NOT_FOUND = 126, 127  # as a shell has them


def with_hooks(prefix: Prefix, command: Sequence[str]) -> list[str]:
    """Many of conda-forge's scripts need bash. The command's words are arguments, and never part of the script."""
    if os.name != "posix" or not any(prefix.path.glob("etc/conda/activate.d/*.sh")):
        return list(command)
    return [shutil.which("bash") or "/bin/sh", "-c", HOOKS, "jax-feedstock", *command]


def _activate(prefix: Prefix) -> None:
    """The caller's own value of a variable wins, as it does where the environment's Python is started directly."""
    for name in NOT_INHERITED:
        os.environ.pop(name, None)
    os.environ["PATH"] = os.pathsep.join([*map(str, prefix.programs), os.environ.get("PATH", os.defpath)])
    os.environ["CONDA_PREFIX"] = os.environ["CONDA_DEFAULT_ENV"] = str(prefix.path)
    packages = [storage.recall(path) for path in sorted(prefix.path.glob("etc/conda/env_vars.d/*.json"), reverse=True)]
    for variables in (storage.recall(prefix.path / "conda-meta/state").get("env_vars", {}), *packages):
        for name, value in variables.items():
            if value != "***unset***":  # conda's mark
                os.environ.setdefault(name, str(value))
    # The module that sets the file's variables as Python starts also sets them here, for any other program.
    for module in sorted(prefix.path.glob("[lL]ib/python3*/site-packages/_jax_feedstock_variables.py"))[:1]:
        own, sys.base_prefix = sys.base_prefix, str(prefix.path)
        exec(module.read_bytes(), {"__name__": module.stem})
        sys.base_prefix = own


def become(prefix: Prefix, command: Sequence[str]) -> int:
    """On Unix the command takes this process's place, so this returns only if it cannot start."""
    _activate(prefix)
    words = with_hooks(prefix, command)
    sys.stderr.flush()
    try:
        if os.name != "posix":
            import subprocess

            signal.signal(signal.SIGINT, lambda *_: None)  # the console sends it to the command too
            return subprocess.call([shutil.which(words[0]) or words[0], *words[1:]])
        for number in (signal.SIGPIPE, signal.SIGXFSZ):  # Python ignores these, and the command would inherit that
            signal.signal(number, signal.SIG_DFL)
        os.execvp(words[0], words)
    except FileNotFoundError:
        fix = "Add its package to the project's file, or check the spelling."
        console.error(f"there is no command {command[0]!r} in {prefix.path} or on PATH.\n{fix}")
        return NOT_FOUND
    except OSError as failure:
        console.error(f"{command[0]!r} cannot be run: {failure.strerror}.\nName the program that runs it.")
        return CANNOT_RUN
