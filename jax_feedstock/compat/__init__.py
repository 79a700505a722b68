"""The module paths of jax-feedstock 1.0.0, for programs that import them. Nothing else in the project uses these.

An old module is made when it is first imported. It takes the names of the modules that `MOVED` lists for it, and
the first wins. Those in this folder hold what has changed its shape.
"""

import importlib
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType

ROOT = "jax_feedstock"
MOVED = {
    "audit.binary_checks": "compat.audit audit.linking",
    "audit.policy": "compat.audit audit.linking",
    "availability": "compat.build",
    "binaries": "formats.binaries",
    "building": "build.building support.processes",
    "conda_build": "compat.build build.conda_build",
    "console": "support.console",
    "dependencies": "compat.upstream upstream.requirements",
    "elf": "compat.elf formats.elf",
    "errors": "support.errors",
    "front_page": "compat.publish publish.front_page",
    "layout": "feedstock.layout support.places",
    "ledger": "build.ledger",
    "macho": "formats.macho",
    "matrix": "compat.matrix",
    "package": "channel.package",
    "package_index": "upstream.package_index upstream.connection",
    "package_tests": "compat.build build.package_tests",
    "pinning": "compat.upstream upstream.pinning upstream.assembling",
    "platforms": "compat.platforms",
    "processes": "support.processes",
    "publishing": "compat.publish",
    "rattler_create": "support.rattler_create",
    "recipe_copy": "compat.build",
    "release": "compat.release feedstock.tables model.release",
    "repodata_patches": "channel.repodata_patches",
    "smithy": "feedstock.smithy",
    "specs": "channel.specs",
    "storage": "support.storage",
    "toolenv": "support.toolenv",
    "updating": "upstream.updating",
    "variants": "compat.matrix feedstock.variants",
    "wheel_file": "formats.wheel_file",
    "wheelhouse": "upstream.wheelhouse",
    "yamlfile": "support.yamlfile",
}


class OldPaths:
    """A finder and loader for `sys.meta_path`."""

    def find_spec(self, name: str, path: Sequence[str] | None = None, target: object = None) -> ModuleSpec | None:
        is_old = name.startswith(f"{ROOT}.") and name.removeprefix(f"{ROOT}.") in MOVED
        return ModuleSpec(name, self) if is_old else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        for source in reversed(MOVED[module.__name__.removeprefix(f"{ROOT}.")].split()):
            names = vars(importlib.import_module(f"{ROOT}.{source}"))
            vars(module).update({name: value for name, value in names.items() if not name.startswith("_")})
