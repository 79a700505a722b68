"""`jax-doctor --self-test` across the processes of a job."""

import itertools
import json
import os
import subprocess

import pytest
from helpers import clients, cluster
from helpers.checkout import VERSION, run
from jax_doctor import job_faults
from jax_doctor.job import Job

full = pytest.mark.full
PORTS = itertools.count(20000 + os.getpid() % 100 * 100, 2)
SHELL = {"PATH": "/usr/sbin:/usr/bin:/bin"}


def self_test(prefix, *flags):
    return [prefix / "bin/jax-doctor", "--self-test", "--json", *flags]


def passed(output, size):
    """There is one report."""
    report = json.loads(output)
    assert (report["ok"], [each["process"] for each in report["processes"]]) == (True, [*range(size)]), report
    assert all(each["jax"] == VERSION and each["devices"] and each["seconds"] for each in report["processes"])
    return report


def job(commands, size=None, coordinator="127.0.0.1", env=None):
    """Each command is one process, by rank. Return what each printed."""
    address = f"{coordinator}:{next(PORTS)}"
    variables = SHELL | {"JAX_COORDINATOR_ADDRESS": address, "JAX_NUM_PROCESSES": size or len(commands)}
    started = [
        subprocess.Popen(
            list(map(str, command)),
            env={name: str(value) for name, value in (variables | (env or {}) | {"JAX_PROCESS_ID": rank}).items()},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        for rank, command in commands.items()
    ]
    return [process.communicate(timeout=180)[0] for process in started]


def fault(output):
    (found,) = json.loads(output)["faults"]
    return f"{found['code']}: {found['cause']}"


@pytest.mark.parametrize("size", [2, pytest.param(4, marks=full)])
def test_on_this_machine(cpu_env, size):
    passed(run(*self_test(cpu_env, "--processes", size), clean=True).stdout, size)


@full
@pytest.mark.parametrize("size", [2, 4])
def test_under_mpirun(cpu_env, size):
    mpirun = clients.program("mpirun", "openmpi")
    with cluster.nodes("localhost") as (node,):
        command = [*node, mpirun, "--allow-run-as-root", "--oversubscribe", "-n", size, *self_test(cpu_env)]
        assert passed(run(*command).stdout, size)["launcher"] == "mpirun"


@full
def test_under_srun(cpu_env, tmp_path):
    with cluster.slurm(tmp_path) as there:
        for size in (2, 4):
            assert passed(run(*there, "srun", "-n", size, *self_test(cpu_env)).stdout, size)["launcher"] == "srun"


@full
def test_across_two_nodes(cpu_env):
    with cluster.nodes("10.9.0.1", "10.9.0.2") as nodes:
        outputs = job({rank: [*nodes[rank // 2], *self_test(cpu_env)] for rank in range(4)}, coordinator="10.9.0.1")
    assert [each["host"] for each in passed("".join(outputs), 4)["processes"]] == ["10.9.0.1"] * 2 + ["10.9.0.2"] * 2


@full
@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("localhost", "wrong-interface: localhost resolves its own name to"),
        ("nowhere", "name-does-not-resolve: nowhere"),
    ],
)
def test_a_node_that_others_cannot_reach_by_its_name(cpu_env, name, expected):
    with cluster.nodes("10.9.0.1", name) as nodes:
        outputs = job({rank: [*node, *self_test(cpu_env)] for rank, node in enumerate(nodes)}, coordinator="10.9.0.1")
    assert fault(outputs[0]).startswith(expected)


@full
def test_a_coordinator_that_does_not_resolve_or_answer(cpu_env):
    with cluster.nodes("localhost") as (node,):
        command = {1: [*node, *self_test(cpu_env, "--timeout=3")]}
        assert "process 1 on localhost cannot resolve nowhere" in job(command, 2, "nowhere")[0]
        assert "process 0 never joined" in job(command, 2)[0]


@full
def test_a_proxy(cpu_env):
    with cluster.nodes("10.9.0.1", "10.9.0.2") as nodes:
        commands = {rank: [*node, *self_test(cpu_env, "--timeout=20")] for rank, node in enumerate(nodes)}
        outputs = job(commands, coordinator="10.9.0.1", env={"https_proxy": "http://127.0.0.1:9"})
    assert (fault(outputs[0])[:16], json.loads(outputs[0])["faults"][0]["fix"]) == (
        "proxy-in-the-way",
        "unset https_proxy",
    )


def test_one_that_never_starts_is_named(cpu_env):
    outputs = job({rank: self_test(cpu_env, "--timeout=6") for rank in (0, 2)}, 3)
    assert (fault(outputs[0]).startswith("process-missing: process 1 never joined in 6 s"), outputs[1]) == (True, "")


@pytest.mark.parametrize("whom", ["os.getpid()", pytest.param("os.getppid()", marks=full)])
def test_one_that_is_killed_is_named(cpu_env, tmp_path, whom):
    script = f"import os, sys\nif 'together' in sys.orig_argv:\n os.kill({whom}, 9); os._exit(1)"
    (tmp_path / "sitecustomize.py").write_text(script)
    outputs = job({0: self_test(cpu_env), 1: ["env", f"PYTHONPATH={tmp_path}", *self_test(cpu_env)]})
    assert fault(outputs[0]).startswith("process-failed: process 1 on ") and "killed" in fault(outputs[0])


@full
def test_a_wrong_product_fails(cpu_env, tmp_path):
    change = "import jax.numpy as n; m = n.matmul; n.matmul = lambda a, b: m(a, b) + 1"
    script = f"import sys\nif 'together' in sys.orig_argv:\n {change}"
    (tmp_path / "sitecustomize.py").write_text(script)
    done = run(*self_test(cpu_env, "--processes=2"), env={"PYTHONPATH": tmp_path}, clean=True, check=False)
    assert (done.returncode, "the sharded matmul differs" in fault(done.stdout)) == (1, True)


@full
def test_one_with_another_jax_is_named(cpu_env, old_channel, prefix):
    clients.create(prefix, old_channel, "jax", "--no-pyc")
    outputs = job({0: self_test(cpu_env), 1: self_test(prefix), 2: self_test(cpu_env)})
    assert fault(outputs[0]).startswith("process-differs: process 1 on ") and "jax 0.10.2" in fault(outputs[0])


@full
def test_too_few_gpus(channel, prefix, add_bare_plugin, driver):
    add_bare_plugin(clients.create(prefix, channel, "jax", "python=3.13", "--no-pyc"))
    done = run(*self_test(prefix, "--processes=2"), env=driver(), clean=True, check=False)
    assert fault(done.stdout).endswith("runs 2 processes, and has 1 GPU for them.")
    assert json.loads(done.stdout)["faults"][0]["fix"] == "jax-doctor --self-test"


def test_processes_share_out_the_gpus_that_they_all_see():
    def shares(*seen):
        roll = {rank: {"host": "a", "gpus": list(ids), "gpu_ids": list(ids)} for rank, ids in enumerate(seen)}
        return [job_faults.devices(roll, rank) for rank in roll]

    assert (shares("abcd", "abcd"), shares("a", "b"), shares("ab")) == ([[0, 1], [2, 3]], [[0], [0]], [[0, 1]])


STEP = {"SLURM_STEP_NUM_TASKS": "4", "SLURM_PROCID": "1", "SLURM_STEP_NUM_NODES": "2"}
MPI = {"OMPI_COMM_WORLD_SIZE": "4", "OMPI_COMM_WORLD_RANK": "1", "OMPI_COMM_WORLD_LOCAL_SIZE": "2"}


@pytest.mark.parametrize(
    ("variables", "host"),
    [
        (STEP | {"SLURM_STEP_NODELIST": "gpu[03-05,09],big1"}, "gpu03"),
        (STEP | {"SLURM_STEP_NODELIST": "r[1-2]n[07,09]-ib"}, "r1n07-ib"),
        (STEP | {"SLURM_STEP_NODELIST": "a,b", "SLURM_PTY_PORT": "1"}, None),
        ({"SLURM_NTASKS": "4", "SLURM_PROCID": "0"}, None),  # a batch script's own shell
        (MPI | {"PMIX_NAMESPACE": "prterun-node-7-1234@1"}, "node-7"),
        (MPI | {"SLURM_JOB_NODELIST": "a[1-2]"}, "a1"),
    ],
)
def test_where_process_0_runs(variables, host):
    assert getattr(Job.find(variables, None), "host", None) == host


def test_it_asks_where_nothing_tells():
    with pytest.raises(ValueError, match="--coordinator"):
        Job.find(MPI, None)
