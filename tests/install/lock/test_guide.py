"""The week of docs/locking.md, in order and as it is written, but for the GPU."""

import re
import shutil
import sys

import pytest
from helpers import cluster
from helpers.checkout import ROOT, run
from helpers.lab import git
from helpers.projects import write

NO_GPU = {
    "create --locked --cuda 12.9": "create --locked --cuda 12.9 --dry-run",
    " --cuda 12.9 --image": " --image",
    "--accelerator cuda12": "--accelerator cpu --compression draft --test none",
}


@pytest.mark.full
def test_each_line_works_in_order(tmp_path):
    text, project = (ROOT / "docs/locking.md").read_text(), tmp_path / "project"
    for old, new in NO_GPU.items():
        assert old in text
        text = text.replace(old, new)
    for name, content in re.findall(r"^`(\S+)`:\n\n```\w+\n(.*?)```", text, re.M | re.S):
        write(project, name, content)
    git(project, "init")
    *variables, apptainer = cluster.apptainer()
    head = f"""
        jax-feedstock() {{ PYTHONPATH={ROOT} {sys.executable} -m jax_feedstock "$@"; }}
        apptainer() {{ {" ".join(variables)} {apptainer} "$@"; }}
        git() {{ command git -c user.name=Ann -c user.email=ann@example.org "$@"; }}
    """
    said = ""
    for script in re.findall(r"```sh\n(.*?)```", text, re.S):
        done = run("bash", "-ec", head + script, cwd=project, env={"CONDA_OVERRIDE_CUDA": ""})
        said += done.stdout + done.stderr
    assert said.count("trained on the cpu: loss 0.0000") == 4
    assert re.search(r"What moved:\n  tqdm \S+ added\n", said)
    assert "linux-64, cuda12, Python" in said
    assert git(project, "status", "--porcelain") == ""
    shutil.rmtree(project)
