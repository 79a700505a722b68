"""Print docs/commands.md from the parser: `python -m docs.write_commands > docs/commands.md`."""

import argparse

from jax_feedstock import cli
from jax_feedstock.core import errors

HEAD = """\
# Commands

<!-- Written by `python -m docs.write_commands > docs/commands.md`. Edit the parser, not this page. -->

In a clone, `python -m jax_feedstock` stands for `jax-feedstock`. The commands up to `completion` are for a
project. The others build and publish a channel, and install their tools into the cache on first use."""
CACHE = """\
The cache is `$JAX_FEEDSTOCK_CACHE`, or else `jax-feedstock` in `$XDG_CACHE_HOME` or `~/.cache`. An environment has hard
links or copies of its files, and so works without it.

`prune` removes downloads, logs, outdated tools, compiled wheels, and each unpacked package that no environment has. It
has uv prune its own part. `clean` removes the rest too. Both wait for the runs in progress, keep
[your own wheels](releases.md#your-own-wheels), and refuse a folder that holds anything of another program's."""


def option_row(action: argparse.Action) -> str:
    value = str(action.metavar or action.dest.upper())
    if action.choices:
        value = "\\|".join(action.choices)
    if action.option_strings:
        name = ", ".join(action.option_strings)
        if action.nargs != 0:
            name += f" {value}"
    else:
        name = {"?": f"[{value}]", "*": f"[{value} ...]", "+": f"{value} ..."}.get(str(action.nargs), value)
    meaning = action.help or ""
    if action.option_strings and action.required:
        meaning += " (required)"
    if action.choices and action.default:
        meaning += f" (default: {action.default})"
    return f"| `{name}` | {meaning} |"


def section(name: str, parser: argparse.ArgumentParser) -> str:
    example = str(parser.epilog).removeprefix("example:").strip()
    rows = [option_row(action) for action in parser._actions if action.dest != "help"]
    table = "\n".join(["| argument | meaning |", "|---|---|", *rows])
    parts = [f"## {name}", str(parser.description), f"    {example}", table]
    if name == "cache":
        parts.append(CACHE)
    return "\n\n".join(parts)


def exit_codes() -> str:
    kinds = (errors.InputError, errors.NetworkError, errors.ToolError, errors.AuditError)
    rows = ["| 1 | A file cannot be read or written, or a check found a difference. |"]
    rows += [f"| {kind.exit_code} | {kind.__doc__} |" for kind in kinds]
    return "\n".join(["## Exit codes\n", "| code | meaning |", "|---|---|", *rows, "| 130 | It was interrupted. |"])


def page() -> str:
    (commands,) = (action for action in cli.make_parser()._actions if isinstance(action, argparse._SubParsersAction))
    return "\n\n".join([HEAD, *(section(*command) for command in commands.choices.items()), exit_codes()])


if __name__ == "__main__":
    print(page())
