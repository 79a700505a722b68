"""Install jax-doctor into $PREFIX, with its tables: `install_doctor.py SOURCES ACCELERATORS DEPENDENCIES`."""

import json
import os
import shutil
import sys
from pathlib import Path
from typing import Any

from packaging.specifiers import SpecifierSet
from ruamel.yaml import YAML

RECIPE = Path(__file__).parents[1]


def build(name: str, entry: dict[str, Any]) -> dict[str, Any]:
    plugin, serves = entry["plugin"], entry["serves"]
    driver = plugin["driver"].split()[0]
    best = max(entry["tiers"].values(), key=lambda tier: int(tier["rank"]))
    return {
        "name": name,
        "kernels": plugin["kernels"],
        "pjrt": plugin["pjrt"],
        "cuda": int(serves["cuda"]),
        "oldest_driver": int(serves["driver"]),
        "oldest_gpu": serves["gpu"],
        "first_jaxlib": serves["jaxlib"],
        "newest_gcc": int(serves["gcc"]),
        "default_from": next((spec for spec in best["needs"] if spec.split()[0] == driver), plugin["driver"]),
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


def main(sources: str, accelerators: str, dependencies: str) -> None:
    target = Path(os.environ["PREFIX"]) / "site-packages" / "jax_doctor"
    target.mkdir(parents=True)
    for path in (RECIPE / sources / "jax_doctor").glob("*.py"):
        if path.stem.isidentifier():  # not an editor's `cli (copy).py`
            shutil.copyfile(path, target / path.name)
    plugins = target.with_name("jax_plugins")
    plugins.mkdir()
    shutil.copyfile(RECIPE / sources / "jax_plugins" / "conda_cpu_notice.py", plugins / "conda_cpu_notice.py")
    backends, needs = (YAML(typ="base").load(RECIPE / name) for name in (accelerators, dependencies))
    facts = {
        "builds": [build(name, entry) for name, entry in backends.items() if "serves" in entry],
        "providers": [provider(entry) for entries in needs.values() for entry in entries if is_current(entry)],
    }
    (target / "facts.json").write_text(json.dumps(facts, indent=1) + "\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
