"""environment.yml, as people write it and as `conda env export` does."""

import ast
import re
from dataclasses import dataclass

from ...core import textfile, yamlfile
from ...core.model.platform import Platform
from ...core.yamlfile import Value
from . import conda_lines, pip_lines
from .model import FIX, Line, Project

UNUSED = {
    "name": "set aside, as --prefix says where the environment goes",
    "prefix": "set aside, as --prefix says where the environment goes",
    "category": "set aside, as only one file is read",
    "description": "set aside, as it is only a description",
}
KEYS = ("channels", "dependencies", "variables", "pip-repositories", "platforms", *UNUSED)
SELECTOR = r"(linux|osx|win)(32|64)?|unix|x86(_64)?|arm64|aarch64|armv\dl|ppc64(le)?|s390x|emscripten|wasm32"


def selectors(platform: Platform) -> set[str]:
    """The words by which a file can mean this platform."""
    family, _, machine = platform.name.partition("-")
    words = {family, platform.name, *(("x86", "x86_64", f"{family}64") if machine == "64" else (machine,))}
    return words if family == "win" else {*words, "unix"}


def _holds(node: ast.expr, words: set[str]) -> bool:
    if isinstance(node, ast.BoolOp):
        return (any if isinstance(node.op, ast.Or) else all)([_holds(value, words) for value in node.values])
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        return not _holds(node.operand, words)
    if isinstance(node, ast.Name) and re.fullmatch(SELECTOR, node.id):
        return node.id in words
    raise ValueError


def _listed(value: Value) -> list[Value]:
    """A key may have one value in place of a list, or none."""
    if value.is_list or value.is_mapping:
        return value.items()
    return [value] if value.text(".*") else []


def _line(value: Value) -> Line:
    return Line(value.path, value.line, value.text(".*"))


@dataclass
class _Reader:
    project: Project
    source: list[str]

    def is_selected(self, value: Value, selector: str = "") -> bool:
        """By micromamba's `sel(linux)`, or conda-lock's `# [linux]`."""
        comment = re.search(r"\s#\s*\[([^\]]+)\]\s*$", self.source[value.line - 1])
        selector = selector or (comment[1].strip() if comment else "")
        if not selector:
            return True
        try:
            if _holds(ast.parse(selector, mode="eval").body, selectors(self.project.options.platform)):
                return True
        except (SyntaxError, ValueError, RecursionError):
            cause = f"the selector [{selector}] is not known; it may join platforms with `and`, `or` and `not`"
            raise _line(value).fault(cause) from None
        self.project.note(_line(value), "set aside, as it is for another platform")
        return False

    def key_line(self, key: str, value: Value) -> Line:
        above = range(min(value.line, len(self.source)), 0, -1)
        return Line(value.path, next((number for number in above if key in self.source[number - 1]), 1), f"{key}:")

    def add_entry(self, key: str, value: Value, pip: pip_lines.Reader) -> None:
        """A dependency that is written as `key: value`."""
        is_text = not value.is_list and not value.is_mapping
        if key == "pip" and not (is_text and re.fullmatch(r"[\d.]+", value.text(".*"))):
            for item in filter(self.is_selected, _listed(value)):
                for _, text in pip_lines.logical_lines(item.text()):
                    pip.read_line(Line(item.path, item.line, text), above=[item.path.resolve()])
        elif selector := re.fullmatch(r"sel\((.+)\)", key):
            if self.is_selected(value, selector[1]):
                conda_lines.add_spec(self.project, value.text(), _line(value))
        elif not is_text:
            raise self.key_line(key, value).fault(f"`{key}` is no installer that is known; only `pip` is")
        else:
            bounds = value.text(r"[\d<>=!~*].*", f"a version of {key}; write `- {key}=VERSION`")
            line = Line(value.path, value.line, f"{key}: {bounds}")
            spec = f"{key}={bounds}" if bounds[0].isdigit() else key + bounds
            conda_lines.add_spec(self.project, spec, line)
            self.project.note(line, f"read as `{spec}`")


def read(project: Project) -> None:
    document = yamlfile.read(project.path, FIX)
    reader, entries = _Reader(project, textfile.read(project.path, FIX).split("\n")), document.mapping()
    if "dependencies" not in entries:
        raise document.fault("'dependencies' is missing")
    for key, value in entries.items():
        if key not in KEYS:
            cause = f"the key `{key}` is not known, and may change what is installed"
            raise reader.key_line(key, value).fault(cause, f"Remove it. These are known: {', '.join(KEYS)}.")
        if key in UNUSED:
            project.note(reader.key_line(key, value), UNUSED[key])
        elif key == "channels":
            for item in filter(reader.is_selected, _listed(value)):
                for name in [item.text()] if value.is_list else item.text().split(","):
                    conda_lines.add_channel(project, name, _line(item))
        elif key == "platforms":  # conda-lock's
            project.platforms = [item.text() for item in _listed(value)]
        elif key == "variables" and (value.is_mapping or value.is_list or value.text(".*")):
            named = value.mapping(r"[^=\s]+", "a variable's name")
            project.variables = {name: item.text("(?s).*").replace("$", "$$") for name, item in named.items()}
        elif key == "pip-repositories":  # conda-lock's
            project.indexes.extra += [
                pip_lines.index_address(project, url.text(), _line(url)) for url in _listed(value)
            ]
    pip = pip_lines.Reader(project)
    for item in _listed(entries["dependencies"]):
        if item.is_mapping:
            for key, value in item.mapping().items():
                reader.add_entry(key, value, pip)
        elif reader.is_selected(item):
            conda_lines.add_spec(project, item.text(), _line(item))
    is_pinned = all(re.fullmatch(r"(==)?[\w.!+]+(\.?\*)?", requirement.version) for requirement in project.conda)
    has_system = any(requirement.name in ("openssl", "ca-certificates") for requirement in project.conda)
    project.is_export |= bool(project.conda) and is_pinned and ("prefix" in entries or has_system)
