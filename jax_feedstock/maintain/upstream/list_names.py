"""Run in a release's own environment: import all of JAX, and write what it has to a JSON file.

The oldest releases run on Python 3.7.
"""

from __future__ import annotations

import contextlib
import importlib
import inspect
import json
import re
import sys
import traceback
import warnings
from collections.abc import Iterable, Iterator
from pathlib import Path
from types import FunctionType, ModuleType, SimpleNamespace
from typing import Any

PACKAGES = ("jax", "jaxlib")
# These are listed and not imported: tests, programs, generated bindings, and what needs a GPU.
UNREAD = re.compile(
    r".*\.(internal_test_util|tests|examples)\.|.*(_test|\.__main__)$"
    r"|jaxlib\.(mlir|cuda|rocm|mosaic|triton)\.|jax\.extend\.mlir\.|jax\.experimental\.(mosaic|pallas\.ops)\."
)
BY_KEYWORD = (inspect.Parameter.POSITIONAL_OR_KEYWORD, inspect.Parameter.KEYWORD_ONLY)
MISSING = object()


def is_jaxs(module: object) -> bool:
    return isinstance(module, str) and module.partition(".")[0] in PACKAGES


def module_names(package: str) -> Iterator[str]:
    """By their files, since some folders have no `__init__.py`."""
    folder = Path(importlib.import_module(package).__path__[0])
    for path in folder.rglob("*"):
        if path.suffix in (".py", ".so", ".pyd") and not re.match(r"lib.*\.so", path.name):
            parts = [package, *path.relative_to(folder).parent.parts, path.name.partition(".")[0]]
            if all(part.isidentifier() for part in parts):
                yield from (".".join(parts[:end]) for end in range(1, len(parts) + 1) if parts[end - 1] != "__init__")


def imported(name: str) -> ModuleType:
    """Importing the module `jax.config` would replace the object of that name, so the object is put back."""
    package, _, last = name.rpartition(".")
    holder = vars(importlib.import_module(package)) if package else {}
    before = holder.get(last, MISSING)
    try:
        return importlib.import_module(name)
    finally:
        if before is not MISSING:
            holder[last] = before


def is_tombstone(failure: BaseException) -> bool:
    """A module that is kept only to say that it is gone raises by itself, with no other error behind that."""
    last = traceback.extract_tb(failure.__traceback__)[-1]
    is_deliberate = last.name == "<module>" and (last.line or "").startswith("raise ")
    return is_deliberate and isinstance(failure, ImportError) and not failure.__context__


def attribute(holder: object, name: str) -> Any:
    try:
        return getattr(holder, name)
    except Exception:
        return MISSING


def attributes(holder: object, more: Iterable[str] = ()) -> dict[str, Any]:
    names = (name for name in {*dir(holder), *more} if name.isidentifier() and not name.startswith("__"))
    found = {name: attribute(holder, name) for name in names}
    return {name: value for name, value in found.items() if value is not MISSING}


def hidden_names(module: ModuleType, everywhere: set[str]) -> set[str]:
    """What a module's `__getattr__` may give."""
    hook = vars(module).get("__getattr__")
    if not hook:
        return set()
    words = set(re.findall(r"\w+", Path(module.__file__ or "").read_text(encoding="utf-8")))
    words.update(vars(module).get("_deprecations", ()))
    return words if hook.__module__ == "jax._src.deprecations" else words | everywhere


def reads_keywords(wrapper: FunctionType) -> bool:
    code = wrapper.__code__
    return code.co_name != "reraise_with_filtered_traceback" and bool({"pop", "get", "warn"} & set(code.co_names))


def keywords(function: Any) -> list[str] | None:
    """None if it may take any. A decorator is looked through, unless it reads the keywords itself."""
    found: set[str] = set()
    while True:
        with contextlib.suppress(TypeError, ValueError):  # compiled code has no signature
            parameters = inspect.signature(function, follow_wrapped=False).parameters.values()
            found.update(parameter.name for parameter in parameters if parameter.kind in BY_KEYWORD)
            if not any(parameter.kind == parameter.VAR_KEYWORD for parameter in parameters):
                return sorted(found) if found or inspect.isfunction(function) else None
        if inspect.isfunction(function) and reads_keywords(function):
            return None
        function = attribute(function, "__wrapped__")
        if function is MISSING:
            return None


def describe(value: Any, is_public: bool, holders: dict[str, Any], everywhere: set[str]) -> dict[str, Any]:
    """The members of a public class or namespace go into `holders`."""
    if isinstance(value, ModuleType):
        name = value.__name__
        return {"module": name} if is_jaxs(name) else {"foreign": True}
    home = attribute(value, "__module__")
    found: dict[str, Any] = {}
    if isinstance(home, str) and not is_jaxs(home):
        found["foreign"] = True
    if not is_public:
        return found
    if callable(value) and is_jaxs(home):
        found["keywords"] = keywords(value)
    is_class = isinstance(value, type) and is_jaxs(home)
    is_holder = is_class or isinstance(value, SimpleNamespace) or value is sys.modules["jax"].config
    if is_holder and attribute(value, "no_such_name") is MISSING:
        found["holder"] = key = str(id(value))
        hidden = everywhere if not is_class and hasattr(type(value), "__getattr__") else set()
        holders[key] = {"members": sorted(attributes(value, {*dir(type(value)), *hidden}))}
    return found


def listing() -> dict[str, Any]:
    modules: dict[str, ModuleType | None] = {}
    failures, tombstones = {}, []
    names = {name for package in PACKAGES for name in module_names(package)}
    # Public ones first, as some private modules import each other in a circle that only works from there.
    for name in sorted(names, key=lambda name: ("._" in name, name)):
        if name.rpartition(".")[0] in tombstones:
            tombstones.append(name)
            continue
        try:
            modules[name] = None if UNREAD.match(name) else imported(name)
        except (Exception, SystemExit) as failure:
            failures[name] = repr(failure)[:200]
            if is_tombstone(failure):
                tombstones.append(name)
            else:
                modules[name] = None
    for name, loaded in list(sys.modules.items()):  # compiled modules make others, which have no file
        if is_jaxs(name) and name not in modules and isinstance(loaded, ModuleType):
            modules[name] = None if UNREAD.match(name) else loaded
    everywhere = {name for module in modules.values() if module for name in dir(module)}
    holders: dict[str, Any] = {}
    described: dict[str, Any] = dict.fromkeys(modules)
    for name, module in modules.items():
        if module and attribute(module, "no_such_name") is MISSING:
            found = attributes(module, hidden_names(module, everywhere))
            is_public = "._src" not in name
            described[name] = {key: describe(value, is_public, holders, everywhere) for key, value in found.items()}
    options = sorted(sys.modules["jax"].config.values)
    return {"modules": described, "holders": holders, "options": options, "failures": failures}


if __name__ == "__main__":
    target = Path(sys.argv.pop())
    warnings.simplefilter("ignore")
    target.write_text(json.dumps(listing()))
