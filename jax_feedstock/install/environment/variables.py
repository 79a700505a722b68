"""The variables of a project's file, which hold wherever the environment's Python starts.

Each value is the text of a `string.Template`: `$NAME` is another variable, and `$$` is a dollar sign.
A bundle carries this module, so it runs on Python 3.7 and imports nothing of the tool.
"""

from __future__ import annotations

import re
import shlex
from collections.abc import Mapping
from pathlib import Path
from string import Template

MODULE = "_jax_feedstock_variables"
# Python reads .pth files in the order of their names, and another may import a library.
FILES = (f"{MODULE}.py", f"0{MODULE}.pth")


def _parts(template: str) -> list[tuple[str, str]]:
    """Pairs of some text and the name of the variable that follows it, if one does."""
    parts, start = [], 0
    for found in Template.pattern.finditer(template):
        reference = found["named"] or found["braced"] or ""
        text = template[start : found.start()]
        parts.append((text if reference else f"{text}$", reference))
        start = found.end()
    return [*parts, (template[start:], "")]


def startup_files(variables: Mapping[str, str]) -> dict[str, str]:
    """By their names in site-packages."""
    if not variables:
        return {}
    values = {name: _parts(template) for name, template in variables.items()}
    module = Path(__file__).with_name("startup.py").read_text("utf-8").replace('" = {}', f'" = {values!a}', 1)
    return {FILES[0]: module, FILES[1]: f"import {MODULE}\n"}


def constant(variables: Mapping[str, str], prefix: str) -> dict[str, str]:
    """The value of each that refers only to the prefix, and to such variables before it."""
    values = {"": "", "CONDA_PREFIX": prefix}
    for name, template in variables.items():
        parts = _parts(template)
        if all(reference in values for _, reference in parts):
            values[name] = "".join(text + values[reference] for text, reference in parts)
    return {name: value for name, value in values.items() if name in variables}


def shell_script(variables: Mapping[str, str]) -> str:
    """Lines for sh that set them, unless the caller has. $CONDA_PREFIX must be set.

    One that extends itself, or that sh cannot name, is left to Python. So is one that refers to such a variable.
    """
    lines = []
    left: set[str] = set()
    for name, template in variables.items():
        parts = _parts(template)
        references = {reference for _, reference in parts}
        if references & {name, *left} or not re.fullmatch(r"[A-Za-z_]\w*", name, re.ASCII):
            left.add(name)
            continue
        word = "".join(shlex.quote(text) + (f'"${{{reference}-}}"' if reference else "") for text, reference in parts)
        lines.append(f'[ -n "${{{name}+set}}" ] || export {name}={word}\n')
    return "".join(lines)
