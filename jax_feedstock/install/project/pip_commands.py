"""The `pip install` commands of a notebook. They are split as a shell would split them, and no shell sees them."""

import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass, field

LONGEST = 10_000  # characters of a command
# A word may hold quotes, IPython's `{expression}`, or a shell's own command.
WORD = re.compile(r"""(?:'[^']*'|"[^"]*"|\{[^}]*\}|\$\([^)]*\)|`[^`]*`|\\.|[^\s;&|()])+|[;&|()]+""")
BEFORE = r"(?:(?:\w+=\S*|sudo|then|else|do|if|time|env|[!{]) )*"
PIP = r"(?:\S+ (?:-\w )*-m )?(?:\S*/)?(?:uv )?(?:pip[\d.]*(?: -\S+)* install|(?<=uv )add)"
OTHER_INSTALLER = r"(?:\S*/)?(conda|mamba|micromamba|apt|apt-get)(?: -\S+)* install"
# The options that take no value. Any other takes one, which must never be mistaken for a package.
FLAGS = (
    *("--upgrade", "--quiet", "--verbose", "--user", "--system", "--pre", "--force-reinstall", "--reinstall"),
    *("--ignore-installed", "--ignore-requires-python", "--break-system-packages", "--disable-pip-version-check"),
    *("--prefer-binary", "--require-hashes", "--use-pep517", "--compile-bytecode", "--isolated", "--dry-run"),
    *("--offline", "--refresh", "--native-tls", "--strict", "--exact", "--dev", "--yes", "--silent"),
)
SHORT = {"r": "--requirement", "c": "--constraint", "e": "--editable", "f": "--find-links", "i": "--index-url"}


@dataclass
class Command:
    packages: list[str] = field(default_factory=list)
    options: list[tuple[str, str]] = field(default_factory=list)  # by their long names, each with its value
    other_installer: str = ""


def parse(text: str) -> Iterator[Command]:
    for words in _simple_commands(text[:LONGEST]):
        line = " ".join(word.replace(" ", "_") for word in words)
        found = re.match(rf"{BEFORE}(?:{PIP}|{OTHER_INSTALLER})(?= |$)", line)
        if found and found[1]:
            yield Command(other_installer=found[1])
        elif found:
            yield _arguments(words[found[0].count(" ") + 1 :])


def _simple_commands(text: str) -> Iterator[list[str]]:
    """To a shell, `jax>=0.4` sends the output to a file. Its author meant a bound."""
    words: list[str] = []
    is_redirected = False
    for word in [*WORD.findall(text), "#"]:
        if word[0] in ";&|()#":
            yield words
            if word[0] == "#":
                return
            words, is_redirected = [], False
        elif re.match(r"\d?[<>](?!=)", word) or is_redirected:
            is_redirected = True
        else:
            words.append(_unquoted(re.sub(r">>?/.*", "", word)))


def _unquoted(word: str) -> str:
    try:
        return " ".join(shlex.split(word))
    except ValueError:
        return word


def _arguments(words: list[str]) -> Command:
    command, rest = Command(), iter(words)
    for word in rest:
        short = re.fullmatch(r"-[qUvIyn]*(?:([rcefitCpP])(.*))?", word)
        if short and short[1]:
            command.options.append((SHORT.get(short[1], f"-{short[1]}"), short[2] or next(rest, "")))
        elif word.startswith("--"):
            name, mark, value = word.partition("=")
            is_flag = name.startswith("--no-") and name != "--no-binary"
            if not mark and not is_flag and not any(flag.startswith(name) for flag in FLAGS):
                value = next(rest, "")
            command.options.append((name, value))
        elif command.packages and (word == "@" or command.packages[-1].endswith("@") or re.match("[=!~<>]=", word)):
            command.packages[-1] += f" {word}"  # `name @ address` with no quotes
        elif word and not word.startswith("-"):
            command.packages.append(word)
    return command
