"""PyPI's part as wheels. One that has to be built serves another machine only if it is plain Python."""

import shutil
import subprocess
import tempfile
from pathlib import Path

from packaging.utils import parse_wheel_filename

from ...core import console, places, storage
from ...core.address import Address, redact
from ...core.channel import Record, web
from ...core.errors import InputError, NetworkError, ToolError
from ...core.model.release import TIMELESS
from .. import pins, pythons
from ..choice.choice import Choice
from ..choice.query import Query
from ..pins import Pin

FIX = "Build it on the target with `pip wheel` and name that file in its place, or take it from conda-forge."


def of(choice: Choice, query: Query) -> list[Record]:
    return [_listed(pin.wheel, query) if pin.wheel else _built(pin, choice, query) for pin in choice.pins]


def _record(url: str, file: str, size: int, sha256: str) -> Record:
    name, version, *_ = parse_wheel_filename(file)
    return {
        "name": name,
        "version": str(version),
        "subdir": "wheels",
        "fn": file,
        "url": url,
        "size": size,
        "sha256": sha256,
    }


def _kept(made: Path) -> Record:
    sha256 = storage.sha256(made)
    path = places.cache() / "built-wheels" / sha256 / made.name
    path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(made, path)
    return _record(path.as_uri(), path.name, path.stat().st_size, sha256)


def _listed(wheel: pins.File, query: Query) -> Record:
    url, file, hashes = query.uv.with_login(pins.url_of(wheel)), pins.name_of(wheel), wheel.get("hashes", {})
    if "sha256" in hashes:
        return _record(url, file, wheel.get("size", 0), hashes["sha256"])
    with tempfile.TemporaryDirectory() as folder:  # a bundle lists each file by its sha256
        path = Address(url).path or Path(folder, file)
        if not path.exists() and not web.download(url, path):
            raise NetworkError(f"there is no {Address(url)}.", "Have the lock's tool write it again.")
        if hashes and not pins.matches(path, [f"{kind}:{digest}" for kind, digest in hashes.items()]):
            raise InputError(f"{file} has another hash than the lock gives.", "If the lock was edited, restore it.")
        return _kept(path)


def _built(pin: Pin, choice: Choice, query: Query) -> Record:
    """With the target's version of Python, as an old setup.py may not run on the tool's own."""
    python = pythons.environment(choice.python.ordinary.spec, query.catalog, query.offline).python
    indexes = query.uv.effective
    variables = {
        "PIP_INDEX_URL": indexes.default,
        "PIP_EXTRA_INDEX_URL": " ".join(indexes.extra) if indexes.owner == "pip" else "",
        "PIP_FIND_LINKS": " ".join(indexes.links),
        "PIP_NO_INDEX": "1" if indexes.no_index else "",
        "SOURCE_DATE_EPOCH": str(int(TIMELESS.timestamp())),
    }
    vcs, mark, address = pin.address.partition("+") if "vcs" in pin.entry else ("", "", pin.address)
    with tempfile.TemporaryDirectory() as folder, console.step(f"Build a wheel of {pin.name}"):
        variables["JAX_FEEDSTOCK_WANTED"] = f"{pin.name} @ {vcs}{mark}{query.uv.with_login(address)}"
        Path(folder, "wanted").write_text("${JAX_FEEDSTOCK_WANTED}")  # so that no password is in a file or a command
        options = ["--no-deps", "--no-cache-dir", f"--wheel-dir={folder}", f"--requirement={folder}/wanted"]
        done = subprocess.run(
            [str(python), "-I", "-m", "pip", "wheel", *options],
            stdin=subprocess.DEVNULL,
            env=places.users_environment() | {name: value for name, value in variables.items() if value},
            capture_output=True,
            errors="replace",
        )
        if done.returncode:
            tail = "".join(f"\n  | {line}" for line in redact(done.stderr).strip().splitlines()[-15:])
            raise ToolError(f"{pin.name} has no wheel, and does not build:{tail}", FIX)
        (made,) = Path(folder).glob("*.whl")
        if not made.name.endswith("-none-any.whl"):
            raise InputError(f"{pin.name} has no wheel, and one that is compiled here may not run on the target.", FIX)
        return _kept(made)
