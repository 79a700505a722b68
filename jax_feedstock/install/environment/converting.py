"""Write a choice as the file from which a plain client makes the same environment."""

import io
import os
import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import tomlkit
from ruamel.yaml import YAML

from ...core.address import Address
from ...core.channel.solving import FORGE
from ...core.errors import InputError
from ...core.model.release import STOPGAP
from ..choice.choice import Choice
from ..choice.query import Query
from ..choice.request import CPU
from ..pins import Pin
from ..project.model import Line, PypiRequirement, Role
from . import variables


@dataclass(frozen=True)
class Conversion:
    query: Query
    choice: Choice
    channel: str

    @property
    def _channels(self) -> list[str]:
        apart = [f"{self.channel.rstrip('/')}/{STOPGAP}"] if self.choice.stopgaps else []
        named = [requirement.channel for requirement in self.choice.conda_requirements if requirement.channel]
        # Under strict priority, the channel would hide conda-forge's JAX.
        first = [] if self.choice.candidate.is_early else [self.channel, *apart]
        return list(dict.fromkeys(map(_plain_channel, [*first, *self.query.project.channels, *named, FORGE])))

    @property
    def _jax(self) -> dict[str, dict[str, str]]:
        """`whl` holds JAX to the channel under any priority."""
        choice = self.choice
        found = {"jax": {"version": f"=={choice.release}"}, "jaxlib": {"version": f"=={choice.candidate.jaxlib}"}}
        if choice.candidate.is_early:
            if choice.is_asked_for:
                found["jaxlib"]["build"] = re.sub(r"(py3\d+).*", r"\1*", choice.packages["jaxlib"].build)
            return found
        accelerator = self.query.catalog.accelerators[choice.accelerator]
        found["jax"]["build"] = "whl_*"
        found["jaxlib"] = {"version": "*", "build": f"{accelerator.build}_whl_*" if choice.is_asked_for else "*whl_*"}
        if accelerator.addon:
            found[accelerator.metapackage] = {"version": f"=={choice.release}"}
        return found

    @property
    def _conda(self) -> dict[str, dict[str, str]]:
        """Each one's keys, as pixi names them."""
        choice, packages = self.choice, self.choice.packages
        abi = choice.python.spec.partition(" ")[2] if choice.python.is_free_threaded else ""
        found = {"python": {"version": f"{choice.python.ordinary}.*", "build": abi}, **self._jax}
        wheels = {record.name.normalized for record in choice.placeholders}
        for requirement in choice.conda_requirements:
            record = packages.get(requirement.name)
            if (
                not record
                or requirement.name in wheels
                or (requirement.name == "python" and not re.match(r"(==)?3\.\d+\.\d", requirement.version))
            ):
                continue
            found[requirement.name] = {
                "version": f"=={record.version}",
                "build": requirement.build,
                "channel": _plain_channel(requirement.channel),
            }
            if requirement.record or requirement.keys:
                found[requirement.name] |= {
                    "build": record.build,
                    "sha256": record.sha256.hex() if record.sha256 else "",
                }
        # A constraint or a date shapes packages that the file does not name.
        bound = [requirement.name for requirement in self.query.project.conda if requirement.role is Role.CONSTRAINT]
        dated = ["numpy", "scipy", "ml_dtypes"] if choice.as_of or choice.findings.days else []
        dated += [addition.name for addition in choice.findings.added]
        dated += [spec.split()[0] for spec in choice.candidate.bounds]
        for name in (*choice.shared.values(), *bound, *dated):
            if name in packages and name not in wheels:
                found.setdefault(name, {"version": f"=={packages[name].version}"})
        return {name: {key: value for key, value in keys.items() if value} for name, keys in found.items()}

    @property
    def _has_own_rule(self) -> bool:
        """pip cannot be told which of several indexes serves a package, so each is given by its address."""
        runner = self.query.uv
        is_tied = any(requirement.index for requirement in self.choice.pypi_requirements)
        has_more = runner.settings.extra or runner.settings.links or runner.indexes.searched or runner.indexes.links
        return is_tied or bool(
            runner.settings.extra or (runner.indexes.owner != "pip" and (has_more or runner.settings.default))
        )

    @property
    def _pypi(self) -> list[PypiRequirement]:
        """What the file names, at the chosen versions. Where the file says more than that, what those bring too."""
        project, named = (
            self.query.project,
            {requirement.name: requirement for requirement in self.choice.pypi_requirements},
        )
        wheels = {record.name.normalized.replace("_", "-") for record in self.choice.placeholders}
        is_shaped = (
            self.choice.as_of
            or self.choice.findings.days
            or self.choice.candidate.is_early
            or project.uv_inputs
            or any(requirement.role is not Role.WANTED for requirement in project.pypi)
        )
        found = []
        for pin in self.choice.pins:
            requirement = named.get(pin.name) or PypiRequirement(Line(project.path, 1, ""), pin.name)
            if pin.is_direct or requirement.hashes or requirement.role is Role.LOCKED or self._has_own_rule:
                found.append(
                    replace(requirement, bounds="", url=self._address(pin), is_editable=pin.is_editable, pin=pin)
                )
            elif pin.name in named or pin.name in wheels or is_shaped:
                found.append(replace(requirement, bounds=f"=={pin.version}"))
        return found

    def _address(self, pin: Pin) -> str:
        if not pin.folder:
            return Address(pin.address).plain
        path = os.path.relpath(pin.folder, self.query.project.folder.resolve())
        return path if path.startswith(".") else f"./{path}"

    def environment_yml(self) -> str:
        specs: list[Any] = []
        for name, keys in self._conda.items():
            version = keys["version"] if keys["version"].startswith("==") else f"={keys['version'].removesuffix('.*')}"
            spec = f"{name}={keys['version'].removeprefix('==')}={keys['build']}" if "build" in keys else name + version
            spec = f"{keys['channel']}::{spec}" if "channel" in keys else spec
            specs.append(f"{spec}[sha256={keys['sha256']}]" if "sha256" in keys else spec)
        lines = []
        for requirement in self._pypi:
            text = (
                replace(requirement, name="").text if requirement.pin and requirement.pin.folder else requirement.text
            )
            lines.append(
                f"{text} ; {requirement.marker}" if requirement.marker and not requirement.is_editable else text
            )
        if lines:
            specs += [] if "pip" in self._conda else ["pip"]
            specs.append({"pip": [*self._pip_options, *lines]})
        content: dict[str, Any] = {"channels": self._channels, "dependencies": specs}
        if self.query.project.variables:
            content["variables"] = self._constant_variables
        yaml, stream = YAML(), io.StringIO()
        yaml.indent(mapping=2, sequence=4, offset=2)
        yaml.width = 1000
        yaml.dump(content, stream)
        return stream.getvalue()

    @property
    def _constant_variables(self) -> dict[str, str]:
        templates = self.query.project.variables
        here, there = (variables.constant(templates, prefix) for prefix in ("here", "there"))
        for name in templates:
            if name not in here or here[name] != there[name]:
                cause = f"the variable {name} is made from another, which an environment.yml cannot say."
                raise InputError(cause, "Add --to pixi, or write its value out.")
        return here

    @property
    def _pip_options(self) -> list[str]:
        indexes = self.query.project.indexes
        if self._has_own_rule:
            return []
        listed = {"--index-url": [indexes.default], "--extra-index-url": indexes.extra, "--find-links": indexes.links}
        lines = [f"{option} {Address(url)}" for option, urls in listed.items() for url in urls if url]
        lines += [
            option.replace("--allow-insecure-host=", "--trusted-host ")
            for option in indexes.options
            if "insecure" in option
        ]
        return [*lines, "--no-index"] if indexes.no_index else lines

    def pixi_toml(self) -> str:
        choice, indexes = self.choice, self.query.project.indexes
        workspace: dict[str, Any] = {"channels": self._channels, "platforms": [choice.machine.platform]}
        if choice.accelerator != CPU and choice.accelerator not in self.query.catalog.addons:
            platform = _inline({"platform": choice.machine.platform, "cuda": choice.machine.version("__cuda")})
            workspace |= {"platforms": tomlkit.array(f"[{platform.as_string()}]"), "requires-pixi": ">=0.71"}
        if self.query.project.channel_priority == "disabled":
            workspace["channel-priority"] = "disabled"
        links = [
            _inline({"path": str(Address(url).path)} if Address(url).path else {"url": Address(url).plain})
            for url in indexes.links
        ]
        options = {
            "index-url": Address(indexes.default).plain,
            "extra-index-urls": [Address(url).plain for url in indexes.extra],
            "index-strategy": "unsafe-best-match" if indexes.extra else "",  # pip's rule, which chose these versions
            "find-links": tomlkit.array(f"[{', '.join(link.as_string() for link in links)}]"),
        }
        escaped = {
            name: re.sub(r'["\\`]', r"\\\g<0>", text).replace("$$", r"\$")
            for name, text in self.query.project.variables.items()
        }
        tables = {
            "workspace": workspace,
            "activation": {"env": escaped} if escaped else {},
            "dependencies": {name: _inline(keys) for name, keys in self._conda.items()},
            "pypi-options": {} if self._has_own_rule else {key: value for key, value in options.items() if value},
            "pypi-dependencies": {requirement.name: _inline(_pixi_keys(requirement)) for requirement in self._pypi},
        }
        return tomlkit.dumps({name: table for name, table in tables.items() if table})


def _plain_channel(channel: str) -> str:
    return Address(channel, is_channel=True).plain


def _inline(fields: dict[str, Any]) -> Any:
    table = tomlkit.inline_table()
    table.update({key: value for key, value in fields.items() if value})
    return table["version"] if list(table) == ["version"] else table


def _pixi_keys(requirement: PypiRequirement) -> dict[str, Any]:
    entry = requirement.pin.entry if requirement.pin and requirement.url else {}
    if "directory" in entry:
        return {"path": requirement.url, "editable": requirement.is_editable, "extras": list(requirement.extras)}
    if "vcs" in entry:
        repository = Address(entry["vcs"].get("url") or Path(entry["vcs"]["path"]).as_uri()).plain
        return {"git": repository, "rev": entry["vcs"]["commit-id"], "subdirectory": entry["vcs"].get("subdirectory")}
    return {"version": requirement.bounds, "url": requirement.url, "extras": list(requirement.extras)}
