"""pixi.toml, and pixi's tables of pyproject.toml. No library reads them, so each key is listed here."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta, timezone

from ...core import uv
from ...core.errors import unknown
from . import conda_lines, pip_lines, pyproject
from .environment_yml import selectors
from .model import Project, PypiRequirement, Role
from .toml_file import Value

CONDA_TABLES = ("build-dependencies", "host-dependencies", "dependencies")
TARGET_KEYS = (*CONDA_TABLES, "constraints", "pypi-dependencies", "activation", "tasks")
SOLVE_KEYS = ("channels", "platforms", "channel-priority", "solve-strategy", "pypi-options")
FEATURE_KEYS = (*TARGET_KEYS, *SOLVE_KEYS, "target", "system-requirements")
ENVIRONMENT_KEYS = (*FEATURE_KEYS, "features", "no-default-feature", "solve-group")
TOP_KEYS = (
    *(*TARGET_KEYS, "target", "system-requirements", "pypi-options", "pypi-exclude-newer"),
    *("workspace", "project", "feature", "environments", "package", "tool", "$schema"),
)
WORKSPACE_KEYS = (
    *(*SOLVE_KEYS, "exclude-newer", "dependencies", "name", "version", "description", "authors", "license"),
    *("license-file", "readme", "homepage", "repository", "documentation", "requires-pixi", "preview"),
    *("conda-pypi-map", "build-variants", "build-variants-files", "target"),
)
SPEC_KEYS = {"build-number": "build_number", "file-name": "fn", "md5": "md5", "sha256": "sha256", "license": "license"}
CONDA_KEYS = ("version", "build", "channel", "subdir", "url", "workspace", *SPEC_KEYS)
PYPI_KEYS = (
    *("version", "extras", "index", "env-markers", "path", "editable", "url"),
    *("git", "rev", "tag", "branch", "subdirectory"),
)
OPTION_KEYS = (
    *("index-url", "extra-index-urls", "find-links", "index-strategy", "prerelease-mode", "dependency-overrides"),
    *("no-build", "no-binary", "no-build-isolation"),
)
UNITS = {"s": 1, "m": 60, "h": 3600, "d": 86400, "w": 604800, "mo": 2630016, "y": 31557600}  # in seconds


def read(project: Project, document: Value) -> None:
    """In pyproject.toml, an extra or a group is a feature too."""
    table = document["tool"]["pixi"] if document["tool"]["pixi"] else document
    workspace, options = table["workspace"] or table["project"], project.options
    table.require_keys(TOP_KEYS)
    workspace.require_keys(WORKSPACE_KEYS)
    environments, name = table["environments"].table(), options.environment or "default"
    if name not in ("default", *environments):
        raise unknown("environment", name, dict.fromkeys(["default", *environments]))
    environment = table["environments"][name].with_key("features")
    features = _features(table, environment)
    project.indexes.owner, project.channel_priority = "other", "strict"
    _add_channels(project, [*features, workspace])
    _add_driver(project, workspace, features)
    for feature in reversed([*features, workspace]):  # an earlier one wins
        _add_solve_settings(project, feature)
        if feature is not workspace:
            _add_feature(project, feature, workspace, Role.WANTED)
    for other in (value.with_key("features") for key, value in environments.items() if key != name):
        if environment["solve-group"] and other["solve-group"].text == environment["solve-group"].text:
            for feature in (feature for feature in _features(table, other) if feature not in features):
                _add_feature(project, feature, workspace, Role.CONSTRAINT)
    project.as_of = date_of(workspace["exclude-newer"]) if workspace["exclude-newer"] else None
    for package, value in table["pypi-exclude-newer"].table().items():
        project.indexes.options.append(f"--exclude-newer-package={package}={date_of(value).isoformat()}")
    if table is not document:
        _add_standard_tables(project, document, environment)


def _features(table: Value, environment: Value) -> list[Value]:
    environment.require_keys(ENVIRONMENT_KEYS)
    features = [table["feature"][name] for name in environment["features"].texts()]
    for feature in features:
        feature.require_keys(FEATURE_KEYS)
    return [environment, *features] if environment["no-default-feature"].is_true else [environment, *features, table]


def _add_standard_tables(project: Project, document: Value, environment: Value) -> None:
    options, named = project.options, [name.replace("_", "-").lower() for name in environment["features"].texts()]
    pyproject.require_known("extra", options.extras, document["project"]["optional-dependencies"].by_name())
    pyproject.require_known("group", options.groups, document["dependency-groups"].by_name())
    if not any(requirement.name == "python" for requirement in project.conda):
        pyproject.add_python(project, document)
    for requirement in pyproject.requirements(document, [*options.extras, *named], [*options.groups, *named]):
        pip_lines.add(project, requirement)


def _add_channels(project: Project, features: Sequence[Value]) -> None:
    channels = [item.with_key("channel") for feature in features for item in feature["channels"].items()]
    for channel in channels:
        channel.require_keys(("channel", "priority"))
        if not isinstance(channel["priority"].value, int | None):
            raise channel["priority"].line().fault("`priority` should be a number")
    for channel in sorted(channels, key=lambda channel: -(channel["priority"].value or 0)):
        conda_lines.add_channel(project, channel["channel"].text, channel.line(channel["channel"].text))


def _add_driver(project: Project, workspace: Value, features: Sequence[Value]) -> None:
    """From pixi 0.71 on, an entry of `platforms` declares CUDA, and a feature picks entries by name."""
    entries = [entry.with_key("platform") for entry in workspace["platforms"].items()]
    fitting = [entry for entry in entries if entry["platform"].text == project.options.platform.name]
    project.platforms = list(dict.fromkeys(entry["platform"].text for entry in entries))
    if entries and not fitting:
        project.note(workspace["platforms"].line(), "set aside, as the environment is for this platform")
    for names in filter(None, (feature["platforms"].texts() for feature in features)):
        fitting = [entry for entry in fitting if (entry["name"] or entry["platform"]).text in names]
    if fitting and all(entry["cuda"] for entry in fitting):
        project.driver = fitting[0]["cuda"].line()
    for feature in features:
        if feature["system-requirements"]["cuda"]:
            project.driver = feature["system-requirements"]["cuda"].line()


def date_of(value: Value) -> datetime:
    """A time, the end of a day, or a span before now."""
    text = str(value.value).strip()
    span = re.findall(r"(\d+)\s*(mo|[smhdwy])[a-z]*", text)
    if span and not text[:4].isdigit():
        return datetime.now(timezone.utc) - timedelta(seconds=sum(int(count) * UNITS[unit] for count, unit in span))
    try:
        if len(text) == len("2024-03-31"):
            return datetime.combine(date.fromisoformat(text), time.max, timezone.utc)
        return datetime.fromisoformat(text.replace("Z", "+00:00")).astimezone(timezone.utc)
    except ValueError:
        raise value.line().fault("that is no date, such as 2024-03-31, and no span, such as 7d") from None


def _add_solve_settings(project: Project, feature: Value) -> None:
    options, indexes = feature["pypi-options"], project.indexes
    options.require_keys(OPTION_KEYS)
    if feature["solve-strategy"].text not in ("", "highest"):
        raise feature["solve-strategy"].line().fault("only the strategy `highest` is honoured")
    project.channel_priority = feature["channel-priority"].text or project.channel_priority

    def addresses(*values: Value) -> list[str]:
        found = (pip_lines.index_address(project, value.text, value.line(value.text)) for value in values if value)
        return list(filter(None, found))

    indexes.default = next(iter(addresses(options["index-url"])), indexes.default)
    indexes.extra[:0] = addresses(*options["extra-index-urls"].items())
    indexes.links += addresses(*(link[key] for link in options["find-links"].items() for key in ("path", "url")))
    indexes.strategy = options["index-strategy"].text or indexes.strategy or uv.FIRST_INDEX
    if options["prerelease-mode"]:
        indexes.options.append(f"--prerelease={options['prerelease-mode'].text}")
    for key, flag in (("no-build", "--only-binary"), ("no-binary", "--no-binary")):
        names = [":all:"] if options[key].value is True else options[key].texts() if options[key].value else ()
        indexes.options += [f"{flag}={name}" for name in names]
    if options["no-build-isolation"].value is True:
        indexes.options.append("--no-build-isolation")
    elif options["no-build-isolation"].value:
        indexes.options += [f"--no-build-isolation-package={name}" for name in options["no-build-isolation"].texts()]
    for name, entry in options["dependency-overrides"].table().items():
        pip_lines.add(project, replace(_pypi(project, name, entry), role=Role.OVERRIDE))


def _add_feature(project: Project, feature: Value, workspace: Value, role: Role) -> None:
    """A target's entry takes the place of the feature's own."""
    words = selectors(project.options.platform)
    targets = [target for key, target in feature["target"].table().items() if key.replace("macos", "osx") in words]
    for target in targets:
        target.require_keys(TARGET_KEYS)

    def entries(*tables: str) -> dict[str, Value]:
        parts = (part[table] for part in (feature, *targets) for table in tables)
        return {name: entry for part in parts for name, entry in part.table().items()}

    for tables, its_role in ((CONDA_TABLES, role), (("constraints",), Role.CONSTRAINT)):
        for name, entry in entries(*tables).items():
            _add_conda(project, name, entry.with_key("version"), workspace, its_role)
    for name, entry in entries("pypi-dependencies").items():
        pip_lines.add(project, replace(_pypi(project, name, entry), role=role))
    for part in (feature, *targets) if role is Role.WANTED else ():
        part["activation"].require_keys(("env", "scripts"))
        for name, value in part["activation"]["env"].table().items():
            project.variables[name] = _template(project, value, workspace)
        for unused in filter(None, (part["tasks"], part["activation"]["scripts"])):
            project.note(unused.line(), "set aside, as only pixi runs those")


def _add_conda(project: Project, name: str, entry: Value, workspace: Value, role: Role) -> None:
    if entry["path"] or entry["git"]:
        raise entry.line().fault("a conda package must come from a channel")
    entry.require_keys(CONDA_KEYS)
    if entry["workspace"].is_true:
        if not workspace["dependencies"][name]:
            raise entry.line().fault(f"[workspace.dependencies] has no {name}")
        shared = workspace["dependencies"][name].with_key("version").value
        return _add_conda(
            project, name, replace(entry, value=shared | entry.value | {"workspace": None}), workspace, role
        )
    if entry["url"]:
        digest = entry["sha256"].text or entry["md5"].text
        return conda_lines.add_package(project, f"{entry['url'].text}#{digest}", entry.line())
    version = entry["version"].text.replace(" ", "") or "*"
    if name == "python" and re.fullmatch(r"3(\.\d+)?", version):
        version += ".*"
    keys = ",".join(f'{key}="{entry[pixi_key].text}"' for pixi_key, key in SPEC_KEYS.items() if entry[pixi_key])
    spec = f"{name} {version} {entry['build'].text}".strip() + (f"[{keys}]" if keys else "")
    channel = entry["channel"].text
    conda_lines.add_spec(project, f"{channel}::{spec}" if channel else spec, entry.line(), role)


def _pypi(project: Project, name: str, entry: Value) -> PypiRequirement:
    entry, line = entry.with_key("version"), entry.line()
    entry.require_keys(PYPI_KEYS)
    version = entry["version"].text.strip()
    bounds = "" if version == "*" else f"=={version}" if version[:1].isdigit() else version
    url = pip_lines.local_url(entry["path"].text, line) if entry["path"] else entry["url"].text
    url = pip_lines.within(url, entry["subdirectory"].text)
    if entry["git"]:
        revision = entry["rev"].text or entry["tag"].text or entry["branch"].text
        url = pip_lines.git_url(entry["git"].text, revision, entry["subdirectory"].text)
    requirement = replace(
        pip_lines.parse(name + bounds, line),
        extras=entry["extras"].texts(),
        url=url,
        is_editable=entry["editable"].is_true and bool(entry["path"]),
        index=pip_lines.index_address(project, entry["index"].text, line) if entry["index"] else "",
    )
    return pip_lines.with_marker(requirement, entry["env-markers"].text)


def _template(project: Project, value: Value, workspace: Value) -> str:
    """pixi has a shell expand each value, between double quotes."""
    known = {
        "PIXI_PROJECT_ROOT": str(project.folder),
        "PIXI_PROJECT_MANIFEST": str(project.path.absolute()),
        "PIXI_PROJECT_NAME": workspace["name"].text or project.folder.name,
        "PIXI_ENVIRONMENT_NAME": project.options.environment or "default",
    }

    def expanded(found: re.Match[str]) -> str:
        name = found["name"] or found["braced"]
        if found["shell"]:
            raise value.line().fault("a variable may use $NAME and ${NAME}, but no other part of the shell")
        if name and name not in known:
            return f"${{{name}}}"
        return (known[name] if name else found[0][-1]).replace("$", "$$")

    text = str(value.value).lower() if isinstance(value.value, bool) else str(value.value)
    forms = r'\\[$"\\`]|\$(?P<name>[A-Za-z_]\w*)|\$\{(?P<braced>[A-Za-z_]\w*)(:?-)?\}|(?P<shell>\$[{(]|`)|\$'
    return re.sub(forms, expanded, text)
