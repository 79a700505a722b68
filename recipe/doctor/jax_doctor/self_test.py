"""`--self-test`: put each CUDA library to work, and see where it came from."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from . import facts, lapack, probes
from .fault import Fault
from .findings import Findings, for_probes
from .probes import Answer

CHECKS = ("matmul", "convolution", "fft", "solve", "sparse", "random", "pallas", "profiler", "collective", "lapack")


def run(findings: Findings) -> list[Answer]:
    """One process each, so that a crash is one failure. One at a time, as a GPU may allow only one."""
    variables = for_probes(findings.variables, findings.tpus)
    if platforms := variables.get("JAX_PLATFORMS"):
        variables["JAX_PLATFORMS"] = ",".join(dict.fromkeys([*platforms.split(","), "cpu"]))  # to compare with
    names = [name for provider in facts.providers() for name in provider.libraries[:1]]
    results = []
    for check in CHECKS:
        if findings.devices:
            answer = probes.ask("check", check, *names, env=variables)
        else:
            answer = {"not_run": "JAX does not start"}
        state = "failed" if "crash" in answer else "not run" if "not_run" in answer else "passed"
        detail = answer.get("crash") or answer.get("not_run") or f"on {', '.join(answer['devices'])}"
        results.append({"check": check, "result": state, "detail": detail, "libraries": answer.get("paths", {})})
    return results


def faults(findings: Findings, results: list[Answer]) -> Iterator[Fault]:
    fix = "jax-doctor --self-test --json  # if no other fault explains it, put this in a bug report"
    prefix = (findings.venv if findings.venv and findings.is_apart else findings.installation).prefix.resolve()
    for result in results:
        foreign = [path for path in result["libraries"].values() if prefix not in Path(path).parents]
        if (result["check"], result["result"]) == ("lapack", "failed") and lapack.is_mkl(findings.installation):
            yield lapack.fault(findings.installation, result["detail"])
        elif result["result"] == "failed" or foreign:
            cause = f"it loaded {', '.join(foreign)}, from outside the environment" if foreign else result["detail"]
            yield Fault("self-test-failed", f"{result['check']}: {cause}.", fix)
