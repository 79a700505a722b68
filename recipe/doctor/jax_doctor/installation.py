"""What the conda client and pip have put in the environment, read from its files alone."""

import base64
import csv
import hashlib
import json
import re
import shlex
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from . import facts


def distribution_owners() -> dict[str, str]:
    """Each distribution that pip knows, and the conda package that holds its metadata."""
    return {"jax": "jax", "jaxlib": "jaxlib-core"} | {
        project.replace("-", "_"): build.kernels
        for build in facts.builds().values()
        for project in (build.kernels, build.pjrt)
    }


@dataclass(frozen=True)
class Installation:
    prefix: Path
    site_packages: Path
    records: dict[str, dict[str, Any]]

    @classmethod
    def read(cls, prefix: Path, site_packages: Path) -> "Installation":
        records = {}
        for path in prefix.glob("conda-meta/*.json"):
            try:
                record = json.loads(path.read_bytes())
                records[record["name"]] = record
            except (OSError, ValueError, KeyError, TypeError):
                continue
        return cls(prefix, site_packages, records)

    def version(self, name: str) -> str | None:
        return self.records.get(name, {}).get("version")

    def numbers(self, name: str) -> tuple[int, ...]:
        return facts.numbers(self.version(name) or "")

    @property
    def variant(self) -> str | None:
        return self.records.get("jaxlib", {}).get("build", "").partition("_")[0] or None

    def _text(self, name: str) -> str:
        path = self.prefix / "conda-meta" / name
        return path.read_text(errors="replace") if path.is_file() else ""

    def requested(self, name: str) -> str | None:
        """The spec that the user last gave for a package."""
        specs = re.findall(
            r"['\"]([^'\"]+)['\"]", "\n".join(re.findall(r"^# \w+ specs:.*", self._text("history"), re.M))
        )
        return next((spec for spec in reversed(specs) if re.match(rf"(.*::)?{name}([=<>! \[]|$)", spec)), None)

    def pinned(self, name: str) -> str | None:
        return next((line for line in self._text("pinned").splitlines() if re.match(rf"{name}\b(?!-)", line)), None)

    def needing(self, pattern: str) -> list[str]:
        """The packages with a dependency that matches."""
        return sorted(
            name
            for name, record in self.records.items()
            if any(re.match(pattern, spec) for spec in record.get("depends", []))
        )

    @property
    def client(self) -> str:
        if self._text("pixi"):
            return "pixi"
        commands = re.findall(r"^# cmd: (\S+)", self._text("history"), flags=re.MULTILINE)
        name = Path(commands[-1]).name if commands else ""
        return name if name in ("mamba", "micromamba") else "conda"

    @property
    def channel(self) -> str:
        """Without any password or token."""
        url = (self.records.get("jaxlib") or self.records.get("jax-doctor") or {}).get("url", "")
        return re.sub(r"(?<=//)[^/@]*@|/t/[^/]+", "", url.rsplit("/", 2)[0]) or "CHANNEL"

    def install(self, *specs: str, force: bool = False) -> str:
        if self.client == "pixi":
            return "pixi reinstall" if force else shlex.join(["pixi", "add", *specs])
        words = [self.client, "install", "-p", str(self.prefix), "-c", self.channel, "-c", "conda-forge"]
        return shlex.join([*words, *(["--force-reinstall"] if force else []), *specs])

    def reinstall(self, names: list[str]) -> str:
        records = [self.records[name] for name in names if name in self.records]
        return self.install(*("{name}=={version}={build}".format(**record) for record in records), force=True)

    def remove(self, *names: str) -> str:
        if self.client == "pixi":
            return shlex.join(["pixi", "remove", *names])
        return shlex.join([self.client, "remove", "-p", str(self.prefix), "--force", *names])

    def installed_by_pip(self, distribution: str) -> bool:
        installers = self.site_packages.glob(f"{distribution}-[0-9]*.dist-info/INSTALLER")
        return any(path.read_text().strip() != "conda" for path in installers)

    def altered_files(self, distribution: str) -> list[str]:
        """The files that are not as conda installed them."""
        manifests = list(self.site_packages.glob(f"{distribution}-[0-9]*.dist-info/RECORD"))
        if not manifests:
            return [f"{distribution}'s dist-info"]
        rows = [row for path in manifests for row in csv.reader(path.read_text().splitlines()) if len(row) == 3]
        return [name for name, digest, _ in rows if not _is_intact(self.site_packages / name, digest)]


def _is_intact(path: Path, digest: str) -> bool:
    if not digest or not path.is_file():
        return path.is_file() or path.suffix == ".pyc"
    found = hashlib.sha256()
    with path.open("rb") as stream:
        while chunk := stream.read(1 << 20):
            found.update(chunk)
    return digest == "sha256=" + base64.urlsafe_b64encode(found.digest()).rstrip(b"=").decode()
