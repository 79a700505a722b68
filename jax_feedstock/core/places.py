"""Where the tool, its programs, the feedstock that it works on and the cache are."""

import json
import os
import sys
from pathlib import Path

from .errors import ToolError

PACKAGE = Path(__file__).resolve().parents[1]
BUNDLED = PACKAGE / "bundled"  # only an installed tool has it
# Set as the tool restarts in a tool environment: JSON that tells what the user's own process had.
BEFORE_RESTART = "JAX_FEEDSTOCK_BEFORE_RESTART"


def feedstock_root() -> Path:
    """The folder with the recipe: the tool's checkout, the current folder, or an installed tool's own copy."""
    if not BUNDLED.is_dir():
        return PACKAGE.parent
    here = Path.cwd()
    if (here / "recipe" / "accelerators.yaml").is_file() and (here / "environment.yml").is_file():
        return here
    return BUNDLED


def cache() -> Path:
    """The folder for downloads, tools and work in progress. Deleting it loses nothing but time."""
    caches = os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME")
    usual = Path(caches or Path.home() / ".cache") / "jax-feedstock"
    return Path(os.environ.get("JAX_FEEDSTOCK_CACHE") or usual).expanduser().absolute()


def program(name: str) -> str:
    """A program that was installed with this tool, such as uv or patchelf. PATH may lack it, or have another."""
    import shutil
    import sysconfig

    folders = [sysconfig.get_path("scripts")]
    if sys.prefix == sys.base_prefix and BUNDLED.is_dir():
        users = sysconfig.get_path("scripts", sysconfig.get_preferred_scheme("user"))  # of `pip install --user`
        folders.insert(0 if PACKAGE.is_relative_to(Path(users).resolve().parent) else 1, users)
    # Given a whole path, Windows does not look in the current folder first.
    ending = ".exe" if sys.platform == "win32" else ""
    found = next(filter(None, (shutil.which(str(Path(folder, name + ending))) for folder in folders)), None)
    if not found:
        raise ToolError(f"{name} is not in {folders[0]}.", "Install jax-feedstock again, with its dependencies.")
    return found


def users_environment() -> dict[str, str]:
    """The variables as the user set them, with nothing of a tool environment."""
    variables = dict(os.environ)
    if BEFORE_RESTART not in variables:
        return variables
    before = json.loads(variables.pop(BEFORE_RESTART))
    for name, (ours, users) in before["variables"].items():
        if variables.get(name) != ours:
            continue  # it was set on purpose since
        if users is None:
            del variables[name]
        else:
            variables[name] = users
    if "PATH" in variables:
        folders = variables["PATH"].split(os.pathsep)
        variables["PATH"] = os.pathsep.join(folder for folder in folders if folder != before["programs"])
    return variables


def users_prefix() -> Path:
    """`sys.prefix` of the Python that the user started."""
    return Path(json.loads(os.environ.get(BEFORE_RESTART, "{}")).get("prefix", sys.prefix))
