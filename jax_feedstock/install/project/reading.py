"""Find a project's file, tell its format, and have its reader read it."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from ...core import console, textfile
from ...core.errors import InputError
from . import conda_lines, conda_locks, environment_yml, finding, pip_lines, pixi, pixi_lock, pyproject, toml_file
from .model import FIX, LOCK_LIMIT, Line, Project, ReadOptions
from .names import MANIFESTS, NAMES, THE_CODE
from .toml_file import Value

# Files that people give by mistake: how each starts, what it is, and what to do.
OTHER_KINDS = (
    (r"version \S+git-lfs\S+\n", "a Git LFS pointer, and not the file itself", "Run `git lfs pull`."),
    (
        r"(?i)\s*<(!doctype|html|head|body|!--)",
        "an HTML page",
        "Download the raw file, and not the page that shows it.",
    ),
    (r'(?s)\s*\{.*"(cells|nbformat)"\s*:', "a notebook", "End its name with .ipynb."),
    (r"#!/", "a script", "List what it needs in a requirements.txt, and give that."),
)
SCRIPTS = (".sh", ".bash", ".bat", ".ps1")


def find(place: Path) -> Path:
    """A folder that has no project file is returned as it is."""
    place = Path(os.path.normpath(place))
    if not place.exists():
        raise InputError(f"there is no {place}.", "Give a project's file, or its folder.")
    if not place.is_dir():
        return place
    found = [place / name for name in NAMES if (place / name).is_file() and _has_requirements(place / name)]
    if not found:
        near = [*place.glob("*requirements*.txt"), *place.glob("requirements/*.txt"), *place.glob("*env*.y*ml")]
        if near:
            names = ", ".join(sorted(str(path.relative_to(place)) for path in near))
            console.note(f"no file has a usual name, so the imports are read. To take {names} instead, name that file.")
        return place
    others = [path.name for path in found[1:] if path not in (_manifest(found[0]), place / "setup.cfg")]
    console.say(f"Reading {found[0]}." + (f" To take {', '.join(others)} instead, name that file." if others else ""))
    return found[0]


def _has_requirements(path: Path) -> bool:
    """Many a pyproject.toml only has settings for tools."""
    if path.name == "setup.cfg":
        from . import setup_cfg

        return setup_cfg.has_requirements(path)
    if path.name != "pyproject.toml":
        return True
    _text(path)
    document = toml_file.read(path)
    tools = document["tool"]
    return bool(document["project"] or tools["poetry"] or tools["pixi"] or tools["uv"]["workspace"])


def _manifest(lock: Path) -> Path | None:
    beside = (lock.with_name(name) for name in MANIFESTS.get(lock.name, ()))
    found = next(filter(Path.is_file, beside), None)
    if found and (lock.name, found.name) == ("pixi.lock", "pyproject.toml") and "tool.pixi" not in _text(found):
        return None
    return found if found and _has_requirements(found) else None


def _text(path: Path) -> str:
    text = textfile.read(path, FIX, LOCK_LIMIT)
    if path.name != "setup.py":
        _refuse_other_kinds(path, text, OTHER_KINDS)
    return text


def _refuse_other_kinds(path: Path, text: str, kinds: Iterable[tuple[str, str, str]]) -> None:
    for start, kind, fix in kinds:
        if re.match(start, text) or (path.suffix in SCRIPTS and kind == "a script"):
            raise InputError(f"{path} is {kind}. It is not a kind of file that is read.", fix)


def read(place: Path, options: ReadOptions) -> Project:
    path = find(place)
    is_code = path.is_dir() or finding.is_script(path) or finding.is_notebook(path)
    project = _read_code(path, options) if is_code else _read_file(path, options)
    if project.indexes.owner == "pip" and project.pypi and not project.is_locked:
        pip_lines.add_users_constraints(project)
    _add_python_version(project)
    return project


def _read_code(path: Path, options: ReadOptions) -> Project:
    from . import from_code, script

    project = Project(path / THE_CODE if path.is_dir() else path, options)
    _refuse(project, "extras", "groups", "environment")
    if path.is_file():
        project.files.add(path)
        with path.open(encoding="utf-8-sig", errors="replace") as stream:
            _refuse_other_kinds(path, stream.read(1000), OTHER_KINDS[:2])
    if not finding.is_script(path) or not script.read_header(project):
        from_code.read(project, path)
    return project


def _read_file(path: Path, options: ReadOptions) -> Project:
    text, manifest = _text(path), _manifest(path)
    project = Project(manifest or path, options)
    project.files |= {path, project.path}
    if path.name == "pdm.lock" or (path.name == "poetry.lock" and not manifest):
        raise InputError(f"{path.name} is not read alone.", "Give pyproject.toml.")
    if manifest or path.suffix == ".toml" or path.name in ("uv.lock", "Pipfile"):
        _read_toml(project, path if manifest else None)
    elif path.name == "Pipfile.lock":
        from . import pipenv

        _refuse(project, "extras", "environment")
        pipenv.read_lock_alone(project)
    elif path.name in ("setup.py", "setup.cfg"):
        _refuse(project, "groups", "environment")
        if any(path.with_name(name).exists() for name in ("setup.py", "pyproject.toml")):
            pyproject.add_folder(project)
        else:
            from . import setup_cfg

            setup_cfg.read(project)
    else:
        _read_by_content(project, text)
    if not (project.conda or project.pypi or project.uv_inputs):
        raise InputError(f"{path} asks for no package.", "Give the file that lists what the project needs.")
    return project


def _read_by_content(project: Project, text: str) -> None:
    if re.search(r"(?m)^\[[\[\w.-]+\]+\s*$", text):
        return _read_toml(project, None)
    if re.search(r"(?m)^version: \d", text) and re.search(r"(?m)^packages?:", text):
        _refuse(project, "extras", "groups")
        project.indexes.owner = "other"
        return conda_locks.read_lock_alone(project)
    _refuse(project, "extras", "groups", "environment")
    if project.path.suffix in (".yml", ".yaml") or re.search(r"(?m)^dependencies\s*:", text):
        environment_yml.read(project)
    elif re.search(rf"(?m)^@EXPLICIT|{conda_locks.EXPORTED}", text):
        conda_locks.read_list(project)
    else:
        pip_lines.Reader(project).read_file(project.path)


def _refuse(project: Project, *choices: str) -> None:
    for name in choices:
        if getattr(project.options, name):
            word = name.removesuffix("s")
            raise InputError(f"{project.path.name} has no {word}s.", f"Leave --{word} out.")


def _lock(project: Project, name: str, named: Path | None) -> Path | None:
    """The lock that was named, or else the one beside the file, unless an option asks to choose anew."""
    path = project.path.with_name(name)
    if not named and (project.options.chooses_anew or not path.is_file()):
        return None
    _text(path)
    project.files.add(path)
    return path


def _owner(document: Value, named_lock: Path | None) -> str:
    from . import uv_project

    tools, has_poetry_lock = document["tool"], document.path.with_name("poetry.lock").exists()
    if named_lock:
        return named_lock.stem.lower()
    if document["lock-version"]:
        return "pylock"
    if isinstance(document["package"].value, list):
        return "uv.lock"
    if document.path.name == "Pipfile" or document["packages"].is_table:
        return "pipfile"
    if document["workspace"] or document["project"]["channels"] or tools["pixi"]:
        return "pixi"
    lists_packages = tools["poetry"].table().keys() & {"dependencies", "dev-dependencies", "group", "source"}
    if lists_packages or has_poetry_lock or (tools["poetry"] and not document["project"]):
        return "poetry"
    return "uv" if uv_project.is_uvs(document) else "none"


def _read_toml(project: Project, named_lock: Path | None) -> None:
    """Each reader is imported only when it is needed, as some are slow."""
    document = toml_file.read(project.path)
    owner = _owner(document, named_lock)
    if owner != "pixi":
        _refuse(project, "environment")
    if owner == "pixi":
        if not document["tool"]["pixi"]:
            _refuse(project, "extras", "groups")
        pixi.read(project, document)
        if lock := _lock(project, "pixi.lock", named_lock):
            pixi_lock.follow(project, lock)
    elif owner == "poetry":
        from . import poetry, poetry_lock

        roots = poetry.read(project, document)
        if lock := _lock(project, "poetry.lock", named_lock):
            poetry_lock.follow(project, document, lock, roots)
    elif owner == "pipfile":
        from . import pipenv

        _refuse(project, "extras")
        pipenv.read(project, document, _lock(project, "Pipfile.lock", named_lock))
    elif owner == "none":
        pyproject.read(project, document)
    else:
        from . import pylock, uv_project

        if owner == "uv":
            uv_project.read(project, document, bool(named_lock) or not project.options.chooses_anew)
        else:
            (pylock.read if owner == "pylock" else uv_project.read_lock_alone)(project, document)


def _add_python_version(project: Project) -> None:
    """pyenv's and uv's file counts where the project's own names no one Python. A patch release there is a hint."""
    path = project.path.with_name(".python-version")
    pythons = (requirement.version for requirement in project.conda if requirement.name == "python")
    if not path.is_file() or any(version and not re.search("[<>~]", version) for version in pythons):
        return
    lines = (
        (number, text.partition("#")[0].strip()) for number, text in enumerate(textfile.read(path, FIX).split("\n"), 1)
    )
    number, text = next(((number, text) for number, text in lines if text), (1, ""))
    series = re.match(r"(?:c?python[@-]?)?(3\.\d+)", text)
    if series or re.match(r"[<>=~!]", text):  # any other text is the name of one of pyenv's environments
        conda_lines.add_python(project, series[1] if series else text, Line(path, number, text))
