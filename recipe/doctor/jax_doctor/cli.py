"""The `jax-doctor` command."""

import argparse
import json
import platform
from dataclasses import asdict
from typing import Any

from . import facts, self_test
from .diagnoses import diagnose, notes
from .fault import Fault, dotted
from .findings import Findings


def summary(findings: Findings, faults: list[Fault], checks: list[dict[str, Any]]) -> dict[str, Any]:
    installation = findings.installation
    tools = {name.split("/")[1]: installation.prefix / name for name in facts.tools() if findings.libraries}
    return {
        "ok": not faults,
        "prefix": str(installation.prefix),
        "system": f"{platform.platform()}, Python {platform.python_version()}",
        "jax": findings.version("jax"),
        "jaxlib": findings.version("jaxlib"),
        "variant": installation.variant,
        "driver": {
            "present": bool(findings.driver.get("present")),
            "cuda": dotted(findings.driver_cuda) or None,
            "path": findings.driver.get("path"),
            "error": findings.driver.get("error") or findings.driver.get("crash"),
        },
        "gpus": [gpu | {"compute_capability": dotted(gpu["compute_capability"])} for gpu in findings.gpus],
        "tpus": findings.tpus,
        "libraries": findings.libraries.get("paths", {})
        | {name: path for check in checks for name, path in check["libraries"].items()}
        | {name: str(path) for name, path in tools.items() if path.exists()},
        "overrides": findings.overrides,
        "devices": findings.devices,
        "self_test": checks,
        "notes": list(notes(findings)),
        "faults": [asdict(fault) for fault in faults],
    }


def as_text(report: dict[str, Any]) -> str:
    driver = report["driver"]
    about_driver = [driver["cuda"] and f"serves CUDA {driver['cuda']}", driver["path"], driver["error"]]
    rows = [
        ("environment", report["prefix"]),
        ("system", report["system"]),
        ("jax", f"{report['jax']}, jaxlib {report['jaxlib']}"),
        ("variant", report["variant"]),
        ("driver", ", ".join(filter(None, about_driver)) or "none"),
        *(
            (f"GPU {n}", f"{gpu['name']}, compute capability {gpu['compute_capability']}")
            for n, gpu in enumerate(report["gpus"])
        ),
        ("TPUs", report["tpus"] or ""),
        ("to solve for here", " ".join(f"{name}={value}" for name, value in report["overrides"].items())),
        *report["libraries"].items(),
        *((device["device"], device["error"] or "computes correctly") for device in report["devices"]),
        *((check["check"], f"{check['result']}: {check['detail']}") for check in report["self_test"]),
    ]
    width = max(len(label) for label, _ in rows)
    lines = [f"{label:{width}}  {value}" for label, value in rows if value != ""]
    lines += [f"\nNote: {note}" for note in report["notes"]]
    lines += ["\nFAULT {code}: {cause}\n  {fix}".format(**fault) for fault in report["faults"]]
    return "\n".join(lines if report["faults"] else [*lines, "\nNo faults found."])


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="jax-doctor",
        description="Check this environment's JAX. Each fault comes with the command that mends it, and exit status 1.",
        epilog="example: jax-doctor --require-gpu && python train.py",
    )
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    parser.add_argument("--require-gpu", action="store_true", help="make it a fault if JAX computes on no GPU")
    parser.add_argument("--self-test", action="store_true", help="check each CUDA library's results against the CPU's")
    options = parser.parse_args()
    try:
        findings = Findings.gather()
        checks = self_test.run(findings) if options.self_test else []
    except KeyboardInterrupt:
        return 130
    report = summary(findings, [*diagnose(findings, options.require_gpu), *self_test.faults(findings, checks)], checks)
    print(json.dumps(report, indent=1) if options.json else as_text(report))
    return 0 if report["ok"] else 1
