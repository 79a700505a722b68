"""Packages with a name, a version and no files. Each tells one side's solver what the other side provides."""

import re
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime, timezone
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement

from ..channel import Record
from ..model.catalog import Catalog
from ..model.python import Python
from .sources import Candidate

FROM_PYPI = "pypi_0"  # the build string that conda itself shows for what pip installed
TIMELESS = datetime(2018, 1, 1, tzinfo=timezone.utc)  # before any JAX, so no date limit shuts a placeholder out
# Each extra by which a `jax` has asked for CUDA. The placeholder of a plugin then shows that one was asked for.
CUDA_EXTRAS = [f"cuda{version}{kind}" for version in ("", "11", "12", "13") for kind in ("", "-pip", "-local")]
OTHER_EXTRAS = {"k8s": "kubernetes", "xprof": "xprof", "australis": "protobuf"}  # and the project that each brings


def write_wheels(
    candidates: Sequence[Candidate], python: Python, provided: Mapping[str, str], catalog: Catalog, folder: Path
) -> None:
    """An index for uv, in which JAX has this channel's releases alone, and needs nothing of NVIDIA's."""
    plugins = {name: accelerator for name, accelerator in catalog.accelerators.items() if accelerator.plugin}
    oldest = next(iter(plugins.values()))
    extras = {extra: plugins.get(extra.partition("-")[0], oldest).projects[0] for extra in CUDA_EXTRAS} | OTHER_EXTRAS
    binaries = ["jaxlib", *(project for accelerator in plugins.values() for project in accelerator.projects)]
    wheels: dict[tuple[str, str], list[str]] = {key: [] for key in provided.items()}
    times = {}
    for candidate in candidates:
        needs = [spec for spec in candidate.bounds if spec.startswith("jaxlib ")] or [f"jaxlib=={candidate.jaxlib}"]
        needs += _as_requirements([*candidate.needs[python], *candidate.bounds], catalog)
        needs += [f"{project}; extra == '{extra}'" for extra, project in extras.items()]
        wheels["jax", candidate.release] = [
            *(f"Provides-Extra: {extra}" for extra in extras),
            *(f"Requires-Dist: {need}" for need in needs),
        ]
        wheels |= {(name, candidate.jaxlib): [] for name in binaries}
        times["jax", candidate.release] = datetime.fromtimestamp(candidate.time, timezone.utc)  # for `exclude-newer`
    pages = defaultdict(list)
    folder.mkdir(parents=True)
    for (name, version), fields in wheels.items():
        stem = f"{name.replace('-', '_')}-{version}"
        file = f"{stem}-py3-none-any.whl"
        with zipfile.ZipFile(folder / file, "w") as archive:
            metadata = "\n".join(["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}", *fields, ""])
            for member, text in (("METADATA", metadata), ("WHEEL", "Wheel-Version: 1.0\n"), ("RECORD", "")):
                archive.writestr(f"{stem}.dist-info/{member}", text)
        uploaded = times.get((name, version), TIMELESS).isoformat()
        pages[name].append(f'<a href="../{file}" data-upload-time="{uploaded}">{file}</a>')
    for name, links in pages.items():
        (folder / name).mkdir()
        (folder / name / "index.html").write_text("\n".join(links))


def _as_requirements(specs: Iterable[str], catalog: Catalog) -> Iterable[str]:
    projects = {provider.name: project for project, providers in catalog.dependencies.items() for provider in providers}
    for name, _, bounds in (spec.partition(" ") for spec in specs):
        if name in projects:
            try:
                yield str(Requirement(projects[name] + re.sub(r"(^|,)(?=\d)", r"\1==", bounds)))
            except InvalidRequirement:  # conda's solver holds it to that bound
                yield projects[name]


def record(name: str, version: str, python: Python, subdir: str) -> Record:
    """For conda: PyPI's wheel of this version is installed."""
    fields = {"name": name, "version": version, "build": FROM_PYPI, "build_number": 0, "subdir": subdir}
    return fields | {"depends": [f"python {python.ordinary}.*"], "timestamp": int(TIMELESS.timestamp()) * 1000}
