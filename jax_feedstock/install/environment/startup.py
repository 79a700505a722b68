"""Sets the variables of the project's file as Python starts. A `.pth` file imports a copy that has them filled in.

It runs on Python 3.7 too, and imports only what Python has loaded by then.
"""

import builtins
import os
import sys

# Each value is a list of pairs: some text, and the name of the variable that follows it, if one does.
VARIABLES: "dict[str, list[tuple[str, str]]]" = {}
PREFIX = sys.base_prefix  # the environment, even in a venv on top of it
EXTENDED = "JAX_FEEDSTOCK_VARIABLES"  # names the environment that a parent process has extended variables for
RESTARTED = "JAX_FEEDSTOCK_RESTARTED"


def _lookup(name: str) -> str:
    return PREFIX if name == "CONDA_PREFIX" else os.environ.get(name, "")


def _set() -> "list[str]":
    """The caller's own value wins. A variable that refers to itself, such as PATH, extends that value once."""
    changed, is_extended = [], os.environ.get(EXTENDED) == PREFIX
    for name, parts in VARIABLES.items():
        extends = any(reference == name for _, reference in parts)
        if name in os.environ and (is_extended or not extends):
            continue
        value = "".join(text + _lookup(reference) for text, reference in parts)
        if extends:
            os.environ[EXTENDED] = PREFIX
            if name.endswith("PATH") and not _lookup(name):  # an empty entry would stand for the current folder
                value = os.pathsep.join(filter(None, value.split(os.pathsep)))
        os.environ[name] = value
        changed.append(name)
    return changed


def _is_read_at_start(name: str) -> bool:
    if name.startswith("PYTHON"):
        return name != "PYTHONPATH" and not sys.flags.ignore_environment
    return name in ("GLIBC_TUNABLES", "LANG", "TZ") or name.startswith(("LD_", "DYLD_", "MALLOC_", "LC_"))


def _restart() -> None:
    """Only Python itself, before it has run any of its program. `site` defines `quit` after the `.pth` files."""
    if os.name != "posix" or sys.flags.no_site or hasattr(builtins, "quit"):
        return
    arguments = getattr(sys, "orig_argv", [])
    if sys.platform == "linux" and os.access("/proc/self/exe", os.F_OK):
        if os.path.realpath("/proc/self/exe") != os.path.realpath(sys.executable):  # a program that embeds Python
            return
        with open("/proc/self/cmdline", "rb") as stream:  # noqa: PTH123  (Python 3.9 has no orig_argv)
            arguments = stream.read().split(b"\0")[:-1]
    if arguments:
        os.execve(sys.executable, [sys.executable, *arguments[1:]], {**os.environ, RESTARTED: "1"})


def _main() -> None:
    has_restarted = os.environ.pop(RESTARTED, "")
    changed = _set()
    if not has_restarted and any(map(_is_read_at_start, changed)):
        _restart()
    if "PYTHONPATH" in changed and os.environ["PYTHONPATH"] and not sys.flags.ignore_environment:
        folders = map(os.path.abspath, os.environ["PYTHONPATH"].split(os.pathsep))
        sys.path[:] = dict.fromkeys([*folders, *sys.path])


_main()
