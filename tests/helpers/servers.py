"""Servers on loopback: a package index that can misbehave, and a static one."""

import base64
import hashlib
import io
import json
import mimetypes
import re
import socket
import ssl
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import BaseHTTPRequestHandler, SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.error import HTTPError
from urllib.parse import unquote_plus, urlsplit
from urllib.request import urlopen


@contextmanager
def serving(handler, tls=None):
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


class _Files(SimpleHTTPRequestHandler):
    def __init__(self, *arguments, login, **options):
        self.login = login and f"Basic {base64.b64encode(login.encode()).decode()}"
        super().__init__(*arguments, **options)

    def log_message(self, *_):
        pass

    def send_head(self):
        is_allowed = self.login in (None, self.headers.get("Authorization"))
        return super().send_head() if is_allowed else self.send_error(401)


def static(folder, login=None, tls=None):
    return serving(partial(_Files, directory=folder, login=login), tls)


def relay(upstream):
    """A mirror that fetches each file from that address."""

    class Relay(BaseHTTPRequestHandler):
        def log_message(self, *_):
            pass

        def do_GET(self):
            try:
                with urlopen(upstream + self.path, timeout=300) as reply:
                    body = reply.read()
            except HTTPError as refusal:
                return self.send_error(refusal.code)
            self.send_response(200)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body if self.command == "GET" else b"")

        do_HEAD = do_GET

    return serving(Relay)


@contextmanager
def unreachable():
    """An address whose port is held, so that no server can be there."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


def certificate(folder):
    """The file of a new authority, and a server's context with a certificate from it for 127.0.0.1."""
    authority, key, own = folder / "authority.pem", folder / "key.pem", folder / "server.pem"
    request = [f"{sys.prefix}/bin/openssl", "req", "-x509", "-nodes", "-addext"]
    new_key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-keyout", key]
    signed = ["-addext", "basicConstraints=CA:FALSE", "-key", key, "-CA", authority, "-CAkey", key]
    for options in (
        ["keyUsage=keyCertSign", *new_key, "-subj", "/CN=authority", "-out", authority],
        ["subjectAltName=IP:127.0.0.1", *signed, "-subj", "/CN=server", "-out", own],
    ):
        subprocess.run([*request, *options], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(own, key)
    return authority, tls


class _LikeAmazon(_Files):
    """As S3's docs have it: `+` is a space, and a file that is missing is forbidden. `spoil` may change a reply."""

    def __init__(self, *arguments, store, spoil, refused):
        self.store, self.spoil, self.refused = store, spoil, refused
        super().__init__(*arguments, login=None)

    def send_head(self):
        name = unquote_plus(urlsplit(self.path).path.lstrip("/"))
        file, kind = self.store.read(name), mimetypes.guess_type(name)[0] or "application/octet-stream"
        status, headers, body = self.spoil(
            name, 200 if file else 403, {"Content-Type": kind}, file.data if file else b""
        )
        self.refused += [name] * (status == 403)
        self.send_response(status)
        for key, value in (headers | {"Content-Length": len(body)}).items():
            self.send_header(key, value)
        self.end_headers()
        return io.BytesIO(body)


def like_amazon(store, spoil=lambda _, *reply: reply, refused=None):
    return serving(partial(_LikeAmazon, store=store, spoil=spoil, refused=[] if refused is None else refused))


class Index:
    """Serves the wheels in `folder`. Each entry of `page_faults` or `file_faults` spoils one reply."""

    def __init__(self, folder):
        self.folder, self.url = folder, None
        self.yanked, self.hashes = set(), {}
        self.page_faults, self.file_faults = [], []
        self.blocked = set()  # projects
        self.html_only = False
        self.gives_ranges = False
        self.login = None  # USER:PASSWORD, if it demands one
        self.files_at = "../../files"  # where its links lead; `moved` redirects to `moved_to`
        self.moved_to = "/files"
        self.requests = []  # each path, and the login that came with it

    def page(self, project):
        files = [
            {
                "filename": path.name,
                "url": f"{self.files_at}/{path.name}",
                "hashes": {"sha256": self.hashes.get(path.name) or hashlib.sha256(path.read_bytes()).hexdigest()},
                "yanked": path.name in self.yanked,
                "upload-time": "2025-03-04T05:06:07.890Z",
            }
            for path in sorted(self.folder.glob(f"{project.replace('-', '_')}-*"))
        ]
        if not files:
            return None, b""
        if self.html_only:
            links = (f'<a href="{file["url"]}#sha256={file["hashes"]["sha256"]}">x</a>' for file in files)
            return "text/html", "".join(links).encode()
        return "application/vnd.pypi.simple.v1+json", json.dumps({"files": files}).encode()

    def handler(self):
        index = self

        class Handler(BaseHTTPRequestHandler):
            def log_message(self, *_):
                pass

            def do_HEAD(self):
                self.send_response(200)
                self.send_header("Content-Length", str((index.folder / self.path.rpartition("/")[2]).stat().st_size))
                self.end_headers()

            def send_range(self, data):
                first, last, *_ = *map(int, re.findall(r"\d+", self.headers["Range"])), len(data)
                self.send_response(206 if index.gives_ranges else 200)
                self.end_headers()
                self.wfile.write(data[first : last + 1] if index.gives_ranges else data)

            def do_GET(self):
                area, name = re.match(r"/(\w+)/([^/]+)", self.path).groups()
                login = base64.b64decode(self.headers.get("Authorization", "").removeprefix("Basic ")).decode() or None
                index.requests.append((self.path, login))
                if index.login and login != index.login:
                    return self.send_error(401)
                if name in index.blocked:
                    return self.send_error(403)
                if area == "moved":
                    self.send_response(302)
                    self.send_header("Location", f"{index.moved_to}/{name}")
                    return self.end_headers()
                if "Range" in self.headers:
                    return self.send_range((index.folder / name).read_bytes())
                is_page = area == "simple"
                kind, body = index.page(name) if is_page else ("application/zip", (index.folder / name).read_bytes())
                faults = index.page_faults if is_page else index.file_faults
                fault = faults.pop(0) if faults else None
                if fault == "html":
                    kind, body = "text/html", b"<html><a href='/login'>Log in</a></html>"
                if fault == "garbage":
                    body = b"x" * len(body)
                self.send_response(fault if isinstance(fault, int) else 200 if kind else 404)
                self.send_header("Content-Type", kind or "text/plain")
                self.send_header("Content-Length", str(len(body)))
                self.end_headers()
                self.wfile.write(body[: len(body) // 2] if fault in ("cut", "stall") else body)
                time.sleep(2 if fault == "stall" else 0)

        return Handler
