"""Two sides on one core."""

import ast
import importlib.metadata
import importlib.util
import sys

import pytest
import tomllib
from helpers.checkout import ROOT
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

PACKAGE = ROOT / "jax_feedstock"


def imports(path):
    package, found = ".".join(path.relative_to(ROOT).parts[:-1]), set()
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            base = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            found |= {f"{base}.{alias.name}" for alias in node.names}
    return found


def importers(folder, *prefixes):
    return [
        f"{path.relative_to(PACKAGE)}: {name}"
        for path in sorted((PACKAGE / folder).rglob("*.py"))
        for name in sorted(imports(path))
        if name.startswith(prefixes)
    ]


@pytest.mark.parametrize(
    ("folder", "other"), [("core", "install"), ("core", "maintain"), ("install", "maintain"), ("maintain", "install")]
)
def test_neither_side_imports_the_other(folder, other):
    assert importers(folder, f"jax_feedstock.{other}") == []
    assert importers(folder, "jax_feedstock.core") != []


@pytest.mark.parametrize("folder", ["core", "install"])
def test_the_users_side_needs_nothing_of_conda_or_of_pips_internals(folder):
    assert importers(folder, "conda.", "conda_build", "conda_index", "pip.") == []


def test_each_library_of_the_users_side_is_a_dependency_of_the_package():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    declared = {canonicalize_name(Requirement(text).name) for text in project["dependencies"]} | {"botocore"}
    owners = importlib.metadata.packages_distributions()
    paths = [path for side in ("core", "install") for path in (PACKAGE / side).rglob("*.py")]
    paths.remove(PACKAGE / "install/environment/importing.py")  # which the environment's own Python runs
    used = {name.partition(".")[0] for path in paths for name in imports(path)}
    libraries = used - sys.stdlib_module_names - {"jax_feedstock", "jax_doctor", "compression"}  # the last is 3.14's
    assert "rattler" in libraries
    assert [name for name in libraries if not declared & set(map(canonicalize_name, owners.get(name, [name])))] == []


def test_the_folders_of_the_tests_mirror_the_sides():
    sides = {path.parent.name for path in PACKAGE.glob("*/__init__.py")}
    assert sides == {"core", "install", "maintain"}
    assert all(any((ROOT / "tests" / side).rglob("test_*.py")) for side in sides)
