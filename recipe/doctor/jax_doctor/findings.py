"""Gather the facts that the diagnoses work from."""

from __future__ import annotations

import os
import platform
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from . import facts, probes, tpu
from .fault import dotted
from .installation import Installation
from .probes import Answer

SHARING = {"XLA_PYTHON_CLIENT_PREALLOCATE": "false"}  # others may be using the GPU


def for_probes(variables: dict[str, str], tpus: int) -> dict[str, str]:
    return variables | SHARING | ({} if tpus else tpu.ELSEWHERE)


@dataclass(frozen=True)
class Findings:
    installation: Installation
    variables: dict[str, str]
    driver: Answer
    modules: Answer
    libraries: Answer
    compute: Answer
    tpus: int = 0

    @classmethod
    def gather(cls) -> Findings:
        installation = Installation.current()
        variables = dict(os.environ)
        tpus = tpu.count(variables)
        env = for_probes(variables, tpus)
        variant = installation.variant or ""
        with ThreadPoolExecutor() as pool:
            driver, modules, compute = (
                pool.submit(probes.ask, name, env=env) for name in ("driver", "modules", "compute")
            )
            names = [name for provider in facts.providers() for name in provider.libraries[:1]]
            libraries = probes.ask("libraries", variant, *names, env=env) if variant in facts.builds() else {}
        return cls(installation, variables, driver.result(), modules.result(), libraries, compute.result(), tpus)

    def version(self, name: str) -> str | None:
        """Of what `import` gives, which pip may have written over conda's. conda's may add a label."""
        imported, recorded = self.modules.get("versions", {}).get(name), self.installation.version(name)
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
