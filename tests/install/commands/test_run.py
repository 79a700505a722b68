"""`run`. Most of these have a stand-in for the work of `create`, which logs each call and installs nothing."""

import json
import os
import signal
import subprocess
import sys

import pytest
from helpers.checkout import ROOT, as_installed, run
from helpers.projects import write

from jax_feedstock.install.environment import variables

full = pytest.mark.full
CREATION = """
import json, os, sys, time
from pathlib import Path
from ...core.errors import NetworkError

def run(options, prefix):
    cuda = options.cuda or os.environ["CONDA_OVERRIDE_CUDA"]
    with open(os.environ["CALLS"], "a") as log:
        print(json.dumps({"extra": options.extra, "channel": options.channel, "input": sys.stdin.read()}), file=log)
    time.sleep(float(os.environ.get("TAKES", 0)))
    if os.environ.get("FAILS"):
        raise NetworkError("there is no network.", "Find one.")
    file = options.file / "requirements.txt" if options.file.is_dir() else options.file
    file = file if file.exists() else file.with_name("the code")
    report = {"file": str(file), "release": "1", "jaxlib": "1", "device": "cpu"}
    report["accelerator"] = f"cuda{cuda[:2]}" if cuda else "cpu"
    for name in ("bin", "conda-meta"):
        (prefix.path / name).mkdir(parents=True, exist_ok=True)
    if not prefix.python.exists():
        prefix.python.symlink_to(sys.executable)
    state = {"report": report, "inputs": {"files": [str(file), str(file.with_name("jax.lock"))]}}
    (prefix.path / "conda-meta/jax-feedstock").write_text(json.dumps(state))
    return report, True
"""
HEADER = '# /// script\n# dependencies = ["flax"]\n# ///\n'


@pytest.fixture(scope="module")
def stand_in(module_path):
    command = as_installed(module_path)
    write(module_path, "jax_feedstock/install/commands/creation.py", CREATION)
    write(module_path, "jax_feedstock/install/environment/unchanged.py", "def report(*_): return None")
    return command


class User:
    def __init__(self, command, folder):
        self.command, self.folder, self.log = command, folder / "my lab", folder / "calls"
        self.env = {"CALLS": self.log, "JAX_FEEDSTOCK_CACHE": folder / "cache", "CONDA_OVERRIDE_CUDA": ""}
        self.prefix = self.folder / ".conda"
        write(self.folder, "requirements.txt", "jax\n")

    def __call__(self, *words, cwd=".", check=True, before=(), **variables):
        return run(*before, *self.command, *words, env=self.env | variables, cwd=self.folder / cwd, check=check)

    def start(self, *words, **variables):
        env = os.environ | {name: str(value) for name, value in (self.env | variables).items()}
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen([*self.command, *words], env=env, cwd=self.folder, text=True, **pipes)

    @property
    def calls(self):
        return [json.loads(line) for line in self.log.read_text().splitlines()]

    @property
    def build(self):
        return json.loads((self.prefix / "conda-meta/jax-feedstock").read_text())["report"]["accelerator"]


@pytest.fixture
def user(stand_in, tmp_path):
    return User(stand_in, tmp_path)


def test_arguments_input_signals_and_status_pass_through(user):
    words = ["--", "--ver", "-q", "--e", "a b", "$HOME;", ""]
    process = user.start("run", "--", "sh", "-c", 'printf "[%s]" "$@"; cat; exit 7', "sh", *words)
    assert process.communicate("typed")[0] == "".join(f"[{word}]" for word in words) + "typed"
    assert process.returncode == 7
    assert user.calls[0]["input"] == ""

    with user.start("run", "sh", "-c", "echo $$; exec sleep 60") as process:
        assert int(process.stdout.readline()) == process.pid
        process.send_signal(signal.SIGPIPE)
        assert process.wait() == -signal.SIGPIPE
        assert process.stderr.read() == ""
    assert user("run", "made-up-command", check=False).returncode == 127
    assert len(user.calls) == 1


def test_the_command_is_activated(user):
    user("create")
    write(user.prefix, "etc/conda/activate.d/a.sh", 'set -- false; echo noise; export HOOK="$CONDA_PREFIX"')
    for name, text in variables.startup_files({"A": "file", "B": "file", "PATH": "/first:$PATH"}).items():
        write(user.prefix, f"lib/python3.13/site-packages/{name}", text)
    lines = user("run", "sh", "-c", 'printf "%s\\n" "$HOOK" "$A" "$B" "$PATH"', B="mine").stdout.splitlines()
    assert lines[:3] == [str(user.prefix), "file", "mine"]
    assert lines[3] == f"/first:{user.prefix}/bin:{os.environ['PATH']}"


def test_the_options_of_create_hold_from_a_subfolder_and_no_password_is_stored(user):
    user("create", "--extra", "plots", "--channel", "https://ann:made-up@example.org/jax")
    write(user.folder, "src/a.py", "")
    assert user("run", "true", cwd="src").stderr == ""
    assert "made-up" not in (user.prefix / "share/jax-feedstock/launch.json").read_text()
    write(user.folder, "requirements.txt", "jax\nflax\n")
    assert "Give --channel again" in user("run", "true", check=False).stderr
    user("run", "--channel", "https://ann:made-up@example.org/jax", "true", cwd="src")
    assert user.calls == [user.calls[0], user.calls[0]]


def test_git_ignores_the_environment_and_anothers_folder_is_left_alone(user):
    run("git", "init", cwd=user.folder)
    write(user.prefix, "mine", "")
    assert user("create").stdout.endswith("  jax-feedstock run python\n")
    assert user("run", "sh", "-c", "echo $CONDA_PREFIX").stdout.strip() == str(user.folder / ".jax-conda")
    assert run("git", "ls-files", "--others", "--exclude-standard", cwd=user.folder).stdout.split() == [
        ".conda/mine",
        "requirements.txt",
    ]


def test_of_many_ranks_one_does_the_work(user, tmp_path):
    ranks = [user.start("run", "echo", "ran", TAKES=0.5, JAX_FEEDSTOCK_CACHE=tmp_path / node) for node in "abcd"]
    assert [rank.communicate()[0] for rank in ranks] == ["ran\n"] * 4
    assert len(user.calls) == 1
    assert sorted(path.name for path in user.folder.iterdir()) == [".conda", "requirements.txt"]


def test_a_gpu_node_gets_cuda_and_a_login_node_keeps_it(user):
    user("run", "true")
    user("run", "true", CONDA_OVERRIDE_CUDA="12.9")
    assert user.build == "cuda12"
    write(user.folder, "requirements.txt", "jax\nflax\n")
    user("run", "true")
    assert user.build == "cuda12"
    assert len(user.calls) == 3


def test_a_gpu_node_with_no_network_runs_with_a_warning_and_tries_once(user):
    user("run", "true")
    for _ in range(2):
        done = user("run", "--quiet", "echo", "ran", CONDA_OVERRIDE_CUDA="12.9", FAILS=1)
        assert done.stdout == "ran\n"
        assert "the GPU is not used" in done.stderr
    assert len(user.calls) == 2


def test_a_failed_update_runs_nothing(user):
    done = user("run", "echo", "ran", FAILS=1, check=False)
    assert done.returncode == 3
    assert done.stdout == ""


def test_a_read_only_project_just_runs(user, tmp_path):
    script = 'mount --bind "$0" "$0" && mount -o remount,bind,ro "$0" && cd "$PWD" && exec "$@"'
    node = ["unshare", "--map-root-user", "--mount", "--net", "sh", "-c", script, tmp_path]
    assert "read-only here" in user("run", "true", before=node, check=False).stderr
    user("run", "true")
    assert user("run", "true", before=node).stderr == ""
    write(user.folder, "requirements.txt", "jax\nflax\n")
    warnings = user("run", "true", before=node, CONDA_OVERRIDE_CUDA="12.9").stderr
    assert "may be out of date" in warnings
    assert "the GPU is not used" in warnings
    assert user("run", "--locked", "true", before=node, check=False).returncode == 2


def test_a_script_with_a_header_has_its_own_environment_which_follows_the_header(user, tmp_path):
    for text, calls in ((HEADER, 1), (HEADER + "steps = 2\n", 1), (HEADER.replace("flax", "chex"), 2)):
        write(user.folder, "train.py", text + "import os; print(os.environ['CONDA_PREFIX'])")
        assert user("run", "train.py").stdout.startswith(str(tmp_path / "cache/scripts/train-"))
        assert len(user.calls) == calls
    assert not user.prefix.exists()
    assert "there is no script" in user("run", "trian.py", check=False).stderr


def test_with_no_file_only_a_change_of_imports_is_a_change(user):
    (user.folder / "requirements.txt").unlink()
    for text, calls in (("import flax", 1), ("import flax, os\nsteps = 2", 1), ("import flax, chex", 2)):
        write(user.folder, "train.py", text)
        user("run", "true")
        assert len(user.calls) == calls


def test_with_nothing_to_do_it_loads_nothing_slow(user):
    user("create")
    loaded = {line.split()[-1] for line in user("run", "true", PYTHONPROFILEIMPORTTIME=1).stderr.splitlines()}
    assert "jax_feedstock.install.environment.launch" in loaded
    assert not loaded & {"dataclasses", "subprocess", "tempfile", "logging", "ast", "filelock", "rattler"}


def test_help_has_both_sides_and_bash_completes_from_the_parser(user):
    users, _, maintainers = user("--help").stdout.partition("To build and publish")
    assert "$ jax-feedstock run " in users
    assert "$ jax-feedstock publish " in maintainers
    script = user("completion", "bash").stdout
    for typed, expected in (("cr", "create"), ("create --ker", "--kernel"), ("convert --to p", "pixi"), ("run a", "")):
        ask = f"COMP_WORDS=(x {typed}); COMP_CWORD={len(typed.split())}; _jax_feedstock; echo ${{COMPREPLY[*]}}"
        assert run("bash", "-c", script + ask).stdout.strip() == expected


def test_quiet_prints_nothing_but_what_was_asked_for(user):
    done = user("create", "--quiet", "--json")
    assert json.loads(done.stdout)["release"] == "1"
    assert done.stderr == ""


EXECUTE = """
import sys
from jupyter_client.manager import start_new_kernel
manager, client = start_new_kernel(kernel_name=sys.argv[1])
client.execute_interactive(sys.argv[2])
manager.shutdown_kernel(now=True)
"""


@full
def test_a_real_kernel_computes_with_the_files_variables(source, tmp_path):
    write(tmp_path, "lab/environment.yml", "dependencies: [jax]\nvariables: {JAX_ENABLE_X64: '1'}\n")
    user = User([sys.executable, "-m", "jax_feedstock"], tmp_path)
    user.env = {"PYTHONPATH": ROOT, "JUPYTER_DATA_DIR": tmp_path / "jupyter", "CONDA_OVERRIDE_CUDA": ""}
    name = json.loads(user("create", "--kernel", "--json", "--channel", source, cwd="../lab").stdout)["kernel"]
    python = tmp_path / "lab/.conda/bin/python"
    code = "import jax, shutil; print(jax.numpy.ones(1).dtype, shutil.which('pip'))"
    server = [python, "-S", "-c", f"import sys; sys.path += {[str(*python.parents[1].glob('lib/python3.13/site-*'))]}"]
    server[-1] += EXECUTE  # with -S, the server itself has none of the variables
    assert run(*server, name, code, env=user.env).stdout.strip() == f"float64 {python.with_name('pip')}"
    assert user("run", "sh", "-c", "echo $JAX_ENABLE_X64", cwd="../lab").stdout == "1\n"


@full
@pytest.mark.parametrize("more", [pytest.param("", id="--kernel adds ipykernel"), "ipykernel"])
def test_a_kernel_plots_with_an_old_matplotlib(tmp_path, more):
    write(tmp_path, "lab/requirements.txt", f"jax==0.4.30\nnumpy<2\nmatplotlib==3.5.3\n{more}\n")
    user = User([sys.executable, "-m", "jax_feedstock"], tmp_path)
    user.env = {"PYTHONPATH": ROOT, "JUPYTER_DATA_DIR": tmp_path / "jupyter", "CONDA_OVERRIDE_CUDA": ""}
    name = json.loads(user("create", "--kernel", "--json", cwd="../lab").stdout)["kernel"]
    code = "import matplotlib.pyplot as plt; plt.plot([1]); print(plt.get_backend())"
    assert "inline" in run(tmp_path / "lab/.conda/bin/python", "-c", EXECUTE, name, code, env=user.env).stdout
