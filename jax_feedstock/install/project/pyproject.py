"""The standard tables of pyproject.toml, and a folder whose build tells what it needs."""

import sys
import tempfile
from collections.abc import Collection, Iterable, Iterator
from email.parser import HeaderParser
from pathlib import Path

import tomli
from packaging.dependency_groups import resolve_dependency_groups
from packaging.errors import ExceptionGroup
from packaging.utils import canonicalize_name

from ...core import uv
from ...core.errors import ToolError, unknown
from ..pins import Pin
from . import conda_lines, pip_lines
from .model import Line, Project, PypiRequirement
from .toml_file import Value

KEYS = (
    *("name", "version", "description", "readme", "requires-python", "license", "license-files", "authors"),
    *("maintainers", "keywords", "classifiers", "urls", "scripts", "gui-scripts", "entry-points", "dependencies"),
    *("optional-dependencies", "dynamic", "import-names", "import-namespaces"),
    *("homepage", "repository", "documentation"),  # not in the standard, but common, and no package depends on them
)


def require_known(kind: str, names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            raise unknown(kind, name, sorted(known) or ["none, as the file has none"])


def is_dynamic(document: Value) -> bool:
    """Only its build backend knows what it needs."""
    if not document["project"]:
        return any(document.path.with_name(name).exists() for name in ("setup.py", "setup.cfg"))
    return bool({"dependencies", "optional-dependencies"} & set(document["project"]["dynamic"].texts()))


def requirements(document: Value, extras: Iterable[str], groups: Iterable[str]) -> Iterator[PypiRequirement]:
    """Of the extras and groups, those that the standard tables have."""
    table = document["project"]
    table.require_keys(KEYS)
    optional, own_name = table["optional-dependencies"].by_name(), canonicalize_name(table["name"].text)
    waiting = [(item.text, item) for item in table["dependencies"].items()]
    for name, group in document["dependency-groups"].by_name().items():
        if name in groups:
            items = {item.value: item for item in group.items() if not item.is_table}
            waiting += [(text, items.get(text, group)) for text in _group(document["dependency-groups"], group, name)]

    def add_extras(names: Iterable[str]) -> None:
        for name in map(canonicalize_name, names):
            if name in optional:
                waiting.extend((item.text, item) for item in optional.pop(name).items())

    add_extras(extras)
    for text, item in waiting:
        requirement = pip_lines.parse(text, item.line(text))
        if own_name and requirement.name == own_name:
            add_extras(requirement.extras)
        else:
            yield requirement


def _group(groups: Value, group: Value, name: str) -> tuple[str, ...]:
    try:
        return resolve_dependency_groups(groups.value, name)
    except (ExceptionGroup, ValueError, LookupError, TypeError, RecursionError) as failure:
        raise group.line().fault(str(getattr(failure, "exceptions", [failure])[0]).splitlines()[0]) from None


def add_python(project: Project, document: Value) -> None:
    bounds = document["project"]["requires-python"]
    if bounds:
        conda_lines.add_python(project, bounds.text, bounds.line())


def read(project: Project, document: Value) -> None:
    """A file that belongs to no one tool."""
    options = project.options
    require_known("group", options.groups, document["dependency-groups"].by_name())
    add_python(project, document)
    for requirement in requirements(document, options.extras, options.groups):
        pip_lines.add(project, requirement)
    if is_dynamic(document):
        return add_folder(project, asks_python=not document["project"]["requires-python"])
    require_known("extra", options.extras, document["project"]["optional-dependencies"].by_name())
    if document["build-system"] and document["project"]["name"]:
        project.own = Pin.editable(canonicalize_name(document["project"]["name"].text), project.folder)


def add_folder(project: Project, asks_python: bool = True) -> None:
    """uv asks the project's build backend what it needs."""
    line = Line(project.path, 1, "-e .")
    requirement = PypiRequirement(line, extras=project.options.extras, url=project.folder.as_uri(), is_editable=True)
    pip_lines.add(project, requirement)
    bounds = _built_python_bounds(project, requirement) if asks_python else ""
    if bounds:
        conda_lines.add_python(project, bounds, Line(project.path, 1, f"python_requires={bounds}"))


def name_of(requirement: PypiRequirement, runner: uv.Uv, *options: str) -> str:
    """Of a folder or an address, by its build."""
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "pylock.toml")
        arguments = ("-", "--no-deps", f"--python={sys.executable}", f"--output-file={output}", *options)
        problem = runner.pip("compile", *arguments, text=requirement.text)
        if not problem:
            return str(tomli.loads(output.read_text("utf-8"))["packages"][0]["name"])
    uv.raise_outside_cause(problem)
    cause = f"{requirement.line} does not build:\n{uv.tidied(problem)}"
    raise ToolError(cause, "Nothing was changed. Mend that project, or that line.")


def _built_python_bounds(project: Project, requirement: PypiRequirement) -> str:
    """uv passes over an upper bound on Python. setuptools leaves its metadata in the folder, which has it."""
    name = name_of(requirement, project.uv())
    for is_last in (False, True):
        for path in (*project.folder.glob("*.egg-info/PKG-INFO"), *project.folder.glob("*/*.egg-info/PKG-INFO")):
            metadata = HeaderParser().parsestr(path.read_text(encoding="utf-8"))
            if canonicalize_name(metadata.get("Name", "")) == name:
                return metadata.get("Requires-Python", "")
        if not is_last:  # uv answered from its cache, and the folder has been cleaned since
            name_of(requirement, project.uv(), f"--refresh-package={name}")
    return ""
