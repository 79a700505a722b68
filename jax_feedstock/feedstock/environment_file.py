"""A user's environment.yml, read by conda's own parsers."""

import contextlib
import io
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from conda.env.env import from_yaml
from conda.exceptions import CondaError
from conda.models.match_spec import MatchSpec

from ..support import yamlfile
from ..support.errors import InputError

FIX = "Mend it: `conda env create --file` must be able to read it."


@dataclass(frozen=True)
class Need:
    name: str
    spec: str  # as any solver reads it
    text: str  # as the file has it
    channel: str | None

    def allows(self, version: str) -> bool:
        bounds = MatchSpec(self.spec).version
        return bounds is None or bool(bounds.match(version))


@dataclass(frozen=True)
class EnvironmentFile:
    path: Path
    channels: tuple[str, ...]
    needs: tuple[Need, ...]
    pip: tuple[str, ...]

    @property
    def needs_with_jax(self) -> list[Need]:
        return [
            *self.needs,
            *([] if any(need.name == "jax" for need in self.needs) else [Need("jax", "jax", "jax", None)]),
        ]

    @property
    def sources(self) -> list[str]:
        """Its channels, but for Anaconda's own, and for a folder that `build` has yet to make."""
        kept = [name for name in self.channels if name not in ("defaults", "nodefaults") and not _is_unbuilt(name)]
        return list(dict.fromkeys([*kept, "conda-forge"]))

    def require_unprefixed(self, names: Collection[str]) -> None:
        for need in self.needs:
            if need.name in names and need.channel == "conda-forge":
                raise InputError(f"`{need.text}` asks for conda-forge's own build.", "Remove `conda-forge::` from it.")


def _is_unbuilt(channel: str) -> bool:
    folder = Path(unquote(channel.removeprefix("file://"))).expanduser()
    return channel.startswith(("file:", "/", ".", "~")) and not (folder / "noarch").is_dir()


def read(path: Path) -> EnvironmentFile:
    document = yamlfile.read(path, FIX)  # conda's own errors have no line
    if "dependencies" not in (entries := document.mapping()):
        raise document.fault("'dependencies' is missing")
    needs = tuple(_need(item) for item in entries["dependencies"].items() if not item.is_mapping)
    try:
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            environment = from_yaml(path.read_bytes().decode("utf-8-sig"))
    except (CondaError, ValueError, TypeError) as failure:
        raise document.fault(f"conda cannot read it: {str(failure).strip().splitlines()[0]}") from None
    pip = environment.dependencies.get("pip") or ()
    return EnvironmentFile(path, tuple(map(str, environment.channels)), needs, tuple(map(str, pip)))


def _need(item: yamlfile.Value) -> Need:
    try:
        spec = MatchSpec(item.text())
    except (CondaError, ValueError):
        raise item.fault(f"{item.text()!r} is not a conda spec") from None
    channel = spec.get_exact_value("channel")
    return Need(spec.name, str(spec) if channel else spec.conda_build_form(), item.text(), channel and channel.name)
