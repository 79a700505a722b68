"""conda-smithy's rerender and lint."""

import shutil
import sys
import tempfile
from pathlib import Path

from . import processes, storage
from .layout import Feedstock, cache


def render(feedstock: Feedstock) -> dict[str, str]:
    """The files that belong in .ci_support/. conda-smithy works in a copy: it stages files, and a failure loses them.

    Its workflow and scripts are left there. They build in Docker and upload to conda-forge.
    """
    with tempfile.TemporaryDirectory(dir=cache()) as folder:
        copy, log = Path(folder), cache() / "logs" / "rerender.log"
        shutil.copytree(feedstock.recipe, copy / "recipe")
        shutil.copy(feedstock.root / "conda-forge.yml", copy)
        for table in (copy / "recipe" / "releases").glob("*.yaml"):
            table.write_text("{}\n")  # no variant depends on a table, and conda-build would parse it 1000 times
        processes.run(["git", "init", "--quiet"], log, "git init", cwd=copy)
        pinning = Path(sys.prefix) / "conda_build_config.yaml"
        command: list[str | Path] = ["conda-smithy", "rerender", "--no-check-uptodate", "-e", pinning]
        processes.run(command, log, "conda-smithy rerender", cwd=copy)
        return _contents(copy / ".ci_support")


def _contents(folder: Path) -> dict[str, str]:
    return {path.name: path.read_text() for path in folder.glob("[!.]*") if path.is_file()}


def drift(feedstock: Feedstock, rendered: dict[str, str]) -> list[str]:
    current = _contents(feedstock.ci_support)
    return sorted(name for name in {*current, *rendered} if current.get(name) != rendered.get(name))


def rerender(feedstock: Feedstock) -> list[str]:
    """Bring .ci_support/ up to date, and name the files that changed."""
    rendered = render(feedstock)
    changed = drift(feedstock, rendered)
    for name in changed:
        if name in rendered:
            storage.write(feedstock.ci_support / name, rendered[name])
        else:
            (feedstock.ci_support / name).unlink()
    return changed
