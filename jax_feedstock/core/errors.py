"""Failures that the user can act on. Each has a cause, a next step and an exit code."""

import errno
import sys
from collections.abc import Iterable

FULL_DISK = (errno.ENOSPC, errno.EDQUOT)


class FeedstockError(Exception):
    exit_code = 1

    def __init__(self, cause: str, fix: str) -> None:
        super().__init__(f"{cause}\n{fix}")
        self.cause = cause
        self.fix = fix


class InputError(FeedstockError):
    """An option, a file or a wheel that the user gave is wrong."""

    exit_code = 2


class NetworkError(FeedstockError):
    """A package index or a channel did not give what was asked."""

    exit_code = 3


class ForbiddenError(NetworkError):
    """The index will not give this. A mirror may block single projects, for their licence."""


class LoginPageError(NetworkError):
    """A web page came in place of an index."""


class ToolError(FeedstockError):
    """conda-build or another program failed."""

    exit_code = 4


class AuditError(FeedstockError):
    """Packages break one of the channel's promises."""

    exit_code = 5


def unknown(kind: str, given: str, valid: Iterable[str]) -> InputError:
    return InputError(f"unknown {kind} {given!r}.", f"Choose from: {', '.join(valid)}.")


def disk_fault(message: str) -> int | None:
    """The errno of a full disk, or of a folder that cannot be written. rattler and uv give those only as text."""
    if sys.platform == "win32":
        codes = {112: errno.ENOSPC, 39: errno.ENOSPC, 19: errno.EROFS, 5: errno.EACCES}
    else:
        codes = {number: number for number in (*FULL_DISK, errno.EROFS, errno.EACCES)}
    return next((number for code, number in codes.items() if f"(os error {code})" in message), None)
