"""From the install command to the first `jit` result, with warm caches. Each client but pip brings its own Python."""

import json
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from .bench import PYTHON, VERSION, Bench, in_turns, run, seconds
from .results import Row

FIRST_RESULT = "import jax; assert jax.jit(lambda x: x + 1)(1) == 2"
MANIFEST = """[workspace]
channels = ["{channel}", "conda-forge"]
platforms = ["linux-64"]
[dependencies]
python = "{python}.*"
jax = "*"
"""


@dataclass(frozen=True)
class Clients:
    """Each method installs into `fresh`, which is deleted before, and returns the environment's Python."""

    bench: Bench
    tools: Path

    @property
    def fresh(self) -> Path:
        return self.bench.folder / "fresh"

    @property
    def _wheels(self) -> list[str | Path]:
        return ["--no-index", "--find-links", self.bench.folder / "pip-wheels"]

    def prepare(self) -> None:
        folder = self.bench.folder
        run(self.tools / "pip", "download", "--dest", folder / "pip-wheels", f"jax=={VERSION}")
        self._pack_python()
        self.micromamba(self.bench.fast_channel)
        (folder / "explicit.txt").write_text(run("micromamba", "env", "export", "--explicit", "--prefix", self.fresh))
        shutil.rmtree(self.fresh)
        self.pixi(locked=False)
        shutil.copy(self.fresh / "pixi.lock", folder)
        (folder / "jax.in").write_text(f"jax=={VERSION}\n")
        lock: list[str | Path] = [folder / "jax.in", "--python", self.tools / "python", "-o", folder / "jax.txt"]
        run(self.tools / "uv", "pip", "compile", *self._wheels, *lock)

    def _pack_python(self) -> None:
        """uv takes its Python from an archive. This one has conda-forge's, so that the interpreter is the same."""
        prefix, archive = self.bench.create("python", None), self.bench.folder / "python.tar.zst"
        run(
            "tar",
            "-I",
            "zstd",
            "--exclude=__pycache__",
            "--exclude=share",
            "-cf",
            archive,
            "-C",
            prefix.parent,
            "python",
        )
        major, minor, patch = map(int, run(prefix / "bin/python", "--version").split()[1].split("."))
        entry = {"name": "cpython", "arch": {"family": "x86_64", "variant": None}, "os": "linux", "libc": "gnu"}
        numbers = {"major": major, "minor": minor, "patch": patch, "prerelease": "", "sha256": None, "variant": None}
        (self.bench.folder / "pythons.json").write_text(
            json.dumps({"python": {**entry, **numbers, "url": archive.as_uri()}})
        )

    def micromamba(self, channel: Path | None) -> Path:
        return self.bench.create(self.fresh.name, channel, "jax", "--repodata-ttl", "3600") / "bin/python"

    def micromamba_locked(self) -> Path:
        run("micromamba", "create", "--yes", "--prefix", self.fresh, "--file", self.bench.folder / "explicit.txt")
        return self.fresh / "bin/python"

    def pixi(self, locked: bool) -> Path:
        self.fresh.mkdir()
        (self.fresh / "pixi.toml").write_text(MANIFEST.format(channel=self.bench.fast_channel.as_uri(), python=PYTHON))
        if locked:
            shutil.copy(self.bench.folder / "pixi.lock", self.fresh)
        variables = {"PIXI_CACHE_DIR": str(self.bench.folder / "pixi"), "PIXI_TLS_ROOT_CERTS": "all"}
        run(
            self.tools / "pixi",
            "install",
            *(["--frozen"] if locked else []),
            "--manifest-path",
            self.fresh,
            env=variables,
        )
        return self.fresh / ".pixi/envs/default/bin/python"

    def pip(self) -> Path:
        run(self.tools / "python", "-m", "venv", "--without-pip", self.fresh)
        run(self.tools / "pip", "--python", self.fresh / "bin/python", "install", *self._wheels, f"jax=={VERSION}")
        return self.fresh / "bin/python"

    def uv(self, locked: bool) -> Path:
        folder, python = self.bench.folder, self.fresh / "venv/bin/python"
        variables = {
            "UV_CACHE_DIR": str(folder / "uv"),
            "UV_PYTHON_INSTALL_DIR": str(self.fresh / "python"),
            "UV_PYTHON_DOWNLOADS_JSON_URL": str(folder / "pythons.json"),
        }
        run(self.tools / "uv", "venv", "--managed-python", "--python", PYTHON, self.fresh / "venv", env=variables)
        action: list[str | Path] = ["sync", folder / "jax.txt"] if locked else ["install", f"jax=={VERSION}"]
        run(self.tools / "uv", "pip", *action, "--python", python, *self._wheels, env=variables)
        return python


def measure(bench: Bench) -> list[Row]:
    clients = Clients(bench, bench.create("base", None, "pip", "pixi", "uv") / "bin")
    clients.prepare()
    for name in ("pip", "pixi", "uv"):
        bench.versions[name] = run(clients.tools / name, "--version").split()[1]
    bench.versions["micromamba"] = run("micromamba", "--version").strip()

    def timed(install: Callable[[], Path]) -> float:
        shutil.rmtree(clients.fresh, ignore_errors=True)
        return seconds(lambda: run(install(), "-c", FIRST_RESULT))

    installs: dict[str, Callable[[], Path]] = {
        "micromamba, from a spec": partial(clients.micromamba, bench.fast_channel),
        "micromamba, from a lock file": clients.micromamba_locked,
        "pixi, from a spec": partial(clients.pixi, locked=False),
        "pixi, from a lock file": partial(clients.pixi, locked=True),
        "uv, from a spec": partial(clients.uv, locked=False),
        "uv, from a lock file": partial(clients.uv, locked=True),
        "conda-forge": partial(clients.micromamba, None),
        "pip": clients.pip,
    }
    times = in_turns(2 * bench.repeats + 2, {name: partial(timed, install) for name, install in installs.items()})
    pairs = [
        ("pixi, from a lock file", "uv, from a lock file", 1),
        ("micromamba, from a lock file", "uv, from a lock file", 1),
        ("pixi, from a spec", "uv, from a spec", None),
        ("micromamba, from a spec", "uv, from a spec", None),
        ("micromamba, from a spec", "conda-forge", 1),
        ("micromamba, from a spec", "pip", 1),
    ]
    return [
        Row(f"First jit: {ours}", "s", times[ours][1:], peer.partition(",")[0], times[peer][1:], target)
        for ours, peer, target in pairs
    ]
