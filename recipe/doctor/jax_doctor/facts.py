"""What the recipe's data says of CUDA. scripts/install_doctor.py writes it into facts.json."""

import json
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Build:
    """One CUDA variant of jaxlib."""

    name: str
    kernels: str  # the names of its two packages
    pjrt: str
    cuda: int
    oldest_driver: int
    oldest_gpu: tuple[int, ...]
    first_jaxlib: tuple[int, ...]
    newest_gcc: int  # that conda-forge's ptxas can be installed beside


@dataclass(frozen=True)
class Limit:
    """Versions of a package that fail on some GPUs. An empty bound is no bound."""

    package: str
    start: tuple[int, ...]
    end: tuple[int, ...]
    first_gpu: tuple[int, ...]
    end_gpu: tuple[int, ...]
    fault: str
    why: str

    def has_version(self, version: tuple[int, ...]) -> bool:
        return bool(version) and _within(version, self.start, self.end)

    def has_gpu(self, capability: tuple[int, ...]) -> bool:
        return _within(capability, self.first_gpu, self.end_gpu)


def _within(value: tuple[int, ...], start: tuple[int, ...], end: tuple[int, ...]) -> bool:
    return start <= value and (not end or value < end)


@dataclass(frozen=True)
class Provider:
    """A conda package whose libraries or other files JAX uses."""

    package: str
    libraries: list[str]
    files: list[str]
    opened: bool  # by every release


def numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", version)))


@cache
def _facts() -> Any:
    return json.loads(Path(__file__).with_name("facts.json").read_bytes())


def builds() -> dict[str, Build]:
    """By name, oldest first."""
    found = [
        Build(**entry | {key: numbers(entry[key]) for key in ("oldest_gpu", "first_jaxlib")})
        for entry in _facts()["builds"]
    ]
    return {build.name: build for build in sorted(found, key=lambda build: build.cuda)}


def limits() -> list[Limit]:
    bounds = ("from", "below", "gpus_from", "gpus_below")
    rows = ((row, [numbers(row.get(key, "")) for key in bounds]) for row in _facts()["limits"])
    return [Limit(row["conda"], a, b, c, d, row["fault"], row["why"]) for row, (a, b, c, d) in rows]


def providers() -> list[Provider]:
    return [Provider(**entry) for entry in _facts()["providers"]]


def tools() -> dict[str, str]:
    """The package of each file that is not a library."""
    return {file: provider.package for provider in providers() for file in provider.files}
