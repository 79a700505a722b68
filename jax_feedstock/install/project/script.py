"""The header of a script, as PEP 723 defines it, with the keys that uv adds."""

from dataclasses import replace

from . import conda_lines, finding, pip_lines, pixi, toml_file
from .model import Line, Project, PypiRequirement, Role
from .toml_file import Value

UV_KEYS = (
    *("sources", "index", "index-url", "extra-index-url", "find-links", "no-index", "prerelease", "exclude-newer"),
    *("constraint-dependencies", "override-dependencies"),
)
SOURCE_KEYS = ("index", "path", "editable", "url", "git", "rev", "tag", "branch", "subdirectory")


def read_header(project: Project) -> bool:
    """Return whether it lists what the script needs."""
    document = _document(project)
    document.require_keys(("dependencies", "requires-python", "tool"))
    if document["requires-python"]:
        conda_lines.add_python(project, document["requires-python"].text, document["requires-python"].line())
    table = document["tool"]["uv"]
    indexes, sources = _add_settings(project, table), table["sources"].by_name()
    for items, role in (
        (document["dependencies"], Role.WANTED),
        (table["constraint-dependencies"], Role.CONSTRAINT),
        (table["override-dependencies"], Role.OVERRIDE),
    ):
        for item in items.items():
            requirement = replace(pip_lines.parse(item.text, item.line(item.text)), role=role)
            if role is Role.WANTED and requirement.name in sources:
                requirement = _with_source(requirement, sources[requirement.name], indexes)
            pip_lines.add(project, requirement)
    return bool(document["dependencies"])


def _document(project: Project) -> Value:
    lines = finding.header(project.path).split("\n")
    starts = [number for number, text in enumerate(lines) if finding.HEADER.match(text)]
    if not starts:
        return toml_file.parse(project.path, "")
    if starts[1:]:
        raise Line(project.path, starts[1] + 1, "").fault("the script has a second header", "Join the two.")
    if "# ///" not in lines:
        fix = "End it with the line `# ///`, and start each line of it with `#`."
        raise Line(project.path, starts[0] + 1, "").fault("the header is not closed", fix)
    inside = lines[starts[0] + 1 : lines.index("# ///")]
    return toml_file.parse(project.path, "\n" * (starts[0] + 1) + "\n".join(text[1:] for text in inside))


def _add_settings(project: Project, table: Value) -> dict[str, str]:
    """Return each index's address by its name."""
    table.require_keys(UV_KEYS)
    indexes, named = project.indexes, {}

    def address(url: Value) -> str:
        return pip_lines.index_address(project, url.text, url.line())

    if table:
        indexes.owner = "uv"
    for index in table["index"].items():
        index.require_keys(("name", "url", "default", "explicit"))
        named[index["name"].text] = url = address(index["url"])
        if index["default"].is_true:
            indexes.default = url
        elif url and not index["explicit"].is_true:
            indexes.extra.append(url)
    if table["index-url"]:
        indexes.default = indexes.default or address(table["index-url"])
    indexes.extra += filter(None, map(address, table["extra-index-url"].items()))
    indexes.links += filter(None, map(address, table["find-links"].items()))
    indexes.no_index = table["no-index"].is_true
    if table["prerelease"]:
        indexes.options.append(f"--prerelease={table['prerelease'].text}")
    if table["exclude-newer"]:
        project.as_of = pixi.date_of(table["exclude-newer"])
    return named


def _with_source(requirement: PypiRequirement, source: Value, indexes: dict[str, str]) -> PypiRequirement:
    source.require_keys(SOURCE_KEYS)
    if source["index"]:
        if source["index"].text not in indexes:
            raise source.line().fault(f"there is no index named {source['index'].text}")
        return replace(requirement, index=indexes[source["index"].text])
    if source["git"]:
        revision = source["rev"].text or source["tag"].text or source["branch"].text
        return replace(requirement, url=pip_lines.git_url(source["git"].text, revision, source["subdirectory"].text))
    url = source["url"].text or pip_lines.local_url(source["path"].text, source.line())
    return replace(
        requirement, url=pip_lines.within(url, source["subdirectory"].text), is_editable=source["editable"].is_true
    )
