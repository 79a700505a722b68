"""A project that has only code: what its notebooks install, and what it imports."""

import re
import shlex
from dataclasses import replace
from pathlib import Path

from packaging.utils import canonicalize_name

from ...core import console
from ...core.address import quoted
from ...core.errors import InputError
from . import conda_lines, finding, imports, pip_commands, pip_lines
from .model import COUNT_LIMIT, Line, Project, PypiRequirement, Role
from .pip_commands import Command

HOSTS_OWN = ("google.colab", "google-colab", "kaggle_secrets", "kaggle_datasets", "colabtools")
ACCELERATORS = r"jax-(cuda|rocm|metal).*|libtpu.*|cloud-tpu-client|nvidia-.*-cu\d+"
# Other projects that install the same modules, and so cannot stand beside the table's.
ALTERNATIVES = {
    "opencv-python-headless": r"opencv-.*python.*",
    "tensorflow": r"tensorflow-(cpu|gpu|macos)|tf-nightly.*",
    "tensorflow-probability": "tfp-nightly",
    "tensorflow-datasets": "tfds-nightly",
    "faiss-cpu": "faiss-gpu.*",
    "onnxruntime": "onnxruntime-gpu",
    "pygame": "pygame-ce",
}
PASSED_ON = ("--extra-index-url", "--find-links", "--trusted-host", "--no-binary", "--only-binary", "--pre")
BUILT_BY = ("pyproject.toml", "setup.py")
VARIABLE = r"[$`{]"


class CellLine(Line):
    """Its number is that of a notebook's cell."""

    @property
    def place(self) -> str:
        return f"{self.path.name}, cell {self.number}"

    def fault(self, cause: str, fix: str = "Mend that cell.") -> InputError:
        return InputError(quoted(f"{self.path}, cell {self.number}: {cause}") + ".", fix)


def _line(place: imports.Place, text: str) -> Line:
    return (CellLine if finding.is_notebook(place[0]) else Line)(*place, text)


def read(project: Project, place: Path) -> None:
    needs = imports.needs(place)
    if not needs.files:
        fix = "Go to the project's folder, or name its file. docs/project-files.md lists those that are looked for."
        raise InputError(f"{place} has no project file, and no Python code.", fix)
    if needs.skipped == [place]:
        raise InputError(f"{place} does not parse as Python 3, so its imports are not known.", "Mend it.")
    for cell, text in needs.commands:
        for command in pip_commands.parse(text):
            _add_command(project, command, _line(cell, text))
    _add_imports(project, needs)
    if all(map(finding.is_notebook, needs.files[:1] if place.is_file() else needs.files)):
        _add_unless_declared(project, "ipykernel", _line((needs.files[0], 1), "ipykernel"))
    _add_unless_declared(project, "jax", Line(project.path, 1, "jax"))
    _show(project, place, needs)


def _add_command(project: Project, command: Command, line: Line) -> None:
    """On Colab a command that fails stops nothing, so what cannot be done here is set aside."""
    if command.other_installer:
        return project.note(line, "set aside, as only pip's commands are read")
    reader, index = pip_lines.Reader(project), ""
    try:
        for name, value in command.options:
            if re.search(VARIABLE, value) and re.search("index|links", name):
                raise line.fault("it depends on a variable")
            if name in ("--index-url", "--default-index", "--index"):  # it holds for this command alone
                index = pip_lines.index_address(project, value, line)
            elif name in PASSED_ON:
                reader.read_line(replace(line, text=shlex.join(filter(None, (name, value)))))
    except InputError:  # the default index may have a stranger's package of the same name
        return project.note(line, "set aside, as its source is not on this machine, or depends on a variable")
    for text in command.packages:
        _add_package(project, replace(line, text=text), index)
    for name, value in command.options:
        if name == "--editable":
            _add_package(project, replace(line, text=value), index, is_editable=True)
        elif name in ("--requirement", "--constraint") and (line.path.parent / value).is_file():
            reader.read_file(line.path.parent / value, Role.WANTED if name == "--requirement" else Role.CONSTRAINT)
        elif name in ("--requirement", "--constraint"):
            project.note(line, "set aside, as that file is not here")
        elif name == "--no-deps":
            project.note(line, "what it needs is installed too")


def _add_package(project: Project, line: Line, index: str, is_editable: bool = False) -> None:
    text = re.sub(rf"^([\w.-]+(\[[\w,.-]*\])?) ?[=<>!~]=?.*{VARIABLE}.*", r"\1", line.text)
    if re.search(VARIABLE, text):
        return project.note(line, "set aside, as it depends on a variable")
    if text != line.text:
        project.note(line, "its version is left free, as it depends on a variable")
    try:
        requirement = pip_lines.parse(text, line, is_editable)
    except InputError:
        return project.note(line, "set aside, as it is no requirement, and no file on this machine")
    is_folder = requirement.url.startswith("file:") and not requirement.url.endswith(pip_lines.ARCHIVES)
    if is_folder and not any((line.path.parent / text.partition("[")[0] / name).exists() for name in BUILT_BY):
        return project.note(line, "set aside, as that folder is no package here")
    if requirement.name in ("pip", *HOSTS_OWN):
        return None
    # It tells which machine the author had, and not what the notebook needs.
    if re.fullmatch(ACCELERATORS, requirement.name):
        return project.note(line, "this machine decides between CPU and GPU")
    if requirement.name in ("jax", "jaxlib") and (requirement.extras or "+" in requirement.bounds):
        project.note(line, "this machine decides between CPU and GPU")
        requirement = replace(requirement, extras=(), bounds=re.sub(r"\+[\w.]*", "", requirement.bounds))
    if requirement.name and (requirement.bounds or requirement.url):  # as with pip, the later command wins
        project.pypi[:] = [
            replace(earlier, bounds="", url="") if earlier.name == requirement.name else earlier
            for earlier in project.pypi
        ]
    if len(project.pypi) > COUNT_LIMIT:
        raise line.fault(f"there are more than the limit of {COUNT_LIMIT} requirements")
    pip_lines.add(project, replace(requirement, index=index if requirement.name else ""))


def _add_unless_declared(project: Project, name: str, line: Line) -> None:
    pattern = "|".join(filter(None, (re.escape(canonicalize_name(name)), ALTERNATIVES.get(name))))
    if not any(re.fullmatch(pattern, other.name) for other in project.pypi if other.role is Role.WANTED):
        pip_lines.add(project, PypiRequirement(line, canonicalize_name(name)))


def _add_imports(project: Project, needs: imports.Needs) -> None:
    declared = [re.split(r"[^a-z0-9]+", f"{item.name} {item.url}".lower()) for item in project.pypi]
    for name, place in sorted(needs.packages.items()):
        _add_unless_declared(project, name, _line(place, name))
    for module, place in needs.removed.items():
        conda_lines.add_python(project, f"<{imports.REMOVED[module]}", _line(place, f"import {module}"))
    for module, place in sorted(needs.unknown.items()):
        line = _line(place, f"import {module}")
        if module in HOSTS_OWN:
            project.note(line, "not installed, as it works only on Colab or Kaggle")
        elif not any(set(module.lower().split("_")) <= set(words) for words in declared):
            project.note(line, "not installed, as no known package has that module. Declare the package that does")


def _show(project: Project, place: Path, needs: imports.Needs) -> None:
    indexes = project.indexes
    wanted = [requirement for requirement in project.pypi if requirement.role is Role.WANTED]
    lines = [
        f"# What {'the code in ' if place.is_dir() else ''}{place.name} needs. You can keep this as requirements.txt.",
        *(f"--extra-index-url {url}" for url in [*indexes.extra, *filter(None, (item.index for item in wanted))]),
        *(f"--find-links {url}" for url in indexes.links),
        *sorted(f"{item.text} ; {item.marker}" if item.marker else item.text for item in wanted),
    ]
    optional = needs.optional - {requirement.name for requirement in wanted}
    if optional:
        lines.append(f"# Left out, as the code imports them only under a guard: {', '.join(sorted(optional))}")
    if needs.skipped:
        lines.append(f"# Not read, as they do not parse: {len(needs.skipped)} files, such as {needs.skipped[0].name}")
    if needs.is_cut_short:
        lines.append(f"# The folder is too large to read whole. These are the needs of {len(needs.files):,} files.")
    console.say("\n".join("".join(filter(str.isprintable, quoted(line))) for line in dict.fromkeys(lines)) + "\n")
