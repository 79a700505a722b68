"""The Python package index that pip is configured with, read through the simple API."""

import ast
import hashlib
import json
import os
import re
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from html.parser import HTMLParser
from pathlib import Path
from typing import TypeVar
from urllib.parse import unquote, urldefrag, urljoin, urlsplit

import requests
import urllib3

from . import storage
from .errors import InputError, NetworkError
from .release import WHEEL_NAME
from .wheel_file import SIZE_LIMIT

ATTEMPTS = 4
TIMEOUT = (10, 60)
ACCEPT = "application/vnd.pypi.simple.v1+json, text/html;q=0.1"
T = TypeVar("T")


@dataclass(frozen=True)
class Listing:
    """One wheel on the index."""

    file: str
    url: str
    sha256: str | None
    yanked: bool


class _TransientError(Exception):
    def __init__(self, cause: str, wait: float = 0) -> None:
        super().__init__(cause)
        self.wait = wait


class _Links(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.anchors: list[dict[str, str | None]] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "a":
            self.anchors.append(dict(attrs))


def pip_settings() -> dict[str, str]:
    """pip's settings, from the Python that the user started if that has pip."""
    for python in (os.environ.get("JAX_FEEDSTOCK_USER_PYTHON"), sys.executable):
        if python:
            result = subprocess.run([python, "-m", "pip", "config", "list"], capture_output=True, text=True)
            if result.returncode == 0:
                found = re.findall(r"^([\w:]+)\.([\w-]+)=(.+)$", result.stdout, flags=re.MULTILINE)
                order = ("global", "install", "download", ":env:")
                return {key: ast.literal_eval(text) for want in order for part, key, text in found if part == want}
    return {}


class PackageIndex:
    def __init__(self, url: str | None = None, backoff: float = 1.0) -> None:
        self._url = url
        self._backoff = backoff
        self._pages: dict[str, list[Listing]] = {}

    @cached_property
    def _settings(self) -> dict[str, str]:
        return {"index-url": self._url} if self._url else pip_settings()

    @cached_property
    def url(self) -> str:
        from pip._internal.models.index import PyPI  # pip's own default

        url = self._settings.get("index-url", PyPI.simple_url)
        if urlsplit(url).scheme not in ("http", "https"):
            raise InputError("pip's index-url is not an HTTP address.", "Set PIP_INDEX_URL, or use --wheelhouse.")
        return url.rstrip("/") + "/"

    def wheels(self, project: str) -> list[Listing]:
        """The project's wheels; none if the index does not know the project."""
        if project not in self._pages:
            self._pages[project] = self._retry(f"the list of {project}'s files", lambda: self._read_page(project))
        return self._pages[project]

    def download(self, listing: Listing, sha256: str | None, path: Path) -> None:
        self._retry(listing.file, lambda: self._save(listing, sha256, path))

    def _retry(self, what: str, action: Callable[[], T]) -> T:
        for attempt in range(ATTEMPTS):
            wait = 0.0
            try:
                return action()
            except _TransientError as failure:
                cause, wait = str(failure), failure.wait
            except requests.exceptions.SSLError:
                cause = "its certificate is not trusted"
            except (requests.exceptions.ChunkedEncodingError, urllib3.exceptions.HTTPError):
                cause = "the reply was cut off"
            except requests.RequestException:
                cause = "there is no connection"
            if attempt + 1 < ATTEMPTS:
                time.sleep(max(wait, self._backoff * 2**attempt / 2))
        raise NetworkError(
            f"could not get {what} from {urlsplit(self.url).hostname} in {ATTEMPTS} tries: {cause}.",
            "Check the network and `pip config list`, and run this again.",
        )

    def _get(self, url: str, headers: dict[str, str]) -> requests.Response:
        proxy = self._settings.get("proxy")
        response = requests.get(
            url,
            headers=headers,
            stream=True,
            timeout=TIMEOUT,
            verify=self._settings.get("cert", True),
            cert=self._settings.get("client-cert"),
            proxies={"http": proxy, "https": proxy} if proxy else None,
        )
        if response.status_code not in (200, 404):
            wait = response.headers.get("Retry-After", "")
            raise _TransientError(f"HTTP {response.status_code}", min(int(wait), 30) if wait.isdecimal() else 0)
        return response

    def _read_page(self, project: str) -> list[Listing]:
        response = self._get(f"{self.url}{project}/", {"Accept": ACCEPT})
        if response.status_code == 404:
            return []
        is_json = "json" in response.headers.get("Content-Type", "")
        listings = _from_json(response.text, response.url) if is_json else _from_html(response.text, response.url)
        return [listing for listing in listings if re.fullmatch(WHEEL_NAME, listing.file, flags=re.ASCII)]

    def _save(self, listing: Listing, sha256: str | None, path: Path) -> None:
        with self._get(listing.url, {"Accept-Encoding": "identity"}) as response, storage.replacing(path) as stream:
            if response.status_code == 404:
                raise _TransientError("HTTP 404")
            digest = hashlib.sha256()
            for chunk in response.iter_content(storage.CHUNK):
                digest.update(chunk)
                stream.write(chunk)
                if stream.tell() > SIZE_LIMIT:
                    raise InputError(f"{listing.file} is over {SIZE_LIMIT >> 30} GiB.", "Check pip's index-url.")
            if sha256 and digest.hexdigest() != sha256:
                raise _TransientError(f"the download has sha256 {digest.hexdigest()}, not the pinned {sha256}")


def _from_json(text: str, base: str) -> list[Listing]:
    try:
        return [
            Listing(
                str(entry["filename"]),
                urljoin(base, entry["url"]),
                _digest(entry["hashes"].get("sha256")),
                bool(entry.get("yanked")),
            )
            for entry in json.loads(text)["files"]
        ]
    except (ValueError, KeyError, TypeError, AttributeError):
        raise _TransientError("the reply is not the JSON of the simple API") from None


def _from_html(text: str, base: str) -> list[Listing]:
    """Many mirrors serve only the HTML form of the simple API."""
    links = _Links()
    links.feed(text)
    listings = []
    for anchor in links.anchors:
        url, fragment = urldefrag(urljoin(base, anchor.get("href") or ""))
        if (file := unquote(urlsplit(url).path.rpartition("/")[2])).endswith(".whl"):
            listings.append(Listing(file, url, _digest(fragment.partition("sha256=")[2]), "data-yanked" in anchor))
    if not listings:
        raise _TransientError("the reply is an HTML page that lists no wheels, such as a proxy's login page")
    return listings


def _digest(text: str | None) -> str | None:
    return text.lower() if text and re.fullmatch(r"[0-9a-fA-F]{64}", text) else None
