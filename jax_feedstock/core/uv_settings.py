"""What `uv.toml`, `[tool.uv]` and uv's variables say of indexes. uv applies them; this tells what is left to add."""

import os
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from .errors import InputError


@dataclass(repr=False)  # addresses may hold passwords
class UvSettings:
    default: str = ""
    extra: list[str] = field(default_factory=list)
    links: list[str] = field(default_factory=list)
    no_index: bool = False
    strategy: str = ""
    has_date: bool = False  # before which packages must have come out
    overridden: list[str] = field(default_factory=list)  # requirements that replace or remove the packages' own


def config_files(folder: Path | None) -> list[Path]:
    """Every file that may count for a project in `folder`. An earlier one wins."""
    if os.environ.get("UV_CONFIG_FILE"):
        return [Path(os.environ["UV_CONFIG_FILE"])]
    parents = [folder, *folder.parents] if folder else []
    shared = (os.environ.get("XDG_CONFIG_DIRS") or "/etc/xdg").split(os.pathsep)
    homes = [os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config", *shared, "/etc"]
    if sys.platform == "win32":
        homes = [os.environ[name] for name in ("APPDATA", "PROGRAMDATA") if name in os.environ]
    return [
        *(parent / name for parent in parents for name in ("uv.toml", "pyproject.toml")),
        *(Path(home, "uv/uv.toml") for home in homes),
    ]


def _table(path: Path) -> dict[str, Any]:
    import tomli  # `create` lists the files before it imports anything slow

    try:
        document = tomli.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError):  # uv names a file that it cannot read
        return {}
    return dict(document.get("tool", {}).get("uv", {})) if path.name == "pyproject.toml" else document


def _merge(settings: UvSettings, table: dict[str, Any]) -> None:
    indexes = table.get("index", [])
    defaults = [index["url"] for index in indexes if index.get("default")]
    settings.default = settings.default or next(iter(defaults), table.get("index-url", ""))
    settings.extra += [index["url"] for index in indexes if not index.get("default") and not index.get("explicit")]
    settings.extra += table.get("extra-index-url", [])
    settings.links += table.get("find-links", [])
    settings.no_index |= bool(table.get("no-index"))
    settings.strategy = settings.strategy or table.get("index-strategy", "")
    settings.has_date |= bool(table.get("exclude-newer") or table.get("exclude-newer-package"))
    overridden = [*table.get("override-dependencies", []), *table.get("exclude-dependencies", [])]
    settings.overridden += [entry for entry in overridden if isinstance(entry, str)]


def _address(entry: str) -> str:
    """A variable may give an index as NAME=ADDRESS."""
    name, _, address = entry.partition("=")
    return address if address and "/" not in name else entry


def read(folder: Path | None) -> UvSettings:
    variables = os.environ
    settings = UvSettings(
        default=_address(variables.get("UV_DEFAULT_INDEX") or variables.get("UV_INDEX_URL", "")),
        extra=list(map(_address, f"{variables.get('UV_INDEX', '')} {variables.get('UV_EXTRA_INDEX_URL', '')}".split())),
        links=variables.get("UV_FIND_LINKS", "").replace(",", " ").split(),
        strategy=variables.get("UV_INDEX_STRATEGY", ""),
        has_date=bool(variables.get("UV_EXCLUDE_NEWER")),
    )
    for path in [] if variables.get("UV_NO_CONFIG") else config_files(folder):
        try:
            table = _table(path)
            _merge(settings, table.get("pip", {}))
            _merge(settings, table)
        except (AttributeError, KeyError, TypeError, ValueError):
            raise InputError(f"uv's settings in {path} are not valid.", "Run `uv lock --dry-run` to see why.") from None
    return settings
