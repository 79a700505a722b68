"""Gather the facts that the diagnoses work from."""

from __future__ import annotations

import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from . import facts, probes
from .installation import Installation
from .probes import Answer


@dataclass(frozen=True)
class Findings:
    installation: Installation
    variables: dict[str, str]
    driver: Answer
    modules: Answer
    libraries: Answer
    compute: Answer

    @classmethod
    def gather(cls) -> Findings:
        installation = Installation.current()
        variables = dict(os.environ)
        env = variables | {"XLA_PYTHON_CLIENT_PREALLOCATE": "false"}  # others may be using the GPU
        variant = installation.variant or ""
        with ThreadPoolExecutor() as pool:
            driver, modules, compute = (
                pool.submit(probes.ask, name, env=env) for name in ("driver", "modules", "compute")
            )
            names = [name for provider in facts.providers() for name in provider.libraries[:1]]
            libraries = probes.ask("libraries", variant, *names, env=env) if variant in facts.builds() else {}
        return cls(installation, variables, driver.result(), modules.result(), libraries, compute.result())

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
    def oldest_gpu(self) -> tuple[int, ...]:
        """The lowest compute capability."""
        return min((tuple(gpu["compute_capability"]) for gpu in self.gpus), default=())

    @property
    def devices(self) -> list[Answer]:
        return list(self.compute.get("devices", []))
