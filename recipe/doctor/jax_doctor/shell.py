"""Commands as this system's shell reads them: a POSIX one, or cmd.exe."""

import re
import shlex
import sys
from collections.abc import Iterable

IS_WINDOWS = sys.platform == "win32"


def join(words: Iterable[str]) -> str:
    if not IS_WINDOWS:
        return shlex.join(words)
    return " ".join(word if re.fullmatch(r"[\w:./\\-]+", word) else f'"{word}"' for word in words)


def export(name: str, value: str) -> str:
    return f'set "{name}={value}"' if IS_WINDOWS else f"export {name}={shlex.quote(value)}"


def unset(name: str) -> str:
    return export(name, "") if IS_WINDOWS else f"unset {name}"
