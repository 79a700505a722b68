"""Ask micromamba what it would install. It follows the user's mirrors, and their CONDA_OVERRIDE_CUDA."""

import json
import os
import re
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import rattler

from ..channel.solving import CAPPED, NEWEST
from ..model.catalog import Catalog
from ..support import processes, toolenv
from ..support.errors import ToolError
from ..support.places import cache


class Chosen(NamedTuple):
    version: str
    build: str


Solution = dict[str, Chosen]


def overrides(virtual_packages: list[str]) -> dict[str, str]:
    """The variables that make a client see a version of each that no floor exceeds."""
    return {f"CONDA_OVERRIDE_{name.lstrip('_').upper()}": CAPPED.get(name, NEWEST) for name in virtual_packages}


def has_driver(catalog: Catalog) -> bool:
    detected = rattler.VirtualPackage.detect(rattler.VirtualPackageOverrides.from_env())
    return any(package.into_generic().name.normalized in catalog.drivers for package in detected)


@dataclass(frozen=True)
class Solver:
    catalog: Catalog
    platform: str
    channels: tuple[str, ...]
    offline: bool

    def __call__(self, specs: Sequence[str]) -> Solution | None:
        return self.attempt(specs)[0]

    def attempt(self, specs: Sequence[str]) -> tuple[Solution | None, set[str]]:
        """The solution, or else the names among `specs` for which no channel has any package that matches."""
        if (answer := self._ask(specs)).get("success"):
            links = answer.get("actions", {}).get("LINK", [])
            return {link["name"]: Chosen(link["version"], link["build_string"]) for link in links}, set()
        account = "\n".join(entry["message"] for entry in answer.get("log_history", []))
        return None, set(re.findall(r"^ {4}[├└]─ ([\w.-]+) [^,\n]*does not exist", account, re.MULTILINE))

    def _ask(self, specs: Sequence[str]) -> dict[str, Any]:
        """A failure other than the lack of a solution is raised."""
        variables = toolenv.conda_variables()
        if self.platform != self.catalog.native():  # nothing is known of that machine's system
            variables = overrides([self.catalog.platforms[self.platform].system.name]) | variables
        log = cache() / "logs" / f"solve-{os.getpid()}.log"
        with tempfile.TemporaryDirectory() as folder:
            command = [toolenv.program("micromamba"), "create", "--prefix", str(Path(folder, "env")), "--dry-run"]
            command += ["--json", "--yes", "--platform", self.platform, "--strict-channel-priority"]
            command += ["--override-channels", *(f"--channel={name}" for name in self.channels)]
            command += [*(["--offline"] if self.offline else []), "--", *specs]
            try:
                processes.run(command, log, "Solving", variables)
            except ToolError:
                if "Could not solve" not in log.read_text(errors="replace"):
                    raise
        text = log.read_text()
        log.unlink()
        answer, _ = json.JSONDecoder().raw_decode(text[text.index("\n{") + 1 :])
        return dict(answer)
