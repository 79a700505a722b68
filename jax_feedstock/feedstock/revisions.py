"""recipe/revisions.yaml: what each revision of the recipe does to a wheel."""

import re
from dataclasses import dataclass
from pathlib import Path

from packaging.version import Version

from ..support import storage, yamlfile
from ..support.yamlfile import Value

FILE = "revisions.yaml"
LINK = "-> "


@dataclass(frozen=True)
class Revision:
    patched: dict[str, tuple[Path, Version]]  # with the first version that gets it
    appended: dict[str, str]
    beside: dict[str, dict[str, str]]  # each added file's sha256, or LINK and its target
    specs: dict[str, str]
    depended: tuple[str, ...]
    tables_changed: bool


@dataclass(frozen=True)
class History:
    revisions: dict[int, Revision]
    doctors: dict[str, str]


def load(recipe: Path) -> History:
    file = yamlfile.read(recipe / FILE, "Mend that line; the head of the file explains each key.")
    fields = file.fields("revisions", "doctors")
    return History(
        {int(key): _revision(entry, recipe) for key, entry in fields["revisions"].mapping(r"\d+", "a number").items()},
        {version: digest.text(r"[0-9a-f]{64}", "a digest") for version, digest in fields["doctors"].mapping().items()},
    )


def _revision(entry: Value, recipe: Path) -> Revision:
    def file(value: Value) -> Path:
        if not (path := recipe / value.text().split()[0]).is_file():
            raise value.fault(f"the recipe has no {value.text().split()[0]}")
        return path

    def patch(value: Value) -> tuple[Path, Version]:
        text = value.text(r"\S+( from \d+(\.\d+)*)?", "a patch, such as `patches/a.patch from 0.4.16`")
        return file(value), Version(text.partition(" from ")[2] or "0")

    def content(value: Value) -> str:
        return value.text() if re.fullmatch(f"[0-9a-f]{{64}}|{LINK}.+", value.text()) else storage.sha256(file(value))

    fields = entry.fields("patched", "appended", "beside", optional=("specs", "depended", "tables"))
    return Revision(
        {glob: patch(value) for glob, value in fields["patched"].mapping().items()},
        {glob: value.text() for glob, value in fields["appended"].mapping().items()},
        {
            glob: {name: content(each) for name, each in value.mapping().items()}
            for glob, value in fields["beside"].mapping().items()
        },
        {spec: value.text(".*") for spec, value in fields["specs"].mapping().items()} if "specs" in fields else {},
        fields["depended"].texts(r"[\w.-]+", "a package's name") if "depended" in fields else (),
        "tables" in fields and bool(fields["tables"].choice(["changed"])),
    )
