"""The `jax-doctor` command."""

import argparse
import json
import os
import platform
import sys
from dataclasses import asdict
from typing import Any

from . import across, facts, self_test
from .diagnoses import diagnose, notes
from .fault import Fault, dotted
from .findings import Findings
from .job import Job

FAULT = "FAULT {code}: {cause}\n  {fix}"
MOST_PROCESSES = 64


def summary(findings: Findings, faults: list[Fault], checks: list[dict[str, Any]]) -> dict[str, Any]:
    installation = findings.installation
    tools = {name.split("/")[1]: installation.prefix / name for name in facts.tools() if findings.libraries}
    return {
        "ok": not faults,
        "prefix": str(installation.prefix),
        "venv": str(findings.venv.prefix) if findings.venv else None,
        "system": f"{platform.platform()}, Python {platform.python_version()}",
        "jax": findings.version("jax"),
        "jaxlib": findings.version("jaxlib"),
        "variant": "PyPI's" if findings.is_apart else installation.variant,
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
        "lacking_names": [lack._asdict() for lack in findings.lacks],
        "notes": list(notes(findings)),
        "faults": [asdict(fault) for fault in faults],
    }


def as_text(report: dict[str, Any]) -> str:
    driver = report["driver"]
    about_driver = [driver["cuda"] and f"serves CUDA {driver['cuda']}", driver["path"], driver["error"]]
    rows = [
        ("environment", report["prefix"]),
        ("venv", report["venv"] or ""),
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
    return _with_verdict([f"{label:{width}}  {value}" for label, value in rows if value != ""], report)


def _with_verdict(lines: list[str], report: dict[str, Any]) -> str:
    lines += [f"\nNote: {note}" for note in report["notes"]]
    lines += [f"\n{FAULT.format(**fault)}" for fault in report["faults"]]
    return "\n".join(lines if report["faults"] else [*lines, "\nNo faults found."])


def _lead(lead: across.Lead, options: argparse.Namespace) -> int:
    report = lead.report(options.require_gpu)
    print(json.dumps(report, indent=1) if options.json else _with_verdict(across.as_text(report), report), flush=True)
    lead.dismiss(report["ok"])
    return int(not report["ok"])


def _in_job(job: Job, options: argparse.Namespace) -> int:
    if job.rank == 0:
        return _lead(across.Lead(job, options.timeout), options)
    is_ok, fault = across.follow(job, options.timeout)
    if fault:
        print(FAULT.format(**asdict(fault)), file=sys.stderr)
    return int(not is_ok)


def _whole(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="jax-doctor",
        description="Check this environment's JAX. Each fault comes with the command that mends it, and exit status 1.",
        epilog="example: jax-doctor --require-gpu && python train.py",
    )
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    parser.add_argument("--require-gpu", action="store_true", help="make it a fault if JAX computes on no GPU")
    parser.add_argument("--self-test", action="store_true", help="check each CUDA library's results against the CPU's")
    add = parser.add_argument_group(
        "across processes", "Under srun or mpirun, --self-test joins the job's."
    ).add_argument
    add("--processes", type=_whole, metavar="N", help="with --self-test: start N on this machine, and join them")
    add(
        "--coordinator", metavar="HOST[:PORT]", help="where process 0 runs, if the launcher's name for it does not work"
    )
    add("--timeout", type=_whole, default=60, metavar="S", help="to join, and again to compute (default: 60)")
    options = parser.parse_args()
    try:
        job = Job.find(os.environ, options.coordinator) if options.self_test else None
    except ValueError as problem:
        parser.error(str(problem))
    if (options.processes or options.coordinator) and not options.self_test:
        parser.error("--processes and --coordinator go with --self-test")
    if options.processes and (job or not 1 < options.processes <= MOST_PROCESSES):
        parser.error(
            f"{job.launcher} has started the processes: leave --processes out"
            if job
            else f"give from 2 to {MOST_PROCESSES} processes"
        )
    if options.coordinator and not job:
        parser.error(
            "--coordinator is for a job of srun or mpirun, or one that sets JAX_NUM_PROCESSES and JAX_PROCESS_ID"
        )
    try:
        if job:
            return _in_job(job, options)
        if options.processes:
            with across.here(options.processes, options.timeout) as (job, started):
                return _lead(across.Lead(job, options.timeout, started), options)
        findings = Findings.gather()
        checks = self_test.run(findings) if options.self_test else []
    except KeyboardInterrupt:
        return 130
    report = summary(findings, [*diagnose(findings, options.require_gpu), *self_test.faults(findings, checks)], checks)
    print(json.dumps(report, indent=1) if options.json else as_text(report))
    return 0 if report["ok"] else 1
