"""A TOML file whose values know their place, so that a wrong one is reported with its line."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import tomli
from packaging.utils import canonicalize_name

from ...core import textfile
from ...core.errors import InputError
from .model import FIX, LOCK_LIMIT, Line

KINDS: dict[type, str] = {dict: "a table", list: "a list", str: "text", bool: "true or false"}


@dataclass(frozen=True)
class Value:
    path: Path
    source: str
    value: Any  # None if it is absent
    above: "Value | None" = None
    key: str = ""  # the text by which to find it

    def __bool__(self) -> bool:
        return self.value is not None

    def __getitem__(self, key: str) -> "Value":
        return Value(self.path, self.source, self._as(dict).get(key), self, key)

    def _as(self, kind: type) -> Any:
        if self and not isinstance(self.value, kind):
            raise self.line().fault(f"`{self.key}` should be {KINDS[kind]}")
        return self.value if self else kind()

    @property
    def text(self) -> str:
        return str(self._as(str))

    @property
    def is_true(self) -> bool:
        return bool(self._as(bool))

    @property
    def is_table(self) -> bool:
        return isinstance(self.value, dict)

    def table(self) -> dict[str, "Value"]:
        return {key: self[key] for key in self._as(dict)}

    def by_name(self) -> dict[str, "Value"]:
        """A table whose keys are names of packages, extras or groups, which have many spellings."""
        return {canonicalize_name(key): value for key, value in self.table().items()}

    def items(self) -> list["Value"]:
        return [Value(self.path, self.source, item, self, _mark(item)) for item in self._as(list)]

    def one_or_more(self) -> list["Value"]:
        return self.items() if isinstance(self.value, list) or not self else [self]

    def texts(self) -> tuple[str, ...]:
        return tuple(item.text for item in self.items())

    def with_key(self, key: str) -> "Value":
        """Many a table may be written as its main value alone."""
        return self if self.is_table else Value(self.path, self.source, {key: self.value}, self.above, self.key)

    def require_keys(self, known: Collection[str]) -> None:
        for key, value in self.table().items():
            if key not in known:
                cause = f"the key `{key}` is not known, and may change what is installed"
                raise value.line().fault(cause, f"Remove it. These are known: {', '.join(known)}.")

    @cached_property
    def _offset(self) -> int:
        """tomli keeps no positions, so this is the first place after its parent's where its key stands."""
        start = self.above._offset if self.above else 0
        if not self or not self.key:
            return start
        pattern = re.compile(rf"(?m)^[^#\n]*?(?<![\w-])({re.escape(self.key)})(?![\w-])")
        found = pattern.search(self.source, self.source.rfind("\n", 0, start) + 1)
        return max(start, found.start(1)) if found else start

    def line(self, text: str | None = None) -> Line:
        number = self.source.count("\n", 0, self._offset) + 1
        if text is None:
            text = self.source[self.source.rfind("\n", 0, self._offset) + 1 :].partition("\n")[0]
        return Line(self.path, number, text.strip())

    @cached_property
    def _name_lines(self) -> dict[str, int]:
        lines = enumerate(self.source.split("\n"), 1)
        return {text[8:-1]: number for number, text in lines if text.startswith('name = "')}

    def locked_line(self, name: str, version: str) -> Line:
        """Of a package in a lock, which is too long to search for each."""
        return Line(self.path, self._name_lines.get(name, 1), f"{name}=={version}" if version else name)


def _mark(item: Any) -> str:
    if isinstance(item, dict) and isinstance(item.get("name"), str):
        return f'name = "{item["name"]}"'
    return item if isinstance(item, str) else ""


def read(path: Path) -> Value:
    return parse(path, textfile.read(path, FIX, LOCK_LIMIT))


def parse(path: Path, source: str) -> Value:
    try:
        return Value(path, source, tomli.loads(source))
    except tomli.TOMLDecodeError as failure:
        raise InputError(f"{path}, line {failure.lineno}: {failure.msg}.", FIX) from None
    except RecursionError:
        raise InputError(f"{path}, line 1: the TOML is nested too deeply.", FIX) from None
