"""What jax-doctor reports."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Fault:
    code: str
    cause: str
    fix: str


def dotted(numbers: tuple[int, ...] | list[int]) -> str:
    return ".".join(map(str, numbers))
