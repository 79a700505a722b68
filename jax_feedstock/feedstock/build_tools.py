"""The kept environments of recipe/build_tools.yaml, one for each Python."""

from pathlib import Path

from ..model.provider import A_SPEC, SPEC
from ..model.python import Python
from ..support import toolenv, yamlfile


def ensure(recipe: Path, python: Python, offline: bool = False) -> Path:
    specs = yamlfile.read(recipe / "build_tools.yaml", "Mend that line.").texts(SPEC, A_SPEC)
    return toolenv.ensure(f"repack-py{python.ordinary}", [f"python {python.ordinary.spec}", *specs], offline)
