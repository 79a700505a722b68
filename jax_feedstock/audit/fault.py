"""What the audit reports."""

from dataclasses import dataclass
from enum import Enum


class Check(str, Enum):
    ARCHIVE = "archive"
    INDEX = "index"
    LICENCE = "licence"
    WHEEL = "wheel"
    CODE = "code"
    MACHINE = "machine"
    SYSTEM = "system"
    LIBSTDCXX = "libstdcxx"
    PROVIDER = "provider"
    RPATH = "rpath"
    PAGES = "pages"
    STACK = "stack"
    CLOBBER = "clobber"


@dataclass(frozen=True)
class Fault:
    check: Check
    subject: str
    cause: str

    def __str__(self) -> str:
        return f"[{self.check.value}] {self.subject}: {self.cause}"
