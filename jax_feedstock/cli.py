"""Parse the command line, and run one command. This module runs on a bare Python, and imports little."""

import argparse
import contextlib
import errno
import importlib.util
import io
import os
import signal
import sys
from collections.abc import Mapping, Sequence
from typing import NoReturn

from . import __version__
from .core import console, locks
from .core.address import quoted
from .core.errors import FULL_DISK, FeedstockError, InputError, disk_fault
from .core.places import BUNDLED, PACKAGE, cache
from .install.commands import arguments as install_arguments

USERS_COMMANDS = ("create", "run", "lock", "convert", "bundle", "cache", "completion")
IS_LINUX = sys.platform == "linux"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(quoted(message))


class _TopParser(_Parser):
    commands: Mapping[str, argparse.ArgumentParser]

    def format_help(self) -> str:
        lines = [f"usage: {self.prog} [--version] COMMAND ...", "", str(self.description)]
        for title, is_users in (("For a project:", True), ("To build and publish a channel:", False)):
            lines += ["", title]
            for name, parser in self.commands.items():
                if (name in USERS_COMMANDS) == is_users:
                    example = str(parser.epilog).removeprefix("example:").strip()
                    lines += [f"  {name:<12}{parser.description}", f"{'':<16}$ {example}"]
        return "\n".join([*lines, "", f"For a command's options, type `{self.prog} COMMAND --help`.", ""])


def make_parser(users_only: bool = False) -> _TopParser:
    parser = _TopParser(
        prog="jax-feedstock",
        description="Give any project the right, working JAX, and build the conda channel that it comes from.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND", parser_class=_Parser)
    parser.commands = commands.choices
    parser.set_defaults(offline=False)
    install_arguments.add_commands(commands)
    if not users_only:
        from .maintain.commands import arguments as maintain_arguments

        maintain_arguments.add_commands(commands)
    return parser


def _interrupt(*_: object) -> None:
    from .core import processes

    processes.stop_all()
    raise KeyboardInterrupt


def _run_module(name: str, options: argparse.Namespace) -> int:
    return int(importlib.import_module(f"jax_feedstock.{name}").run(options))


def _run_users_command(options: argparse.Namespace, restart: list[str]) -> int:
    """An installed tool has its dependencies. In a clone, this Python may have none."""
    console.is_silent, console.logs_steps = vars(options).pop("quiet", False), False
    console.verbose = vars(options).get("verbose", False)
    if options.command == "completion":
        from . import completion

        console.say(completion.script(options.shell, make_parser().commands))
        return 0
    if options.command == "run":
        needs_dependencies = False
    elif options.command == "cache":
        needs_dependencies = options.action == "prune" and (cache() / "uv").exists()
    else:
        needs_dependencies = True
        locks.share_cache()
    if needs_dependencies and not BUNDLED.is_dir() and not IS_LINUX:
        if not importlib.util.find_spec("rattler"):
            raise InputError("a clone sets itself up only on Linux.", "Install the tool: python -m pip install .")
    elif needs_dependencies and not BUNDLED.is_dir():
        from .maintain import toolenv

        with contextlib.redirect_stdout(sys.stderr):
            toolenv.enter(restart, options.offline, "user")
    return _run_module(f"install.commands.{options.command}", options)


def _run_maintainers_command(options: argparse.Namespace, restart: list[str]) -> int:
    if not IS_LINUX:
        raise InputError(f"`{options.command}` runs only on Linux.", "From there it serves every platform.")
    from .maintain import toolenv

    toolenv.avoid_white_space()
    locks.share_cache()
    if options.command == "build" and options.list and not toolenv.has_tools():
        needs_tools = options.environment or options.missing_from or options.offline or options.excepted
        can_read_recipe = not needs_tools and (BUNDLED.is_dir() or toolenv.borrow_readers())
        if can_read_recipe and _run_module("maintain.commands.configs", options):
            return 0
    toolenv.enter(restart, options.offline)
    if options.command == "build" and options.environment:
        return _run_module("build_for_project", options)
    return _run_module(f"maintain.commands.{options.command}", options)


def _explained(failure: OSError) -> str:
    where = f" ({failure.filename})" if failure.filename else ""
    if failure.errno in FULL_DISK:
        fix = "Free some space, as `jax-feedstock cache prune` does, or move JAX_FEEDSTOCK_CACHE or the output."
        return f"the disk is full{where}.\n{fix}"
    is_in_cache = f"{failure.filename}{os.sep}".startswith(f"{cache()}{os.sep}")
    if is_in_cache and failure.errno in (errno.EROFS, errno.EACCES, errno.EPERM, errno.ENOTDIR, errno.EEXIST):
        fix = "Set JAX_FEEDSTOCK_CACHE to a folder that you can write to."
        return f"the cache cannot be written: {failure.strerror}{where}.\n{fix}"
    return f"{failure.strerror or failure}{where}.\nCheck the path and its permissions."


def _local_cause(failure: FeedstockError) -> OSError | None:
    """rattler has one exception for the network and the disk, and tells them apart only in its text."""
    text = str(failure.__context__)
    number = disk_fault(text)
    return OSError(number, os.strerror(number), str(cache())) if number and str(cache()) in text else None


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    for number in (signal.SIGINT, signal.SIGTERM):
        if signal.getsignal(number) != signal.SIG_IGN:  # as for a job in the background, whose command inherits it
            signal.signal(number, _interrupt)
    try:
        is_users = bool(arguments) and arguments[0] in USERS_COMMANDS
        options = make_parser(users_only=is_users).parse_args(arguments)
        run = _run_users_command if options.command in USERS_COMMANDS else _run_maintainers_command
        return run(options, [str(PACKAGE / "__main__.py"), *arguments])
    except FeedstockError as failure:
        cause = _local_cause(failure)
        console.error(_explained(cause) if cause else str(failure))
        return 1 if cause else failure.exit_code
    except KeyboardInterrupt:
        console.error("interrupted. Run the same command again to carry on.")
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except OSError as failure:
        console.error(_explained(failure))
        return 1


def run_and_exit(arguments: Sequence[str] | None = None) -> NoReturn:
    """The entry point. rattler's threads can crash Python's normal shutdown, so that is skipped."""
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.errors == "strict":  # Windows' pipes are not UTF-8
        sys.stdout.reconfigure(errors="backslashreplace")
    status = main(arguments)
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(BrokenPipeError):
            stream.flush()
    os._exit(status)
