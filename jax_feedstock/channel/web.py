"""Read a channel over HTTP. A user name and password may stand in its address, and are never shown."""

import os
import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from urllib.parse import quote

import httpx

from ..support import console, storage
from ..support.errors import InputError, NetworkError
from .stores import Stored

ABSENT = (403, 404)  # a bucket that may not be listed says 403


@cache
def _client() -> httpx.Client:
    bundle = os.environ.get("REQUESTS_CA_BUNDLE") or os.environ.get("SSL_CERT_FILE")  # as conda does
    return httpx.Client(verify=ssl.create_default_context(cafile=bundle), follow_redirects=True, timeout=60)


def without_secrets(url: str) -> str:
    scheme, _, rest = url.partition("://")
    host, slash, path = rest.rpartition("@")[2].partition("/")
    return f"{scheme}://{host}{slash}{path.split('/', 2)[-1] if path.startswith('t/') else path}"


@contextmanager
def _get(url: str, start: int = 0) -> Iterator[httpx.Response | None]:
    headers = {"Range": f"bytes={start}-", "Accept-Encoding": "identity"} if start else {}
    try:
        with _client().stream("GET", url, headers=headers) as reply:
            if not reply.is_success and reply.status_code not in ABSENT:
                fix = (
                    "Check the user name and password in the address."
                    if reply.status_code == 401
                    else "Run this again."
                )
                raise NetworkError(f"could not get {without_secrets(url)} (HTTP {reply.status_code}).", fix)
            yield reply if reply.is_success else None
    except (httpx.InvalidURL, httpx.UnsupportedProtocol):
        raise InputError(
            f"{without_secrets(url)} is not a valid URL.", "In a password, write [ / and ? as %5B %2F %3F."
        ) from None
    except httpx.RequestError as failure:
        cause = f"could not get {without_secrets(url)} ({type(failure).__name__})."
        raise NetworkError(cause, "Check the address and the network, and run this again.") from None


def download(url: str, path: Path, size: int | None = None) -> bool:
    """False if there is no such file. Given its size, it carries on from what an earlier try left."""
    partial = path.with_name(f".{path.name}.part")
    start = partial.stat().st_size if size and partial.exists() and partial.stat().st_size < size else 0
    with _get(url, start) as reply:
        if not reply:
            return False
        path.parent.mkdir(parents=True, exist_ok=True)
        length = reply.headers.get("Content-Length", "")
        shown = console.transfer(f"downloading {path.name}", size or (int(length) if length.isdecimal() else None))
        with shown as done, partial.open("ab" if reply.status_code == httpx.codes.PARTIAL_CONTENT else "wb") as stream:
            for chunk in reply.iter_bytes(storage.CHUNK):
                stream.write(chunk)
                done(stream.tell())
    partial.replace(path)
    return True


@dataclass(frozen=True)
class Site:
    url: str = field(repr=False)

    def __str__(self) -> str:
        return without_secrets(self.url)

    def read(self, name: str) -> Stored | None:
        with _get(f"{self.url}/{quote(name)}") as reply:
            return Stored(reply.read(), "") if reply else None

    def sizes(self) -> None:
        return None

    def fetch(self, name: str, folder: Path) -> Path | None:
        return folder / name if download(f"{self.url}/{quote(name)}", folder / name) else None
