"""Gather the facts that the diagnoses work from."""

from __future__ import annotations

import os
import platform
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from . import facts, lacking, probes, tpu, ulimits
from .fault import dotted
from .installation import Installation
from .probes import Answer
from .venv import Venv

SHARING = {"XLA_PYTHON_CLIENT_PREALLOCATE": "false"}  # others may be using the GPU


def for_probes(variables: dict[str, str], tpus: int) -> dict[str, str]:
    return variables | SHARING | ({} if tpus else tpu.ELSEWHERE)


def _lacks(modules: Answer) -> list[lacking.Lack]:
    version = modules.get("versions", {}).get("jax")
    return lacking.find(modules["path"], version) if version else []


@dataclass(frozen=True)
class Findings:
    installation: Installation
    variables: dict[str, str]
    driver: Answer
    modules: Answer
    libraries: Answer
    compute: Answer
    tpus: int = 0
    venv: Venv | None = None
    lacks: Sequence[lacking.Lack] = ()

    @classmethod
    def gather(cls, compute: bool = True) -> Findings:
        """Without `compute`, JAX is not started."""
        installation, variables = Installation.current(), dict(os.environ)
        if venv := Venv.current(variables):
            variables[probes.PYTHON] = str(venv.python)
        tpus, variant = tpu.count(variables), installation.variant or ""
        env = for_probes(variables, tpus)
        questions: dict[str, list[str]] = {name: [] for name in ("driver", "modules", *["compute"] * compute)}
        if compute and variant in facts.builds() and (not venv or venv.sees_base):
            questions["libraries"] = [variant, *(name for each in facts.providers() for name in each.libraries[:1])]
        if ulimits.tight():  # side by side, they would use up the limit themselves
            answers = {
                name: probes.ask(name, *rest, env=env, timeout=ulimits.TIMEOUT) for name, rest in questions.items()
            }
            lacks = _lacks(answers["modules"]) if compute else []
        else:
            with ThreadPoolExecutor() as pool:
                asked = {name: pool.submit(probes.ask, name, *rest, env=env) for name, rest in questions.items()}
                lacks = _lacks(asked["modules"].result()) if compute else []  # while JAX starts
            answers = {name: each.result() for name, each in asked.items()}
        libraries, computed = answers.get("libraries", {}), answers.get("compute", {})
        driver, modules = answers["driver"], answers["modules"]
        return cls(installation, variables, driver, modules, libraries, computed, tpus, venv, lacks)

    @property
    def computes(self) -> bool:
        return bool(self.devices) and not any(device["error"] for device in self.devices)

    @property
    def is_apart(self) -> bool:
        """In a venv that sees none of the environment's packages."""
        return bool(self.venv and not self.venv.sees_base)

    def version(self, name: str) -> str | None:
        """Of what `import` gives, which pip may have written over conda's. conda's may add a label."""
        imported, recorded = self.modules.get("versions", {}).get(name), self.installation.version(name)
        if self.is_apart:
            return str(imported) if imported else None
        return recorded if not imported or (recorded or "").partition("+")[0] == imported else str(imported)

    @property
    def driver_cuda(self) -> tuple[int, ...]:
        return tuple(self.driver.get("cuda", ()))

    @property
    def gpus(self) -> list[Answer]:
        return list(self.driver.get("gpus", []))

    @property
    def capabilities(self) -> list[tuple[int, ...]]:
        return [tuple(gpu["compute_capability"]) for gpu in self.gpus]

    @property
    def oldest_gpu(self) -> tuple[int, ...]:
        """The lowest compute capability."""
        return min(self.capabilities, default=())

    @property
    def overrides(self) -> dict[str, str]:
        """The variables with which a client on another machine solves for this one. Empty means absent."""
        library, version = platform.libc_ver()
        found = {"CUDA": dotted(self.driver_cuda), "CUDA_ARCH": dotted(self.oldest_gpu), "GLIBC": version}
        return {f"CONDA_OVERRIDE_{name}": value for name, value in found.items()} if library == "glibc" else {}

    @property
    def devices(self) -> list[Answer]:
        return list(self.compute.get("devices", []))
