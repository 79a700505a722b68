"""Run uv with a project's indexes and the user's settings. No address reaches it on the command line."""

import os
import re
import subprocess
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cache, cached_property
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from . import places, uv_settings
from .address import Address, redact
from .errors import FULL_DISK, NetworkError, ToolError, disk_fault
from .processes import TEXT
from .uv_settings import UvSettings
from .wheels.pip_settings import PipSettings, pip_settings

FIRST_INDEX, FIRST_MATCH, BEST_MATCH = "first-index", "unsafe-first-match", "unsafe-best-match"
REFUSED = r"\(40[13] |401 Unauthorized|403 Forbidden|Authentication failed|could not read (Username|Password)"
UNREACHED = r"Failed to fetch|Request failed|error sending request|Git operation failed|HTTP status \w+ error"
NO_PKG_RESOURCES = "No module named 'pkg_resources'"  # which an old setup.py imports
# These say where uv installs or what it runs, which is this tool's to say.
NOT_INHERITED = r"PYTHON(PATH|HOME)|VIRTUAL_ENV|UV_(\w*PYTHON|PROJECT\w*|WORKING_DIR|LOCKED|FROZEN|INDEX_URL)"
INDEX_VARIABLES = r"UV_(INDEX|DEFAULT_INDEX|EXTRA_INDEX_URL|FIND_LINKS|INDEX_STRATEGY|CONSTRAINT|OVERRIDE|EXCLUDE)"


@dataclass(repr=False)  # addresses may hold passwords
class Indexes:
    """Where a project's file says that PyPI's packages come from."""

    owner: Literal["pip", "uv", "other"] = "pip"  # whose settings count; other owners take only the user's mirror
    default: str = ""
    extra: list[str] = field(default_factory=list)  # searched before the default
    later: list[str] = field(default_factory=list)  # searched after it
    links: list[str] = field(default_factory=list)
    others: list[str] = field(default_factory=list)  # the addresses that serve only the packages which name them
    no_index: bool = False
    strategy: str = ""
    options: list[str] = field(default_factory=list)  # more of uv's flags

    @property
    def searched(self) -> list[str]:
        return list(filter(None, [*self.extra, self.default, *self.later]))


@cache
def public_index() -> str:
    from unearth import PackageFinder  # slow to import

    return str(PackageFinder().sources[0]["url"]).rstrip("/")


def _exists(address: str) -> bool:
    """pip passes over a folder in its settings that this machine lacks."""
    return address.startswith("http") or (Address(address).path or Path(address)).exists()


@dataclass(frozen=True)
class Uv:
    indexes: Indexes = field(default_factory=Indexes)
    folder: Path | None = None  # the project's, whose `uv.toml` and `[tool.uv]` count
    as_of: datetime | None = None
    offline: bool = False
    variables: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def settings(self) -> UvSettings:
        if self.indexes.owner == "other":
            return UvSettings(default=uv_settings.read(None).default)
        return uv_settings.read(self.folder)

    @cached_property
    def pip_settings(self) -> PipSettings:
        return PipSettings.parse(pip_settings())

    @property
    def mirror(self) -> str:
        """The user's own default index, if they have one."""
        return self.settings.default or self.pip_settings.index_url or ""

    @property
    def certificates(self) -> str:
        uvs, pips = os.environ.get("SSL_CERT_FILE", ""), self.pip_settings.cert or ""
        return pips or uvs if self.indexes.owner == "pip" else uvs or pips

    @cached_property
    def effective(self) -> Indexes:
        """The file's indexes, with pip's settings where pip is the owner."""
        own, pip = self.indexes, self.pip_settings
        found = replace(own, default=own.default or self.mirror)
        if own.later and not found.default:
            found.default = public_index()
        if own.owner != "pip":
            return found
        if not own.default:  # a file's --index-url takes the place of all the indexes in pip's settings
            found.extra = [*own.extra, *filter(_exists, pip.extra_index_urls)]
        found.links = [*own.links, *filter(_exists, pip.find_links)]
        found.no_index |= pip.no_index
        found.options = [
            *(["--prerelease=allow"] if pip.pre else []),
            *(f"--no-binary={name}" for name in pip.no_binary),
            *(f"--only-binary={name}" for name in pip.only_binary),
            *own.options,
        ]
        # pip takes the best version of all its indexes. That rule is looser than uv's, so uv's own indexes keep theirs.
        if found.extra and not self.settings.extra and not self.settings.strategy:
            found.strategy = BEST_MATCH
        return found

    @cached_property
    def addresses(self) -> list[Address]:
        own, users = self.effective, self.settings
        return list(map(Address, [*own.searched, *own.links, *own.others, *users.extra, *users.links]))

    def with_login(self, url: str) -> str:
        """uv and lock files give a file's address without the login that its index or its line has."""
        parts, plain = urlsplit(url), Address(url).plain
        logins = {
            known.plain.removeprefix("git+"): urlsplit(known.url).netloc
            for known in self.addresses
            if known.login and urlsplit(known.plain.removeprefix("git+"))[:2] == urlsplit(plain)[:2]
        }
        if not logins:
            return url
        nearest = max(logins, key=lambda known: len(os.path.commonprefix([known, plain])))
        return parts._replace(netloc=logins[nearest]).geturl()

    def file_options(self, kind: str, *ours: Path) -> list[str]:
        """For these files of constraints or the like, and the user's. uv would split a path at each space."""
        paths = [*ours, *map(Path, self.users_files(kind.replace("-", "_")))]
        return [f"--{kind}={path.as_uri()}" for path in paths]

    def users_files(self, kind: str) -> list[str]:
        """Of constraints, overrides or excludes. uv drops those of its variable when it is given the option."""
        named = os.environ.get(f"UV_{kind.removesuffix('s').upper()}", "").split()
        return [] if self.indexes.owner == "other" else [str(Path(name).absolute()) for name in named]

    def _environment(self, first: Path | None) -> dict[str, str]:
        own, pip = self.effective, self.pip_settings
        inherited = {
            name: value
            for name, value in places.users_environment().items()
            if not re.fullmatch(NOT_INHERITED, name)
            and not (own.owner == "other" and re.fullmatch(INDEX_VARIABLES, name))
        }
        # uv's default index is the one that it searches last.
        ordered = [*own.extra, own.default, *own.later]
        before, default = ordered[:-1], ordered[-1]
        before += inherited.get("UV_INDEX", "").split()
        if own.no_index:
            before, default = [], Path(__file__).with_name("wheels").as_uri()  # any folder that has no project
        if default == self.settings.default and own.owner != "other" and "UV_INDEX_URL" not in os.environ:
            default = ""  # uv knows it already, by its name too
        links = [*own.links, inherited.get("UV_FIND_LINKS"), str(first) if first and self.settings.no_index else None]
        variables = {
            "UV_INDEX": " ".join([first.as_uri(), *before] if first else before),
            "UV_DEFAULT_INDEX": default,
            "UV_INDEX_STRATEGY": own.strategy,
            "UV_FIND_LINKS": ",".join(filter(None, links)),
            "UV_INSECURE_HOST": " ".join([*pip.trusted_hosts, *inherited.get("UV_INSECURE_HOST", "").split()]),
            "UV_EXCLUDE_NEWER": self.as_of.isoformat() if self.as_of else None,
            "UV_OFFLINE": "1" if self.offline else None,
            "UV_NO_CONFIG": "1" if own.owner == "other" else None,
            # uv leaves a login out of its cache, but not a token.
            "UV_NO_CACHE": "1" if any(address.has_token for address in self.addresses) else None,
            "UV_CACHE_DIR": inherited.get("UV_CACHE_DIR") or str(places.cache() / "uv"),
            "SSL_CERT_FILE": self.certificates,
            "SSL_CLIENT_CERT": inherited.get("SSL_CLIENT_CERT") or pip.client_cert,
            "HTTP_PROXY": pip.proxy,
            "HTTPS_PROXY": pip.proxy,
            "UV_PYTHON_DOWNLOADS": "never",
            "NO_COLOR": "1",
        }
        return inherited | {name: value for name, value in {**variables, **self.variables}.items() if value}

    def run(
        self, *arguments: str | Path, text: str = "", first: Path | None = None
    ) -> subprocess.CompletedProcess[str]:
        """`text` is its standard input, and `first` an index that goes before the others."""
        return subprocess.run(
            [places.program("uv"), *arguments],
            input=text,
            env=self._environment(first),
            cwd=self.folder or Path(os.sep),
            capture_output=True,
            **TEXT,
        )

    def pip(self, command: str, *arguments: str | Path, text: str = "", first: Path | None = None) -> str | None:
        """What uv says, if it fails."""
        options = self.effective.options if command in ("compile", "install") else []
        done = self.run("pip", command, *options, *arguments, text=text, first=first)
        if done.returncode and NO_PKG_RESOURCES in done.stderr:
            older = self.file_options("build-constraints", Path(__file__).with_name("old_build_tools.txt"))
            done = self.run("pip", command, *options, *arguments, *older, text=text, first=first)
        return redact(done.stderr).strip() or "uv failed" if done.returncode else None

    def compiles_from_cache(self, *arguments: str | Path, text: str, first: Path | None) -> bool:
        """With no request. uv passes over a version that its cache lacks, and tells of that only in its log."""
        offline = replace(self, offline=True, variables={**self.variables, "RUST_LOG": "uv_resolver=warn"})
        done = offline.run("pip", "compile", *self.effective.options, *arguments, text=text, first=first)
        return not done.returncode and "WARN" not in done.stderr


def raise_outside_cause(problem: str) -> None:
    """If uv failed for a reason that no other choice of packages would mend."""
    if disk_fault(problem) in FULL_DISK:
        raise ToolError(f"the disk is full:\n{tidied(problem)}", "Free some space, and run this again.")
    if re.search(REFUSED, problem):
        refusals = "\n".join(line for line in problem.splitlines() if re.search(rf"{REFUSED}|Failed to", line))
        raise NetworkError(
            f"a request was refused by the server:\n{tidied(refusals.replace('hint: ', ''))}",
            "Check the user name and password in its address, in netrc or in uv's variables.",
        )
    if re.search(UNREACHED, problem):
        raise NetworkError(
            f"uv could not read all that the project names:\n{tidied(problem)}",
            "Check those addresses, and the network.",
        )


def tidied(problem: str, limit: int = 20) -> str:
    """Its last lines, without the hints, which are for those who run uv themselves."""
    without_frames = re.sub(r"(?m)^( *)Traceback \(most recent call last\):\n(\1 .*\n)+", "", problem)
    lines = re.sub(r"(?s)\n\s*hint: .*", "", without_frames).splitlines()
    lines = [re.sub(r"^\s*(error|cause): ", "", line).strip() for line in lines if "No solution found" not in line]
    kept = [line for line in lines if line and not line.startswith(("warning", "Using Python"))]
    return "\n".join(f"  {line[:600]}" for line in kept[-limit:])
