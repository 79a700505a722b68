"""What the processes of a job say of themselves, and what is wrong with that."""

from __future__ import annotations

import os
import socket
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping

from . import facts
from .fault import Fault, dotted
from .findings import Findings
from .job import Job
from .roll_call import Message

PROXIES = ("grpc_proxy", "https_proxy", "http_proxy")  # gRPC reads no other spelling
INTERFACES = ("NCCL_SOCKET_IFNAME",)
Roll = Mapping[int, Message]  # by rank


def describe(job: Job, findings: Findings) -> Message:
    host, variables = socket.gethostname(), findings.variables
    try:
        address = socket.getaddrinfo(host, None)[0][4][0]
    except OSError:
        address = None
    uses_gpu = findings.installation.variant in facts.builds() and variables.get("JAX_PLATFORMS") != "cpu"
    gpus = [gpu["name"] for gpu in findings.gpus] if uses_gpu else []
    visible = variables.get("CUDA_VISIBLE_DEVICES", "").split(",")
    exempt = (variables.get("no_grpc_proxy") or variables.get("no_proxy", "")).replace(" ", "").split(",")
    is_exempt = any(each and job.host.endswith(each.lstrip("*")) for each in exempt)
    present = [name for _, name in socket.if_nameindex()]
    return {
        "job": job.name,
        "process": job.rank,
        "host": host,
        "address": address,
        "pid": os.getpid(),
        "prefix": str(findings.venv.prefix if findings.venv else findings.installation.prefix),
        "jax": findings.version("jax"),
        "jaxlib": findings.version("jaxlib"),
        "variant": findings.installation.variant,
        "platform": "gpu" if gpus else "cpu",
        "driver": dotted(findings.driver_cuda) or None,
        "gpus": gpus,
        "gpu_ids": (findings.driver.get("buses") or [(visible[n:] or [""])[0] or str(n) for n in range(len(gpus))])[
            : len(gpus)
        ],
        "proxies": [] if is_exempt else [name for name in PROXIES if variables.get(name)],
        "interfaces": {
            name: f"{value}, and it has {', '.join(present)}"
            for name in INTERFACES
            if (value := variables.get(name, "^"))[:1] not in "^"
            if not any(each.startswith(tuple(value.lstrip("=").split(","))) for each in present)
        },
    }


def named(roll: Roll, ranks: Iterable[int]) -> str:
    names = [f"{rank} on {roll[rank]['host']}" if rank in roll else str(rank) for rank in sorted(ranks)]
    return f"process{'es' * (len(names) > 1)} {', '.join(names[:20])}" + " and more" * (len(names) > 20)


def _by_host(roll: Roll) -> dict[str, list[int]]:
    hosts = defaultdict(list)
    for rank in sorted(roll):
        hosts[roll[rank]["host"]].append(rank)
    return hosts


def devices(roll: Roll, rank: int) -> list[int]:
    """Processes that see the same GPUs share them out."""
    own = roll[rank]
    sharing = [each for each in _by_host(roll)[own["host"]] if roll[each]["gpu_ids"] == own["gpu_ids"]]
    share = len(own["gpus"]) // len(sharing)
    return list(range(sharing.index(rank) * share, (sharing.index(rank) + 1) * share)) or [0]


def before(job: Job, roll: Roll) -> Iterator[Fault]:
    """With any of these, JAX would hang or crash."""
    builds = {
        rank: "jax {jax}, jaxlib {jaxlib}, {variant} build, on the {platform}".format(**each)
        for rank, each in roll.items()
    }
    usual = Counter(builds[rank] for rank in sorted(roll)).most_common(1)[0][0]
    model = roll[next(rank for rank in sorted(roll) if builds[rank] == usual)]
    for build in dict.fromkeys(each for each in builds.values() if each != usual):
        ranks = [rank for rank in roll if builds[rank] == build]
        cause = f"{named(roll, ranks)}: {build}, from {roll[ranks[0]]['prefix']}. The rest have {usual}."
        yield Fault("process-differs", cause, f"{model['prefix']}/bin/jax-doctor  # on {roll[ranks[0]]['host']}")
    hosts = _by_host(roll)
    for host, ranks in hosts.items():
        first, count = roll[ranks[0]], len({each for rank in ranks for each in roll[rank]["gpu_ids"]})
        if 0 < count < len(ranks):
            cause = f"{host} runs {len(ranks)} processes, and has {count} GPU{'s' * (count > 1)} for them."
            alone = "jax-doctor --self-test" + f" --processes {count}" * (count > 1)
            start = {"srun": f"srun --ntasks-per-node={count}", "mpirun": f"mpirun -N {count}"}.get(job.launcher)
            yield Fault("too-few-devices", cause, f"{start} jax-doctor --self-test" if start else alone)
        look = f"getent hosts {host}  # there; show it to whoever runs the cluster"
        if first["platform"] == "cpu" and not first["address"]:
            yield Fault("name-does-not-resolve", f"{host} cannot resolve its own name, at which JAX listens.", look)
        elif first["platform"] == "cpu" and len(hosts) > 1 and first["address"].startswith(("127.", "::1")):
            cause = (
                f"{host} resolves its own name to {first['address']}, so JAX listens where no other node reaches it."
            )
            yield Fault("wrong-interface", cause, look)
        for name, detail in first["interfaces"].items() if first["platform"] == "gpu" else ():
            yield Fault("wrong-interface", f"{host} has no interface for {name}={detail}.", f"unset {name}")


def notes(roll: Roll) -> Iterator[str]:
    for key, what in (("driver", "a driver for CUDA"), ("gpus", "the GPUs")):
        values = {rank: str(roll[rank][key] or "none") for rank in sorted(roll)}
        usual = Counter(values.values()).most_common(1)[0][0]
        for value in dict.fromkeys(each for each in values.values() if each != usual):
            yield f"{named(roll, (rank for rank in roll if values[rank] == value))}: {what} {value}. The rest: {usual}."


def absent(job: Job, roll: Roll, seconds: float) -> Fault:
    cause = (
        f"{named(roll, set(range(job.size)) - roll.keys())} never joined in {seconds:.0f} s. One that did not start,"
    )
    cause += f" or cannot reach {job.host} at port {job.port + 1}, may have said why in the job's output."
    return Fault("process-missing", cause, "jax-doctor --self-test --timeout 600  # if nodes are slow to start")


def unreachable(job: Job, failure: OSError) -> Fault:
    fix = "jax-doctor --self-test --coordinator ADDRESS  # of the first node, on the cluster's own network"
    who = f"process {job.rank} on {socket.gethostname()}"
    if isinstance(failure, socket.gaierror):
        return Fault("name-does-not-resolve", f"{who} cannot resolve {job.host}, where process 0 runs.", fix)
    cause = f"process 0 never joined: {who} got no answer from {job.host} at port {job.port + 1} ({failure})."
    return Fault("process-missing", f"{cause} It did not start, or that is the wrong interface.", fix)


def failed(job: Job, roll: Roll, rank: int | None, why: str) -> Fault:
    """`rank` is the first that failed, or None if all were still waiting."""
    proxied = [each for each in roll if roll[each]["proxies"]]
    if proxied and (rank is None or "DEADLINE" in why.upper() or "no answer" in why):
        names = " ".join(dict.fromkeys(name for each in proxied for name in roll[each]["proxies"]))
        cause = f"JAX did not join, as {named(roll, proxied)} would reach {job.host} through the proxy of {names}."
        return Fault("proxy-in-the-way", cause, f"unset {names}")
    where = f"on {roll[rank]['host']}" if rank is not None else "on each node"
    cause = f"{named(roll, [rank])} failed: {why}." if rank is not None else f"{why}."
    return Fault("process-failed", cause, f"jax-doctor --self-test  # alone, {where}")
