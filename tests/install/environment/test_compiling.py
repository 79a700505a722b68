"""PyPI's packages that compile are built with the compilers and the MPI of the project's own file."""

import json
import shutil

import pytest
from helpers import lab
from helpers.checkout import VERSION, run, tool
from helpers.projects import write

from jax_feedstock.install.environment.prefix import MARKER, Prefix

CPU = {"CONDA_OVERRIDE_CUDA": ""}
ALLREDUCE = """
import jax, jax.numpy as jnp, mpi4jax
from mpi4py import MPI
total = jax.jit(lambda x: mpi4jax.allreduce(x, op=MPI.SUM))(jnp.float32(MPI.COMM_WORLD.rank + 1))
assert total == 3 and "MPICH" in MPI.Get_library_version()
print("right")
"""
# Like mpicc, it works only at the path that was written into it. This backend needs it even to tell its metadata.
MPICC = '#!/bin/sh\ncat /opt/placeholder/share/mpi-version && echo " $LAB_ACTIVATED"\n'
BUILD = """
import subprocess
found = subprocess.run(["mpicc"], capture_output=True, text=True, check=True).stdout
pathlib.Path("src/lab_mpi.py").write_text(f"BUILT_WITH = {found.split()!r}")
"""


@pytest.mark.full
def test_mpi4jax_builds_and_reduces_under_mpirun(tmp_path, prefix):
    specs = f"python=3.13, jax={VERSION}, mpich, c-compiler, cxx-compiler, pip: [mpi4jax]"
    tool("create", write(tmp_path, "environment.yml", f"dependencies: [{specs}]\n"), "--prefix", prefix, env=CPU)
    launch = [prefix / "bin/mpirun", "-launcher", "fork", "-hosts", "127.0.0.1", "-n", "2"]
    done = run(*launch, prefix / "bin/python", "-c", ALLREDUCE, env={"UCX_TLS": "self,sm"}, clean=True)
    assert done.stdout.count("right") == 2


def toy_mpi(folder):
    """A channel with three versions of `mpich`. The mpicc of the last is broken."""
    records = {}
    for version in ("1", "2", "3"):
        index = {"name": "mpich", "version": version, "build": "0", "build_number": 0, "subdir": "linux-64"}
        files = {"bin/mpicc": MPICC, "etc/conda/activate.d/mpi.sh": "export LAB_ACTIVATED=activated"}
        files |= {"share/mpi-version": version} if version != "3" else {}
        text = {"path_type": "hardlink", "file_mode": "text", "prefix_placeholder": "/opt/placeholder"}
        paths = {"paths": [{"_path": name, **text} for name in files], "paths_version": 1}
        for name, content in {
            **files,
            "info/index.json": json.dumps(index),
            "info/paths.json": json.dumps(paths),
        }.items():
            write(folder / version, name, content).chmod(0o755)
        shutil.make_archive(folder / f"linux-64/mpich-{version}-0", "bztar", folder / version)
        records[f"mpich-{version}-0.tar.bz2"] = index | {"depends": []}
    write(folder, "linux-64/repodata.json", json.dumps({"packages": records}))
    write(folder, "noarch/repodata.json", "{}")
    return folder.as_uri()


@pytest.mark.full
def test_a_build_follows_the_environments_mpi_and_its_failure_keeps_the_old(tmp_path, prefix):
    channel, source = toy_mpi(tmp_path / "channel"), tmp_path / "lab_mpi-1.0"
    project = '[project]\nname = "lab-mpi"\nversion = "1.0"\ndynamic = ["dependencies"]\n'
    write(source, "pyproject.toml", lab.BUILD_SYSTEM + project)
    write(source, "backend.py", lab.BACKEND + BUILD)
    write(source, "src/lab_mpi.py", "")
    archive = shutil.make_archive(source, "gztar", tmp_path, source.name)

    def create(mpi, check=True):
        specs = f"python=3.13, jax={VERSION}, mpich={mpi}, pip: ['lab-mpi @ file://{archive}']"
        file = write(tmp_path, "project/environment.yml", f"channels: ['{channel}']\ndependencies: [{specs}]\n")
        return tool("create", file, "--prefix", prefix, env=CPU, check=check)

    def built_with():
        return run(prefix / "bin/python", "-c", "import lab_mpi; print(*lab_mpi.BUILT_WITH)").stdout.split()

    create("1")
    assert built_with() == ["1", "activated"]
    create("2")
    assert built_with() == ["2", "activated"]
    assert "mpicc" in create("3", check=False).stderr
    assert built_with() == ["2", "activated"]


@pytest.mark.parametrize("has_earlier", [True, False])
def test_after_a_kill_in_a_build_the_next_run_finds_things_as_they_were(tmp_path, monkeypatch, has_earlier):
    monkeypatch.setenv("JAX_FEEDSTOCK_CACHE", str(tmp_path / "cache"))
    prefix = Prefix(tmp_path / "live/env")
    if has_earlier:
        write(prefix.path, MARKER, '{"which": "earlier"}')
    write(prefix.fresh_stage(), "half-made", "")
    with prefix.lent():
        assert (prefix.path / "half-made").exists()
        shutil.copytree(tmp_path / "live", tmp_path / "killed")
    killed = Prefix(tmp_path / "killed/env")
    with killed.held():
        assert killed.state == prefix.state == ({"which": "earlier"} if has_earlier else {})
        assert not (killed.path / "half-made").exists()
