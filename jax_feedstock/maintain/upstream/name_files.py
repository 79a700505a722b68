"""Write a release's names into recipe/names/, as what changed since the release before."""

from collections import Counter
from pathlib import Path
from typing import Any

from ...core import storage
from ...core.names import Table, table_format

Names = dict[str, dict[str, str]]  # as `Table.whole` gives them
HEADER = "# Written by `python -m jax_feedstock update`. docs/releases.md describes the format."
COMMON_FROM = 5  # private modules that import a name from outside JAX
INHERITED = {"mro", "register", "args", "add_note", "with_traceback", "count", "index"}  # from Python's own classes


def condensed(listing: dict[str, Any]) -> Names:
    """From what list_names.py wrote."""
    modules = listing["modules"]
    attributes = [(module, name, facts) for module in modules for name, facts in (modules[module] or {}).items()]
    imported = Counter(name for module, name, facts in attributes if _is_imported(module, facts))
    common = {name for name, count in imported.items() if count >= COMMON_FROM} | INHERITED
    names: Names = {module: {table_format.UNKNOWN: ""} if modules[module] is None else {} for module in modules}
    names[table_format.OPTIONS] = dict.fromkeys(listing["options"], "")
    names[table_format.COMMON] = dict.fromkeys(common, "")
    subjects: dict[str, str] = {}
    # A class goes by its shortest public name, which outlasts a move between private modules.
    for module, name, facts in sorted(attributes, key=lambda found: (found[0].count("."), found[:2])):
        target = facts.get("module", "")
        if target == f"{module}.{name}" or (name in common and _is_imported(module, facts)):
            continue
        if table_format.is_private(module):
            names[module][name] = f"={target}" if target else ""
            continue
        if "holder" in facts:
            target = subjects.setdefault(facts["holder"], f"{module}:{name}")
            members = set(listing["holders"][facts["holder"]]["members"]) - common
            names[target] = {member: "" for member in members if not member.startswith("_")}
        keywords = "" if facts.get("keywords") is None else f"({','.join(facts['keywords'])})"
        names[module][name] = f"{keywords}={target}" if target else keywords
    return names


def _is_imported(module: str, facts: dict[str, Any]) -> bool:
    return table_format.is_private(module) and "foreign" in facts


def changes(before: Names, after: Names) -> str:
    lines = [HEADER, table_format.FORMAT]
    for subject in sorted({*before, *after}):
        if subject not in after:
            lines.append(f"{subject} {table_format.GONE}")
        elif before.get(subject) != after[subject]:
            old, new = before.get(subject, {}), after[subject]
            added = [f"+{member}{detail}" for member, detail in sorted(new.items()) if old.get(member) != detail]
            lines.append(" ".join([subject, *added, *(f"-{member}" for member in sorted(old.keys() - new.keys()))]))
    return "\n".join(lines) + "\n"


def write(folder: Path, release: str, names: Names) -> Path:
    """The file of the next release is written again, so that it means what it did."""
    table, place = Table(folder), table_format.order(release)
    earlier = [other for other in table.releases if table_format.order(other) < place]
    later = [other for other in table.releases if table_format.order(other) > place]
    texts = {release: changes(table.whole(earlier[-1]) if earlier else {}, names)}
    if later:
        texts[later[0]] = changes(names, table.whole(later[0]))
    for version, text in texts.items():
        storage.write(folder / f"{version}.txt", text)
    return folder / f"{release}.txt"
