"""A project of uv's. uv itself reads its tables and its lock; this finds JAX, and the line of each requirement."""

import re
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import tomli
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from ...core import uv
from ...core.address import redact
from ...core.errors import InputError
from .. import pythons
from ..pins import Pin
from . import pip_lines, pylock, pyproject, toml_file
from .model import FIX, Line, Project, PypiRequirement, Role
from .toml_file import Value

# uv checks the keys of `[tool.uv]` itself. In these two tables it drops an unknown key, or gives no line.
INDEX_KEYS = (
    *("name", "url", "explicit", "default", "format", "publish-url", "authenticate", "ignore-error-codes"),
    *("cache-control", "exclude-newer", "hash-algorithm"),
)
SOURCE_KEYS = (
    *("index", "workspace", "path", "editable", "package", "url", "git", "rev", "tag", "branch", "lfs"),
    *("subdirectory", "marker", "extra", "group"),
)


def is_uvs(document: Value) -> bool:
    """It has uv's table or lock, or lies in a workspace."""
    above = (folder / "pyproject.toml" for folder in document.path.absolute().parents[1:])
    in_workspace = any(path.is_file() and b"tool.uv.workspace" in path.read_bytes() for path in above)
    has_files = any(document.path.with_name(name).exists() for name in ("uv.lock", "uv.toml"))
    table = document["tool"]["uv"]
    if not document["project"]:  # settings alone count for any file in that folder
        return bool(table["workspace"] or table["sources"] or table["dev-dependencies"])
    return bool(table) or has_files or in_workspace


def _output(project: Project, *arguments: str | Path, folder: Path | None = None) -> str:
    done = replace(project.uv(), folder=folder or project.folder).run(*arguments)
    # Where uv cannot read its settings, it only warns, and goes on without any of them.
    found = re.search(r"Failed to parse:? `(.+?)`[^|]*? at line (\d+).*?\^\n\s*([^\n]*)", done.stderr, re.DOTALL)
    if found:
        line = Line(project.path.parent / found[1], int(found[2]), "")
        raise line.fault(f"uv cannot read it: {found[3].partition(', expected one of')[0]}")
    if done.returncode:
        uv.raise_outside_cause(redact(done.stderr))
        raise InputError(f"uv cannot read {project.path}:\n{uv.tidied(done.stderr)}", FIX)
    return done.stdout


def read(project: Project, document: Value, follows_lock: bool) -> None:
    project.indexes.owner = "uv"
    _check_tables(project, document["tool"]["uv"])
    root = Path(_output(project, "workspace", "dir").strip())
    members = list(map(Path, _output(project, "workspace", "list", "--paths").splitlines()))
    project.files |= {folder / name for folder in (root, *members) for name in ("pyproject.toml", "uv.lock")}
    top = document if root == project.folder.resolve() else toml_file.read(root / "pyproject.toml")
    if top is not document:
        _check_tables(project, top["tool"]["uv"])
    _add_requirements(project, document, top)
    for folder in members:
        pyproject.add_python(
            project, document if folder == project.folder else toml_file.read(folder / "pyproject.toml")
        )
    if not document["project"]:
        project.uv_inputs += [f"-e {folder.as_uri()}" for folder in members]
    if not follows_lock or not (root / "uv.lock").exists():
        return
    lock = toml_file.read(root / "uv.lock")
    if _is_current(project, lock):
        project.own, project.uv_inputs = None, []
        _add_locked(project, lock, project.folder, *_selection(project))
    else:
        stale = Project(lock.path, project.options, indexes=project.indexes)
        with tempfile.TemporaryDirectory() as scratch:
            _add_locked(stale, lock, _alone(lock, Path(scratch)), "--no-emit-local", "--all-packages")
        project.mark_stale(stale)


def read_lock_alone(project: Project, lock: Value) -> None:
    project.indexes.owner = "uv"
    with tempfile.TemporaryDirectory() as folder:
        _add_locked(project, lock, _alone(lock, Path(folder)), "--no-emit-workspace", *_selection(project))


def _alone(lock: Value, folder: Path) -> Path:
    """A folder in which uv exports the lock as it stands, whatever its project now says."""
    roots = (package for package in lock["package"].items() if "." in (package["source"].value or {}).values())
    name = next((package["name"].text for package in roots), "")
    table = f'[project]\nname = "{name}"\nversion = "0"\n' if name else "[tool.uv.workspace]\n"
    (folder / "pyproject.toml").write_text(table, encoding="utf-8")
    (folder / "uv.lock").write_text(lock.source, encoding="utf-8")
    return folder


def _selection(project: Project) -> list[str]:
    return [
        *(f"--extra={name}" for name in project.options.extras),
        *(f"--group={name}" for name in project.options.groups),
    ]


def _check_tables(project: Project, table: Value) -> None:
    for index in table["index"].items():
        index.require_keys(INDEX_KEYS)
        url = index["url"].text
        project.indexes.others.append(url if url.startswith("http") else pip_lines.local_url(url, index["url"].line()))
    for link in table["find-links"].items():
        if not link.text.startswith("http"):
            pip_lines.local_url(link.text, link.line())
    for sources in table["sources"].table().values():
        for source in sources.one_or_more():
            source.require_keys(SOURCE_KEYS)
            project.indexes.others += [source[key].text for key in ("url", "git") if source[key]]


def _add_requirements(project: Project, document: Value, top: Value) -> None:
    options, table = project.options, document["tool"]["uv"]
    known = {*document["dependency-groups"].by_name(), *(["dev"] if table["dev-dependencies"] else [])}
    pyproject.require_known("group", options.groups, known)
    if table["default-groups"].value == "all":
        groups = known
    else:
        defaults = map(canonicalize_name, table["default-groups"].texts()) if table["default-groups"] else ["dev"]
        groups = known & {*defaults, *options.groups}
    listed = list(pyproject.requirements(document, options.extras, groups))
    if "dev" in groups:
        listed += [pip_lines.parse(item.text, item.line(item.text)) for item in table["dev-dependencies"].items()]
    for key, role in (("constraint-dependencies", Role.CONSTRAINT), ("override-dependencies", Role.OVERRIDE)):
        items = (item for item in top["tool"]["uv"][key].items() if not item.is_table)
        listed += [replace(pip_lines.parse(item.text, item.line(item.text)), role=role) for item in items]
    sources = top["tool"]["uv"]["sources"].by_name() | table["sources"].by_name()
    for requirement in listed:
        pip_lines.add(project, _with_source(requirement, sources.get(requirement.name)))
    project.uv_inputs = [f"--group={name}" for name in sorted(groups)]
    if pyproject.is_dynamic(document):
        extras = f"[{','.join(options.extras)}]" if options.extras else ""
        project.uv_inputs.append(f"-e {project.folder.as_uri()}{extras}")
        pyproject.add_folder(project, asks_python=not document["project"]["requires-python"])
    elif document["project"]:
        pyproject.require_known("extra", options.extras, document["project"]["optional-dependencies"].by_name())
        project.uv_inputs += ["pyproject.toml", *(f"--extra={name}" for name in options.extras)]
        if table["package"].is_true or (document["build-system"] and not table["package"]):
            project.own = Pin.editable(canonicalize_name(document["project"]["name"].text), project.folder)


def _with_source(requirement: PypiRequirement, sources: Value | None) -> PypiRequirement:
    """Only to tell that it has one. uv works out which holds."""
    for source in sources.one_or_more() if sources else ():
        if source["path"] and not source["marker"]:
            pip_lines.local_url(source["path"].text, source["path"].line())
        if source["index"]:
            requirement = replace(requirement, index=source["index"].text)
        else:
            requirement = replace(requirement, url=source["url"].text or source["git"].text or "file:")
    return requirement


def _is_current(project: Project, lock: Value) -> bool:
    """uv's own check, which needs a Python that the project allows, and none of pip's settings."""
    bounds, python = lock["requires-python"].text, Path(sys.executable)
    if not SpecifierSet(bounds).contains("{}.{}.{}".format(*sys.version_info)):
        python = pythons.environment(bounds.replace(" ", ""), project.options.catalog, project.options.offline).python
    runner = project.uv()
    if not runner.settings.default:
        runner = replace(runner, variables={**runner.variables, "UV_DEFAULT_INDEX": ""})
    done = runner.run("lock", "--check", f"--python={python}")
    if done.returncode and "needs to be updated" not in done.stderr and "No solution found" not in done.stderr:
        uv.raise_outside_cause(redact(done.stderr))
        raise InputError(f"uv cannot check {lock.path}:\n{uv.tidied(done.stderr)}", FIX)
    return not done.returncode


def _add_locked(project: Project, lock: Value, folder: Path, *options: str) -> None:
    text = _output(
        project, "export", "--frozen", "--format=pylock.toml", f"--python={sys.executable}", *options, folder=folder
    )
    pylock.add_limits(project, lock["requires-python"], lock["supported-markers"])
    pylock.add_packages(project, tomli.loads(text).get("packages", []), lock, project.folder)
