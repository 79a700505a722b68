"""The command line of the maintainer's side. This module runs on a bare Python."""

import argparse

from ...core.arguments import (
    CHANNEL,
    Commands,
    Once,
    add_command,
    add_project_options,
    channel,
    names,
    path,
    positive,
    text_in_utf8,
    words,
)


def _add_selection(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("configs", nargs="*", metavar="CONFIG", help="a name from .ci_support/ (see `build --list`)")
    add("--filter", metavar="GLOB", help="only the configs whose names match")
    add("--platform", action="append", help=f"{names('platforms.yaml')} (default: this machine's)")
    add("--accelerator", action="append", help=f"{names('accelerators.yaml')} (default: all but tpu)")
    add("--python", action="append", metavar="X.Y", help="or 3.14t (default: the release's, up to our newest)")
    sets = "versions, a series (0.9), a range ('>=0.9'), latest, supported or all"
    add("--release", action="append", metavar="SET", help=f"{sets} (default: the recipe's release)")
    add("--all", action="store_true", help="every platform")


def _add_wheelhouse(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--wheelhouse", type=path, metavar="DIR", help="the wheels' folder (default: in the cache)")


def _add_build(parser: argparse.ArgumentParser) -> None:
    _add_selection(parser)
    _add_wheelhouse(parser)
    add = parser.add_argument
    add("--for", dest="environment", action=Once, type=path, metavar="FILE", help="build only what a project needs")
    add_project_options(parser)
    add(
        "--missing-from",
        type=channel,
        metavar="CHANNEL",
        help="only the configs with a package that this channel lacks",
    )
    add("--except", dest="excepted", action="append", metavar="SET", help="leave these releases out")
    add("--max-configs", type=positive, metavar="N", help="only the newest releases, up to N configs in all")
    add("--output", type=path, metavar="DIR", help="the channel to build into (default: build_artifacts)")
    add("--offline", action="store_true", help="use only what earlier runs have cached")
    add("--list", action="store_true", help="list the chosen configs and build nothing")
    add("--json", action="store_true", help="with --list: each config and its GitHub runner, as JSON")
    add("--jobs", "-j", type=positive, metavar="N", help="builds side by side (default: one per core, at most 2)")
    add("--backend", choices=("conda-build", "boa"), default="conda-build", help="the builder")
    add("--compression", choices=("draft", "fast", "publish"), default="fast", help="each is smaller and slower")
    add("--keep-symbols", action="store_true", help="do not strip the libraries")
    tests = "package tests to run; auto takes CUDA ones only where this machine would choose that build"
    add("--test", choices=("auto", "all", "none"), default="auto", help=tests)
    add("--verbose", "-v", action="store_true", help="show each step, and each package")
    add("--debug", action="store_true", help="set up one output's build with `conda debug`, and stop")
    add("--output-id", metavar="GLOB", help="with --debug: the package file name to set up")
    parser.set_defaults(cuda=None)  # for --for, which chooses as `create` does


def _add_feedstock_commands(commands: Commands) -> None:
    summary = "Build, audit, test and index the packages."
    _add_build(add_command(commands, "build", summary, "--accelerator cpu --python 3.13"))

    test = add_command(commands, "test", "Run ruff, mypy and pytest.", "--full -- -k solver")
    test.add_argument("--full", action="store_true", help="add the tests that need gigabytes or the whole matrix")
    test.add_argument("pytest_args", nargs="*", metavar="-- ARG", help="passed to pytest")

    rerender = add_command(commands, "rerender", "Write .ci_support/ with conda-smithy.", "--check")
    rerender.add_argument("--check", action="store_true", help="fail on drift and change nothing")

    fetch = add_command(commands, "fetch", "Fill the wheelhouse, checking every hash.", "--all --wheelhouse wheels")
    _add_selection(fetch)
    _add_wheelhouse(fetch)

    summary = "Write a release table from the package index or from your own wheels."
    update = add_command(commands, "update", summary, "0.11.2")
    update.add_argument("version", nargs="?", metavar="VERSION", help="default: upstream's newest")
    mode = update.add_mutually_exclusive_group()
    mode.add_argument("--check", action="store_true", help="change nothing; exit 1 if upstream is ahead")
    mode.add_argument("--wheels", type=path, metavar="DIR", help="pin the wheels in DIR, not upstream's")
    mode.add_argument("--names", action="store_true", help="write only its names; with no table, from conda-forge's")
    update.add_argument("--label", help="with --wheels: the LABEL of VERSION+LABEL (default: from the wheels)")
    update.add_argument("--allow-partial", action="store_true", help="pin a release although wheels are missing")
    _add_wheelhouse(update)

    summary = "Find the first release that breaks each library, and write the rules."
    add = add_command(commands, "caps", summary, "flax numpyro").add_argument
    add("libraries", nargs="*", metavar="LIBRARY", help="default: each of conda-forge's that needs JAX")
    add("--again", action="store_true", help="also those that recipe/library_trials.yaml has settled")
    add("--channel", "-c", action=Once, type=channel, help="say what it lacks for them (default: a `supported` one)")
    add("--compare", action="store_true", help="in place of a search, run each with the channel and without it")
    add("--verbose", "-v", action="store_true", help="show each step")


def _add_audit_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--offline", action="store_true", help="download no wheel, and do not ask conda-forge")
    _add_wheelhouse(parser)


def _add_verify(commands: Commands) -> None:
    verify = add_command(commands, "verify", "Audit the packages of a channel.", "build_artifacts")
    add = verify.add_argument
    add("channel", type=channel, metavar="CHANNEL", help=CHANNEL)
    add("--as-user", action="store_true", help="only check its host, as a stranger's clients meet it")
    add("--rebuild", action="store_true", help="also build its packages again, and compare hashes")
    add("--release", action="append", metavar="SET", help="with --rebuild: only these releases")
    add("--output", type=path, metavar="DIR", help="with --rebuild: keep them, to replace a lost file")
    _add_audit_options(verify)


def _add_publish(commands: Commands) -> None:
    publish = add_command(commands, "publish", "Add packages to a lasting channel.", "build_artifacts public/jax")
    add = publish.add_argument
    add("source", nargs="*", type=path, metavar="SOURCE", help="a channel that `build` made; with none, only patch")
    add("dest", type=channel, metavar="DEST", help="a folder, which is made if absent, or s3://BUCKET/PATH")
    add("--dry-run", action="store_true", help="show what would be added and patched")
    add("--allow-partial", action="store_true", help="list a release although users lose a variant")
    add("--accept-libtpu-terms", action="store_true", help="publish libtpu, which is under Google Cloud's terms")
    add("--url", type=lambda text: channel(text_in_utf8(text)), help="where users reach DEST; remembered")
    add("--check-upstream", action="store_true", help="record today, and upstream's newest release")
    add("--patches", type=path, metavar="FILE", help="in place of the recipe's rules and caps")
    _add_audit_options(publish)


def _add_withdrawal(parser: argparse.ArgumentParser, packages: str, needs_reason: bool) -> None:
    add = parser.add_argument
    add("channel", type=channel, metavar="CHANNEL", help="the DEST of `publish`")
    add("packages", nargs="+", type=text_in_utf8, metavar="PACKAGE", help=packages)
    add("--dry-run", action="store_true", help="show what would change")
    if needs_reason:
        add("--reason", required=True, type=words, help="kept in the channel, for its users to see")


def _add_channel_commands(commands: Commands) -> None:
    _add_verify(commands)
    _add_publish(commands)

    summary = "Take packages out of the index; their files stay."
    withdraw = add_command(commands, "withdraw", summary, "public/jax jax=0.12.1 --reason crashes")
    _add_withdrawal(withdraw, "a file's name, or a conda spec", needs_reason=True)

    restore = add_command(commands, "restore", "Put withdrawn packages back into the index.", "public/jax jax=0.12.1")
    _add_withdrawal(restore, "a file's name, or a conda spec", needs_reason=False)

    summary = "Take files down for good. Lock files that name them stop working."
    delete = add_command(commands, "delete", summary, "public/jax noarch/jax-0.12.1-whl_2.conda --reason licence")
    _add_withdrawal(delete, "the name of a package's or a wheel's file", needs_reason=True)

    summary = "Show what a channel holds, and what it lacks."
    add = add_command(commands, "list", summary, "https://example.org/jax --json").add_argument
    add("channel", type=channel, metavar="CHANNEL", help=CHANNEL)
    add("--json", action="store_true", help="print it as JSON")


def add_commands(commands: Commands) -> None:
    _add_feedstock_commands(commands)
    _add_channel_commands(commands)
