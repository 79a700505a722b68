"""Which project of PyPI provides a module. Only known_packages.txt says so: a guessed name may be a stranger's."""

from functools import cache
from pathlib import Path


def project_of(module: str) -> str | None:
    """The project that provides the longest known prefix of a dotted name: `orbax.checkpoint.args`, `sklearn`."""
    projects = _projects()
    while module and module not in projects:
        module = module.rpartition(".")[0]
    return projects.get(module)


@cache
def _projects() -> dict[str, str]:
    projects = {}
    for line in Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            project, *modules = line.split()
            for module in modules or [project.replace("-", "_")]:
                projects[module] = project
    return projects
