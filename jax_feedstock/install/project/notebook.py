"""A notebook's code cells, as Python and as commands for a shell. This module runs on a bare Python."""

import ast
import json
import re
import warnings
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from ...core import textfile
from ...core.errors import InputError

SIZE_LIMIT = 512 << 20  # bytes, with the outputs
CODE_LIMIT = 4 << 20  # characters in the code cells
FIX = "Open it in Jupyter and save it again, or clear its outputs."

# IPython's own lines: `!ls`, `%time f()`, `files = !ls`, `f?`, and `pip install x` with no mark at all.
MAGIC = re.compile(
    r"(?P<indent>[ \t]*)(?:[\w.]+(?:, ?[\w.]+)* *= *(?=[!%]))?"
    r"(?P<text>(?:[!%?]|pip3? +(?=-+[a-z]|install |uninstall )|[\w.]+\?)(?:\\[ \t]*\n|.)*)"
)
# Enough of Python's tokens to tell where a statement ends: a line within one may start with `%` or `!=`.
TOKEN = re.compile(
    r'''(?s)(?P<long>"""|\'\'\')(?:\\.|.)*?(?:(?P=long)|\Z)|(?P<short>["'])(?:\\.|[^\n])*?(?:(?P=short)|(?=\n)|\Z)'''
    r"|#[^\n]*|\\\n|(?P<mark>[][(){}\n])"
)
RUNS_PYTHON = r"%%(capture|time|timeit|prun|debug|python3?)\b|%%(writefile|file) .*\.py\s*$"
RUNS_SHELL = r"%%(!|(bash|sh|shell|system|sx|script +(ba)?sh)\b)"


class Cell(NamedTuple):
    number: int  # among all the notebook's cells, from 1
    python: str  # it has as many lines as the cell
    commands: tuple[str, ...]


def code_of(path: Path) -> str:
    """The code cells as one module. IPython's own lines, and cells that are not Python, are blank."""
    return "".join(cell.python for cell in cells(path))


def cell_at(path: Path, line: int) -> int:
    """The number of the cell that has this line of `code_of`."""
    for cell in cells(path):
        line -= cell.python.count("\n")
        if line <= 0:
            return cell.number
    return 1


def cells(path: Path) -> tuple[Cell, ...]:
    status = path.stat()
    return _cells(path, status.st_size, status.st_mtime_ns)


@lru_cache(maxsize=64)
def _cells(path: Path, size: int, _time: int) -> tuple[Cell, ...]:
    if size > SIZE_LIMIT:
        raise InputError(f"{path} is larger than the limit of {SIZE_LIMIT >> 20} MiB.", FIX)
    text = textfile.read(path, FIX, size)
    try:
        sources = _sources(path, json.loads(text))
    except json.JSONDecodeError as failure:
        if "\n<<<<<<< " in text:
            raise InputError(f"{path} has git's merge marks.", "Finish the merge.") from None
        raise InputError(f"{path}, line {failure.lineno}: it is not a whole notebook: {failure.msg}.", FIX) from None
    except (AttributeError, LookupError, TypeError, ValueError, RecursionError):
        raise InputError(f"{path} is JSON, but not a notebook.", FIX) from None
    if sum(map(len, sources.values())) > CODE_LIMIT:
        raise InputError(f"{path} has more than the limit of {CODE_LIMIT >> 20} MiB of code.", "Move data to files.")
    return tuple(_cell(number, source) for number, source in sources.items())


def _sources(path: Path, notebook: Any) -> dict[int, str]:
    language = (notebook.get("metadata", {}).get("kernelspec") or {}).get("language") or "python"
    if "python" not in language.lower():
        raise InputError(f"{path} is a notebook in {language[:40]!r}.", "Give one in Python.")
    every = notebook["worksheets"][0]["cells"] if "worksheets" in notebook else notebook["cells"]  # format 3, or 4
    return {
        number: re.sub(r"\r\n?", "\n", "".join(cell.get("source") or cell.get("input") or ""))
        for number, cell in enumerate(every, 1)
        if cell["cell_type"] == "code"
    }


def _cell(number: int, source: str) -> Cell:
    if first := re.search(r"(?m)^([ \t]*)[^\s#]", source):  # IPython takes the first line's indent off each line
        source = re.sub(f"(?m)^{first[1]}", "", source)
    source = source.removesuffix("\n") + "\n"
    python, commands, start = [], [], 0
    while start < len(source):
        magic = MAGIC.match(source, start)
        if not magic:
            end = _end_of_statement(source, start)
            python.append(source[start:end])
        elif magic["text"].startswith("%%") and not re.match(RUNS_PYTHON, magic["text"]):
            end = len(source)
            python.append("\n" * source.count("\n", start))
            if re.match(RUNS_SHELL, magic["text"]):
                commands += _joined(source[magic.end() :]).split("\n")
        else:
            end = magic.end() + 1
            python.append(magic["indent"] + _statement_for(magic["text"]) + "\n" * source.count("\n", start, end))
            commands.append(re.sub(r"^(%(system|sx|shell|time) )?[!%\s]*", "", _joined(magic["text"])))
        start = end
    code = "".join(python)
    return Cell(number, code if _parses(code) else "\n" * code.count("\n"), tuple(filter(None, commands)))


def _joined(text: str) -> str:
    return re.sub(r"\\[ \t]*\n", " ", text)


def _end_of_statement(source: str, start: int) -> int:
    depth = 0
    for token in TOKEN.finditer(source, start):
        if token["mark"] == "\n":
            if depth <= 0:
                return token.end()
        elif token["mark"]:
            depth += 1 if token["mark"] in "([{" else -1
    return len(source)


def _statement_for(magic: str) -> str:
    """Some magics import a package."""
    extension = re.match(r"%(?:re)?load_ext +(?!autoreload|storemagic)([A-Za-z_][\w.]*)", magic)
    if extension:
        return f"import {extension[1]}"
    if re.match(r"%matplotlib +(widget|ipympl)", magic):
        return "import ipympl"
    return "import matplotlib" if re.match("%(matplotlib|pylab)", magic) else "pass"


def _parses(code: str) -> bool:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            ast.parse(code)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return False
    return True
