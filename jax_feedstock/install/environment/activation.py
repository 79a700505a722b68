"""Start a command as `conda activate` would leave it. Each `run` imports this module, on a bare Python."""

import json
import os
import shutil
import signal
import sys
from collections.abc import Mapping, Sequence

from ...core import console, storage
from ...core.errors import ToolError
from ...core.prefix_layout import Layout

NOT_INHERITED = ("PYTHONHOME", "VIRTUAL_ENV")
# Within a function, a script cannot change the arguments. Nor may it read the command's input or write to its output.
HOOKS = """\
activate() { for hook in "$CONDA_PREFIX"/etc/conda/activate.d/*.sh; do [ ! -f "$hook" ] || . "$hook"; done; }
activate </dev/null >&2
"""
WINDOWS_HOOKS = r'(for %h in ("%CONDA_PREFIX%\etc\conda\activate.d\*.bat") do @call "%~h" >nul)'
PRINT_VARIABLES = '-I -S -c "import json, os; print(json.dumps(dict(os.environ)))"'
CANNOT_RUN, NOT_FOUND = 126, 127  # as a shell has them


def _shell(script: str, words: Sequence[str]) -> list[str]:
    """Many of conda-forge's scripts need bash. The words are arguments, and never part of the script."""
    return [shutil.which("bash") or "/bin/sh", "-c", HOOKS + script, "jax-feedstock", *words]


def with_hooks(prefix: Layout, command: Sequence[str]) -> list[str]:
    """Windows' shell cannot hand a command's words on untouched, so there the command stays as it is."""
    return _shell('exec "$@"', command) if prefix.hooks and not prefix.is_windows else list(command)


def after_hooks(prefix: Layout, variables: Mapping[str, str], script: str = "") -> dict[str, str]:
    """What the packages' activation scripts, and then that script for sh, make of the variables."""
    import subprocess

    windows = f'{WINDOWS_HOOKS} & "{sys.executable}" {PRINT_VARIABLES}'
    command = windows if prefix.is_windows else _shell(f'{script}exec "$1" {PRINT_VARIABLES}', [sys.executable])
    done = subprocess.run(
        command, shell=prefix.is_windows, env=variables, stdin=subprocess.DEVNULL, capture_output=True, errors="replace"
    )
    if done.returncode or not done.stdout:
        cause = f"an activation script of conda's packages failed:\n{done.stderr[-1000:].rstrip()}"
        raise ToolError(cause, "Nothing was changed. Ask for another version of that package in the project's file.")
    return dict(json.loads(done.stdout))


def _activate(prefix: Layout) -> None:
    """The caller's own value of a variable wins, as it does where the environment's Python is started directly."""
    for name in NOT_INHERITED:
        os.environ.pop(name, None)
    os.environ["PATH"] = prefix.search_path(os.environ.get("PATH"))
    os.environ["CONDA_PREFIX"] = os.environ["CONDA_DEFAULT_ENV"] = str(prefix.path)
    packages = [storage.recall(path) for path in sorted(prefix.path.glob("etc/conda/env_vars.d/*.json"), reverse=True)]
    for variables in (storage.recall(prefix.path / "conda-meta/state").get("env_vars", {}), *packages):
        for name, value in variables.items():
            if value != "***unset***":  # conda's mark
                os.environ.setdefault(name, str(value))
    # The module that sets the file's variables as Python starts also sets them here, for any other program.
    for module in [path for site in prefix.sites for path in site.glob("_jax_feedstock_variables.py")][:1]:
        own, sys.base_prefix = sys.base_prefix, str(prefix.path)
        exec(module.read_bytes(), {"__name__": module.stem})
        sys.base_prefix = own


def become(prefix: Layout, command: Sequence[str]) -> int:
    """On Unix the command takes this process's place, so this returns only if it cannot start."""
    _activate(prefix)
    words = with_hooks(prefix, command)
    sys.stderr.flush()
    try:
        if sys.platform == "win32":
            import subprocess

            if prefix.hooks:
                os.environ.update(after_hooks(prefix, os.environ))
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
