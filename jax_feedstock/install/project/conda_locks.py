"""Lists of exact conda packages: `conda list --explicit` and `--export`, conda-lock.yml and pixi.lock."""

import re
import tempfile
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

import rattler
from packaging.utils import canonicalize_name
from rattler.exceptions import ParseCondaLockError
from ruamel.yaml import YAML

from ...core import textfile
from ...core.errors import InputError, unknown
from ..pins import Hash, Pin
from . import conda_lines, pip_lines
from .model import FIX, LOCK_LIMIT, Line, Project, PypiRequirement, Role

EXPORTED = r"^[\w.-]+=[\w.!+]+=[\w.+]+\s*$"  # NAME=VERSION=BUILD


def read_list(project: Project) -> None:
    for number, whole in enumerate(textfile.read(project.path, FIX, LOCK_LIMIT).split("\n"), 1):
        text = re.sub(r"\s+#.*", "", whole).strip()
        line = Line(project.path, number, text)
        if found := re.fullmatch(r"# pip (.+)", text):  # conda-lock's
            pip_lines.add(project, pip_lines.parse(found[1], line))
        elif found := re.fullmatch(r"(.+)=(.+)=pypi_0", text):
            pip_lines.add(project, pip_lines.parse(f"{found[1]}=={found[2]}", line))
        elif "/" in text and not text.startswith("#"):
            conda_lines.add_package(project, text, line)
        elif text and not text.startswith(("#", "@EXPLICIT")):
            project.is_export = True
            conda_lines.add_spec(project, text, line)
    _require_platform(project)


def _require_platform(project: Project) -> None:
    platform = project.options.platform.name
    for requirement in project.conda:
        if requirement.record and requirement.record.subdir not in (platform, "noarch"):
            cause = f"that package is for {requirement.record.subdir}, and not for {platform}"
            raise requirement.line.fault(cause, "Name the file that this list was made from.")


def _platform(environment: rattler.Environment, project: Project) -> rattler.LockPlatform | None:
    """Of those for this machine's system, the one with the newest CUDA that its driver serves."""
    driver, wanted = rattler.Version(project.options.cuda or "0"), project.options.platform.name

    def rank(platform: rattler.LockPlatform) -> tuple[bool, rattler.Version]:
        declared = re.search(r"__cuda\W+([\d.]+)", " ".join(map(str, platform.virtual_packages)))
        cuda = rattler.Version(declared[1] if declared else "0")
        return cuda <= driver, cuda

    fitting = (platform for platform in environment.platforms() if str(platform.subdir) == wanted)
    return max(fitting, key=rank, default=None)


def read_lock(project: Project) -> dict[str, list[str]] | None:
    """Return what each of PyPI's packages needs, or None if the lock lacks this environment or platform."""
    path, text = project.path, textfile.read(project.path, FIX, LOCK_LIMIT)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "lock.yml").write_text(text, encoding="utf-8")
        try:
            lock = rattler.LockFile.from_path(Path(folder, "lock.yml"))
        except ParseCondaLockError as failure:
            cause = f"{path} cannot be read as a lock file: {failure}."
            raise InputError(cause, "Have its tool write it again.") from None
    environment = dict(lock.environments()).get(project.options.environment or "default")
    platform = _platform(environment, project) if environment else None
    if not environment or not platform:
        return None
    project.platforms = project.platforms or sorted({str(locked.subdir) for locked in environment.platforms()})
    numbers = {row.rpartition("/")[2].strip("'\" "): number for number, row in enumerate(text.split("\n"), 1)}
    for record in environment.conda_repodata_records_for_platform(platform) or ():
        conda_lines.add_package(project, record.url, Line(path, numbers.get(record.file_name, 1), ""), record)
    packages, wheels = environment.packages(platform) or [], environment.pypi_packages_for_platform(platform) or []
    if len(packages) != len(project.conda) + len(wheels):
        raise InputError(f"{path} has a conda package that is built from source.", "Take that one from a channel.")
    # rattler does not give the hash of a package from PyPI.
    document = YAML(typ="safe").load(text) if wheels else {}
    entries = document.get("packages") or document.get("package") or ()
    by_place = {str(entry.get("pypi") or entry.get("url")).removeprefix("./"): entry for entry in entries}
    for package in wheels:
        place = str(package.location)
        line = Line(path, numbers.get(place.rpartition("/")[2], 1), f"{package.name}=={package.version}")
        pip_lines.add(project, _locked(package, by_place.get(place.removeprefix("./"), {}), line))
    project.is_locked = True
    return {canonicalize_name(package.name): list(map(str, package.requires_dist)) for package in wheels}


def read_lock_alone(project: Project) -> None:
    if read_lock(project) is None:
        name = project.options.environment or "default"
        document = YAML(typ="safe").load(textfile.read(project.path, FIX, LOCK_LIMIT))
        if name not in document.get("environments", ["default"]):
            raise unknown("environment", name, document.get("environments", ["default"]))
        cause = f"{project.path} locks nothing for {project.options.platform.name}."
        raise InputError(cause, "Add that platform and lock again, or name the file that it was made from.")


def _locked(package: rattler.PypiLockedPackage, entry: Mapping[str, Any], line: Line) -> PypiRequirement:
    place, name, version = str(package.location), canonicalize_name(package.name), str(package.version or "")
    listed = entry.get("hash") or entry
    hashes = {kind: str(listed[kind]) for kind in ("sha256", "md5") if listed.get(kind)}
    requirement = PypiRequirement(line, name, f"=={version}" if version else "", role=Role.LOCKED)
    if place.startswith("git+"):
        address, _, commit = place.partition("#")
        repository, _, query = address.partition("?")
        keys = dict(parse_qsl(query))
        url = pip_lines.git_url(repository, commit, keys.get("subdirectory", ""))
        return replace(requirement, url=url, revision=keys.get("branch") or keys.get("tag") or keys.get("rev", ""))
    if "://" not in place or place.startswith("file:"):
        requirement = replace(requirement, url=pip_lines.local_url(place or ".", line))
        if not place.endswith(pip_lines.ARCHIVES):
            return replace(requirement, is_editable=bool(entry.get("editable", True)))
    elif place.startswith("direct+"):
        requirement = replace(requirement, url=place.removeprefix("direct+"))
    else:
        file = {"url": place.partition("#")[0], "hashes": hashes}
        files = {"wheels": [file]} if file["url"].endswith(".whl") else {"sdist": file}  # type: ignore[attr-defined]
        pin = Pin({"name": name, "version": version, **files})
        return replace(requirement, pin=pin, hashes=pin.hashes)
    return replace(requirement, hashes=tuple(Hash(f"{kind}:{digest}") for kind, digest in hashes.items()))
