"""Network namespaces that stand for nodes, a Slurm on loopback, and Apptainer."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest

from jax_feedstock.core import storage
from jax_feedstock.core.places import cache
from jax_feedstock.install.bundle import image

from .checkout import FEEDSTOCK, run

SLURM = """
ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
AuthType=auth/none
CredType=cred/none
SlurmUser=root
StateSaveLocation={0}
SlurmdSpoolDir={0}
SlurmctldPidFile={0}/slurmctld.pid
SlurmdPidFile={0}/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SlurmdParameters=config_overrides
ReturnToService=2
NodeName=localhost NodeAddr=127.0.0.1 CPUs=4 State=UNKNOWN
PartitionName=all Nodes=localhost Default=YES State=UP
"""


def from_debian(program, *packages):
    if os.geteuid() or not shutil.which("apt-get"):
        pytest.skip(f"{program} is installed from Debian, and run, as root")
    with storage.locked(cache() / "test-apt.lock", "apt"):  # a second apt fails, and does not wait
        if not shutil.which(program):
            run("apt-get", "update", check=False)
            run("apt-get", "install", "--yes", "--no-install-recommends", *packages)


@contextmanager
def nodes(*names):
    """For each, the start of a command that runs there. Two are joined by a cable, as 10.9.0.1 and 10.9.0.2."""
    from_debian("ip", "iproute2")
    spaces = [f"jax-{os.getpid()}-{time.monotonic_ns()}-{number}" for number in range(len(names))]
    try:
        for space in spaces:
            run("ip", "netns", "add", space)
            run("ip", "-n", space, "link", "set", "lo", "up")
        run("ip", "-n", spaces[0], "link", "add", "eth0", "type", "veth", "peer", "name", "eth1", "netns", spaces[-1])
        for number, space in enumerate((spaces[0], spaces[-1])):
            run("ip", "-n", space, "address", "add", f"10.9.0.{number + 1}/24", "dev", f"eth{number}")
            run("ip", "-n", space, "link", "set", f"eth{number}", "up")
        rename = ["unshare", "--uts", "sh", "-c", 'hostname "$0" && exec "$@"']
        yield [["ip", "netns", "exec", space, *rename, name] for space, name in zip(spaces, names, strict=True)]
    finally:
        for space in spaces:
            run("ip", "netns", "delete", space, check=False)


@contextmanager
def slurm(folder):
    """The start of a command that runs on a cluster of one node, which has no way out."""
    from_debian("slurmctld", "slurmctld", "slurmd", "slurm-client")
    (folder / "slurm.conf").write_text(SLURM.format(folder))
    (folder / "cgroup.conf").write_text("CgroupPlugin=cgroup/v1\n")  # none is used, and this kind needs none mounted
    with nodes("localhost") as (node,), (folder / "log").open("w") as log:
        there = [*node, "env", f"SLURM_CONF={folder}/slurm.conf"]
        daemons = [subprocess.Popen([*there, name, "-D"], stdout=log, stderr=log) for name in ("slurmctld", "slurmd")]
        try:
            deadline = time.monotonic() + 60
            while run(*there, "sinfo", "--noheader", "--format=%T", check=False).stdout.strip() != "idle":
                assert time.monotonic() < deadline, (folder / "log").read_text()
                time.sleep(0.5)
            yield there
        finally:
            for daemon in daemons:
                daemon.terminate()
                daemon.wait()


def apptainer():
    """The start of a command. It is not installed with the rights that it needs without --userns."""
    tools = image.tools(FEEDSTOCK.catalog)
    return ["env", f"PATH={tools}:/usr/bin:/bin", "APPTAINER_USERNS=1", "APPTAINER_SILENT=1", tools / "apptainer"]
