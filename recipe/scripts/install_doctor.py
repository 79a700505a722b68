"""Install jax-doctor into $PREFIX, with its tables: `install_doctor.py SOURCES ACCELERATORS DEPENDENCIES GPUS`."""

import json
import os
import sys
from pathlib import Path
from typing import Any

from packaging.specifiers import SpecifierSet
from ruamel.yaml import YAML

RECIPE = Path(__file__).parents[1]


def build(name: str, entry: dict[str, Any], limit: dict[str, str]) -> dict[str, Any]:
    plugin, serves = entry["plugin"], entry["serves"]
    return {
        "name": name,
        "kernels": plugin["kernels"],
        "pjrt": plugin["pjrt"],
        "cuda": int(serves["cuda"]),
        "oldest_driver": int(serves["driver"]),
        "oldest_gpu": limit["gpus_below"],
        "first_jaxlib": serves["jaxlib"],
        "newest_gcc": int(serves["gcc"]),
    }


def provider(entry: dict[str, Any]) -> dict[str, Any]:
    return {
        "package": entry["conda"].split()[0],
        "libraries": entry.get("libraries", []),
        "files": entry.get("files", []),
        "opened": entry.get("opened") == "true",
    }


def is_current(entry: Any) -> bool:
    """A provider of files, for today's releases."""
    has_files = isinstance(entry, dict) and ("libraries" in entry or "files" in entry)
    return has_files and "999" in SpecifierSet(entry.get("jaxlib", ""))


def files(sources: str, accelerators: str, dependencies: str, gpus: str) -> dict[str, bytes]:
    """By their paths in site-packages. `verify` compares the package with these."""
    paths = [*(RECIPE / sources).glob("jax_doctor/**/*.py"), *(RECIPE / sources).glob("jax_plugins/conda_*.py")]
    # Not an editor's `cli (copy).py`.
    found = {
        path.relative_to(RECIPE / sources).as_posix(): path.read_bytes() for path in paths if path.stem.isidentifier()
    }
    tables = (path for path in RECIPE.glob("names/*.txt") if path.stem.replace(".", "").isdecimal())
    found |= {f"jax_doctor/names/releases/{path.name}": path.read_bytes() for path in tables}
    backends, needs, limits = (YAML(typ="base").load(RECIPE / name) for name in (accelerators, dependencies, gpus))
    facts = {
        "builds": [build(name, entry, limits[name]) for name, entry in backends.items() if "serves" in entry],
        "limits": [row for name, row in limits.items() if name not in backends],
        "providers": [provider(entry) for entries in needs.values() for entry in entries if is_current(entry)],
    }
    return found | {"jax_doctor/facts.json": json.dumps(facts, indent=1).encode() + b"\n"}


def main(*arguments: str) -> None:
    for name, data in files(*arguments).items():
        path = Path(os.environ["PREFIX"], "site-packages", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


if __name__ == "__main__":
    main(*sys.argv[1:])
