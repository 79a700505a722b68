"""Conda environments of tools, each made once in the cache.

This module runs on a bare Python, and before every command in a clone. So slow imports wait until they are needed.
"""

import hashlib
import json
import os
import re
import shutil
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ..core import console, locks
from ..core.errors import InputError
from ..core.places import BEFORE_RESTART, cache, feedstock_root, users_environment

CLIENTS = ("micromamba", "mamba", "conda")
TIERS = ("user", "tools")  # as environment.yml marks them
READERS = ("filelock>=3.20", "packaging>=24", "ruamel.yaml>=0.18,<0.20", "ruamel.yaml.clib>=0.2.12")
RATTLER = "py-rattler==0.26.*"  # its API changes between minor versions


def read_specs(environment_file: Path, tier: str = TIERS[-1]) -> list[str]:
    """The `dependencies` list, to the end of the tier. No YAML library exists yet when this runs."""
    _, _, dependencies = environment_file.read_text(encoding="utf-8-sig").partition("\ndependencies:")
    for later in TIERS[TIERS.index(tier) + 1 :]:
        dependencies = dependencies.partition(f"# tier: {later}")[0]
    specs = re.findall(r"^\s*-\s+([^#\n]*[^#\s])", dependencies, flags=re.MULTILINE)
    if not specs:
        raise InputError(f"{environment_file} lists no dependencies.", "Restore it from git.")
    return specs


def _prefix(name: str, specs: Sequence[str]) -> Path:
    digest = hashlib.sha256("\n".join(specs).encode()).hexdigest()[:8]
    return cache() / "envs" / f"{name}-{digest}"


def has_tools() -> bool:
    return (_prefix("tools", read_specs(feedstock_root() / "environment.yml")) / ".complete").exists()


def borrow_readers() -> bool:
    """Let this Python read the recipe's data, in place of the minute that the tools take. False if it has no pip."""
    import subprocess

    folder = _prefix("readers", [*READERS, sys.version])
    with locks.exclusive(Path(f"{folder}.lock"), "the recipe's readers"):
        if not (folder / ".complete").exists():
            pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-compile", "--only-binary=:all:"]
            if subprocess.run([*pip, "--upgrade", "--target", folder, *READERS], capture_output=True).returncode:
                return False
            (folder / ".complete").touch()
    sys.path.insert(0, str(folder))
    return True


def ensure(name: str, specs: Sequence[str], offline: bool = False) -> Path:
    prefix = _prefix(name, specs)
    complete = prefix / ".complete"
    if complete.exists():
        return prefix
    if offline:
        raise InputError(f"the {name} environment is not installed yet.", "Run this once without --offline.")
    with locks.exclusive(Path(f"{prefix}.lock"), f"the {name} environment"):
        if not complete.exists():
            with console.step(f"Install the {name} environment (first use only)"):
                shutil.rmtree(prefix, ignore_errors=True)
                _create(prefix, specs)
                complete.touch()
    return prefix


def _create(prefix: Path, specs: Sequence[str]) -> None:
    import tempfile

    from ..core import processes

    log, what = cache() / "logs" / f"{prefix.name}.log", "Installing the tools"
    client = next(filter(None, map(shutil.which, CLIENTS)), None)
    if client:
        command = [client, "create", "--yes", "--prefix", str(prefix), "--override-channels", "-c", "conda-forge"]
        processes.run([*command, *specs], log, what, env=conda_variables())
        return
    (cache() / "tmp").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=cache() / "tmp") as library:
        pip = [sys.executable, "-m", "pip", "install", "--only-binary=:all:", "--retries=2", "--target", library]
        processes.run([*pip, RATTLER], log, "Installing py-rattler with pip")
        script = Path(__file__).with_name("rattler_create.py")
        processes.run([sys.executable, "-I", script, library, prefix, *specs], log, what)


def conda_variables() -> dict[str, str]:
    """The user's variables, so that mirrors and proxies apply, with conda's packages kept in our cache."""
    variables = {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "PYTHONHOME")}
    bundle = variables.get("REQUESTS_CA_BUNDLE") or variables.get("SSL_CERT_FILE")
    if bundle:
        variables.setdefault("MAMBA_SSL_VERIFY", bundle)  # conda reads these; conda-forge's micromamba does not
    return variables | {
        "CONDA_PKGS_DIRS": str(cache() / "pkgs"),
        "MAMBA_ROOT_PREFIX": str(cache() / "mamba"),
        "CONDA_REGISTER_ENVS": "false",
        "PYTHONNOUSERSITE": "1",
    }


def variables(prefix: Path) -> dict[str, str]:
    """The same, with the programs of `prefix` first on PATH."""
    return conda_variables() | {"PATH": f"{prefix / 'bin'}{os.pathsep}{os.environ.get('PATH', os.defpath)}"}


def users_path() -> str:
    """PATH without the tool environment's programs."""
    return users_environment().get("PATH", os.defpath)


def _change_variables(wanted: Mapping[str, str], programs: str = "") -> None:
    """Keep a record, from which `users_environment` undoes the change."""
    before: dict[str, Any] = {"prefix": sys.prefix, "programs": None, "variables": {}}
    before |= json.loads(os.environ.get(BEFORE_RESTART, "{}"))
    users = users_environment()
    for name in (wanted.keys() | os.environ.keys()) - {"PATH"}:
        if wanted.get(name) != os.environ.get(name):
            before["variables"][name] = [wanted.get(name), users.get(name)]
    before["programs"] = programs or before["programs"]
    for name in os.environ.keys() - wanted.keys():
        del os.environ[name]
    os.environ.update({**wanted, BEFORE_RESTART: json.dumps(before)})


def avoid_white_space() -> None:
    """conda-build refuses to work under a path with white space, so there the maintainer's cache is another."""
    if not re.search(r"\s", str(cache())):
        return
    import tempfile

    substitute = Path(tempfile.gettempdir()) / f"jax-feedstock-{os.getuid()}"
    substitute.mkdir(mode=0o700, exist_ok=True)
    if re.search(r"\s", str(substitute)) or substitute.lstat().st_uid != os.getuid():
        raise InputError(f"conda-build cannot work in {cache()}.", "Set JAX_FEEDSTOCK_CACHE to a path with no spaces.")
    _change_variables({**os.environ, "JAX_FEEDSTOCK_CACHE": str(substitute)})


def enter(script_and_arguments: Sequence[str], offline: bool = False, tier: str = "tools") -> None:
    """Return if this is the Python of an environment that has the tier's tools; otherwise become it."""
    if tier == "tools":
        avoid_white_space()
    elif has_tools():
        tier = "tools"
    prefix = ensure(tier, read_specs(feedstock_root() / "environment.yml", tier), offline)
    programs = str(prefix / "bin")
    is_on_path = os.environ.get("PATH", "").startswith(programs)
    _change_variables(conda_variables() if is_on_path else variables(prefix), programs)
    if Path(sys.prefix).resolve() != prefix.resolve():
        python = str(prefix / "bin" / "python")
        # Bytecode goes into the cache, so that the tool's own folder is never written to.
        os.execv(python, [python, "-I", "-X", f"pycache_prefix={cache() / 'bytecode'}", *script_and_arguments])
