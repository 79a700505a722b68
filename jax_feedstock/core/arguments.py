"""What the command lines of both sides are made of. This module runs on a bare Python."""

import argparse
import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .address import Address
from .places import feedstock_root

if TYPE_CHECKING:
    Commands = argparse._SubParsersAction[Any]
else:
    Commands = argparse._SubParsersAction

CHANNEL = "a folder, s3://BUCKET/PATH, or a web address"


def add_command(commands: Commands, name: str, summary: str, example: str) -> argparse.ArgumentParser:
    parser: argparse.ArgumentParser = commands.add_parser(
        name,
        help=summary,
        description=summary,
        epilog=f"example:\n  jax-feedstock {name} {example}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=name != "run",  # argparse would look for abbreviations among the command's own words too
    )
    return parser


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def text_in_utf8(text: str) -> str:
    if re.search("[\ud800-\udfff]", text):  # how Python keeps bytes that it cannot decode
        raise argparse.ArgumentTypeError("the text is not UTF-8; check the terminal's encoding")
    return text


def words(text: str) -> str:
    if not 0 < len(text_in_utf8(text).strip()) <= 500:
        raise argparse.ArgumentTypeError("give from 1 to 500 characters")
    return " ".join(text.split())


class Once(argparse.Action):
    """argparse would keep the last, without a word."""

    def __call__(self, parser: argparse.ArgumentParser, options: object, value: Any, flag: Any = None) -> None:
        if getattr(options, self.dest) is not None:
            parser.error(f"{flag} is given twice. Run the command once for each.")
        setattr(options, self.dest, value)


def path(text: str) -> Path:
    if re.match(r"\w+://", text):
        raise argparse.ArgumentTypeError("give a path on this machine, not an address")
    return Path(text).expanduser().absolute()


def channel(text: str) -> str:
    """Once it has been an Address, no message shows its secrets."""
    return Address(text, is_channel=True).url


def names(file: str) -> str:
    """The top-level keys of one of the recipe's data files, for the help. No YAML library exists yet when this runs."""
    text = (feedstock_root() / "recipe" / file).read_text(encoding="utf-8-sig", errors="replace")
    return ", ".join(re.findall(r"^([\w-]+):", text, flags=re.MULTILINE))


def add_project_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--extra", action="append", metavar="NAME", help="an extra of pyproject.toml, or of its lock file")
    add("--group", action="append", metavar="NAME", help="a dependency group of pyproject.toml, or of its lock file")
    add("--environment", dest="pixi_environment", action=Once, metavar="NAME", help="an environment of pixi.toml")
    add("--as-of", metavar="DATE", help="take everything as it was on that day; `commit` is the file's last commit")
