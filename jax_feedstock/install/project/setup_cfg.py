"""A setup.cfg with no setup.py or pyproject.toml beside it, which no installer can build."""

import configparser
from pathlib import Path

from packaging.utils import canonicalize_name

from ...core import textfile
from ...core.errors import InputError
from . import conda_lines, pip_lines, pyproject
from .model import FIX, Line, Project


def _parse(path: Path) -> configparser.ConfigParser:
    parser = configparser.ConfigParser(interpolation=None, strict=False)
    try:
        parser.read_string(textfile.read(path, FIX), path.name)
    except configparser.Error as failure:
        raise InputError(f"{path} cannot be read: {' '.join(failure.message.split())[:300]}", FIX) from None
    return parser


def has_requirements(path: Path) -> bool:
    """Many a setup.cfg only has settings for tools."""
    return _parse(path).has_option("options", "install_requires")


def read(project: Project) -> None:
    parser, rows = _parse(project.path), textfile.read(project.path, FIX).split("\n")

    def line(text: str) -> Line:
        return Line(project.path, next((number for number, row in enumerate(rows, 1) if text in row), 1), text)

    if parser.has_option("options", "python_requires"):
        conda_lines.add_python(project, parser["options"]["python_requires"], line("python_requires"))
    section = parser.items("options.extras_require") if parser.has_section("options.extras_require") else []
    extras: dict[str, str] = {canonicalize_name(name): value for name, value in section}
    pyproject.require_known("extra", project.options.extras, extras)
    for value in (
        parser.get("options", "install_requires", fallback=""),
        *map(extras.__getitem__, project.options.extras),
    ):
        if value.strip().startswith("file:"):
            names = value.strip().removeprefix("file:").split(",")
            texts = [f'-r "{name.strip()}"' for name in names]
        else:  # setuptools splits one line at each semicolon
            texts = [text for _, text in pip_lines.logical_lines(value if "\n" in value else value.replace(";", "\n"))]
        for text in filter(None, texts):
            pip_lines.Reader(project).read_line(line(text))
