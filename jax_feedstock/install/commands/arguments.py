"""The command line of the user's side. This module runs on a bare Python."""

import argparse
from pathlib import Path

from ...core.arguments import (
    CHANNEL,
    Commands,
    Once,
    add_command,
    add_project_options,
    channel,
    names,
    path,
    text_in_utf8,
)
from ..project import finding

FILE = "a project's file or folder, a script or a notebook (default: the project that you are in)"
PREFIX = "a new folder, or an earlier run's (default: .conda in the project)"


def _place(text: str) -> Path:
    return path(text) if text else finding.nearest(Path.cwd()) or Path.cwd()


def _add_file(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", default="", type=_place, metavar="FILE", help=FILE)


def _add_quiet(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--quiet", "-q", action="store_true", help="print only warnings and errors")


def _add_choice(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add_project_options(parser)
    add("--cuda", action=Once, metavar="X.Y", help="on a login node: the CUDA that nvidia-smi prints on the others")
    add(
        "--accelerator",
        action="append",
        metavar="NAME",
        help=f"{names('accelerators.yaml')} or gpu, in place of the file's",
    )
    add("--python", action="append", metavar="X.Y", help="default: the newest that fits")
    add("--release", action="append", metavar="SET", help="only these releases of JAX")


def _add_create(commands: Commands) -> None:
    summary = "Make a working environment for a project, a script or a notebook."
    create = add_command(commands, "create", summary, "requirements.txt")
    _add_file(create)
    _add_choice(create)
    add = create.add_argument
    add("--prefix", "-p", action=Once, type=path, metavar="DIR", help=PREFIX)
    add("--kernel", action="store_true", help="register the environment with Jupyter")
    add("--channel", "-c", action=Once, type=channel, help=f"take JAX from a published channel: {CHANNEL}")
    add("--check", type=text_in_utf8, metavar="COMMAND", help="go back through the releases until this passes in it")
    add("--exact", action="store_true", help="remove packages that were installed by hand")
    add("--upgrade", action="store_true", help="move what the file does not pin to its newest version")
    add("--upgrade-package", action="append", metavar="NAME", help="move only this package, and what it needs")
    add("--locked", action="store_true", help="fail if jax.lock is missing or no longer fits the file")
    add("--no-prove", action="store_true", help="make the environment even if the project's libraries do not import")
    add("--dry-run", action="store_true", help="show the choice and the download, and change nothing")
    add("--json", action="store_true", help="print the result as JSON")
    add("--offline", action="store_true", help="use only what earlier runs have cached")
    add("--verbose", "-v", action="store_true", help="show each step")
    _add_quiet(create)
    create.set_defaults(platform=None)


def _add_run(commands: Commands) -> None:
    summary = "Bring the project's environment up to date, and run a command or a script in it."
    run = add_command(commands, "run", summary, "python train.py --steps 100")
    run.usage = "%(prog)s [OPTION ...] COMMAND [ARGUMENT ...]"
    add = run.add_argument
    add("words", nargs=argparse.REMAINDER, metavar="COMMAND", help="with its arguments; the tool's options come first")
    add("--file", action=Once, type=path, metavar="FILE", help=FILE)
    _add_choice(run)
    add("--prefix", "-p", action=Once, type=path, metavar="DIR", help=PREFIX)
    add("--channel", "-c", action=Once, type=channel, help=f"take JAX from a published channel: {CHANNEL}")
    add("--locked", action="store_true", help="fail if jax.lock is missing or no longer fits the file")
    add("--no-prove", action="store_true", help="make the environment even if the project's libraries do not import")
    add("--offline", action="store_true", help="use only what earlier runs have cached")
    add("--verbose", "-v", action="store_true", help="show each step")
    _add_quiet(run)


def _add_lock(commands: Commands) -> None:
    summary = "Write jax.lock: one set of versions for the CPU and each CUDA, on each platform."
    lock = add_command(commands, "lock", summary, "requirements.txt --platform linux-64 --platform osx-arm64")
    add = lock.add_argument
    _add_file(lock)
    add_project_options(lock)
    add(
        "--platform",
        action="append",
        help="add a platform (default: those of the lock and the file, or else this machine's)",
    )
    add("--python", action="append", metavar="X.Y", help="default: the newest that fits")
    add("--release", action="append", metavar="SET", help="only these releases of JAX")
    add("--channel", "-c", action=Once, type=channel, help=f"take JAX from a published channel: {CHANNEL}")
    add("--check", type=text_in_utf8, metavar="COMMAND", help="go back through the releases until this passes")
    add("--upgrade", action="store_true", help="move what the file does not pin to its newest version")
    add("--upgrade-package", action="append", metavar="NAME", help="move only this package, and what it needs")
    add("--locked", action="store_true", help="fail if jax.lock is missing or no longer fits the file")
    add("--no-prove", action="store_true", help="do not import the project's libraries first")
    add("--offline", action="store_true", help="use only what earlier runs have cached")
    add("--verbose", "-v", action="store_true", help="show each step")
    _add_quiet(lock)
    lock.set_defaults(accelerator=None, cuda=None)


def _add_convert(commands: Commands) -> None:
    summary = "Print a project as the file that gives the same environment with conda or pixi."
    convert = add_command(commands, "convert", summary, "requirements.txt --channel https://example.org/jax")
    _add_file(convert)
    _add_choice(convert)
    _add_quiet(convert)
    convert.add_argument("--channel", "-c", action=Once, type=channel, required=True, help=CHANNEL)
    convert.add_argument("--to", choices=("conda", "pixi"), default="conda", help="environment.yml, or pixi.toml")
    convert.add_argument("--platform", help="default: this machine's")


def _add_bundle(commands: Commands) -> None:
    summary = "Write one folder that installs an environment with no network and no conda."
    bundle = add_command(commands, "bundle", summary, "public/jax for-cluster --for environment.yml --cuda 12.9")
    add_project_options(bundle)
    add = bundle.add_argument
    add("channel", type=channel, metavar="CHANNEL", help=CHANNEL)
    add("dest", type=path, metavar="DEST", help="the folder to write; an earlier run's is carried on")
    add("--for", dest="environment", action=Once, required=True, type=path, metavar="FILE", help="a project's file")
    add("--image", action=Once, type=path, metavar="FILE.sif", help="also write it as one Apptainer image")
    add("--platform", help="of the machine that installs it (default: this machine's)")
    add("--cuda", metavar="X.Y", help="the CUDA that its driver serves (default: CONDA_OVERRIDE_CUDA, or none)")
    add("--verbose", "-v", action="store_true", help="show each step")
    _add_quiet(bundle)
    bundle.set_defaults(accelerator=None, python=None, release=None)


def _add_cache(commands: Commands) -> None:
    cache = add_command(commands, "cache", "Show the cache, or free its space. No environment is harmed.", "prune")
    meanings = "print its folder, print its size, remove what no environment uses, or remove everything"
    cache.add_argument("action", choices=("dir", "size", "prune", "clean"), help=meanings)


def _add_completion(commands: Commands) -> None:
    summary = "Print a script that completes commands and options in your shell."
    completion = add_command(commands, "completion", summary, "bash")
    use = 'in its startup file, put `eval "$(jax-feedstock completion bash)"`, or for fish `... | source`'
    completion.add_argument("shell", choices=("bash", "zsh", "fish"), help=use)


def add_commands(commands: Commands) -> None:
    _add_create(commands)
    _add_run(commands)
    _add_lock(commands)
    _add_convert(commands)
    _add_bundle(commands)
    _add_cache(commands)
    _add_completion(commands)
