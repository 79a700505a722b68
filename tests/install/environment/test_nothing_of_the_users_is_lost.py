"""A second `create` keeps all that the user put in the environment, whether it succeeds, fails or is killed."""

import json
import os
import shutil
import signal
import stat
import subprocess
import sys

import pytest
from helpers import clients, toy_packages
from helpers import toy_wheels as toys
from helpers.checkout import ROOT, run
from helpers.owners import UNDER_TEST, message_of, variables_in
from helpers.projects import write
from helpers.tampering import channel_of

from jax_feedstock.install.environment.prefix import Prefix

full = pytest.mark.full
RELEASED = "ecb0d82"
SITE = "lib/python3.13/site-packages"
OWN_FILES = {"notes.txt": "mine", "etc/conda/activate.d/mine.sh": "true\n", f"{SITE}/my_module.py": "", "bin/mine": ""}
PIN, SETTING = "zlib <99", "# my own\nalways_yes: true\n"


class Environment:
    """Its file takes toy wheels from a folder, and a toy package from a channel."""

    def __init__(self, folder, source):
        self.folder, self.source, self.prefix = folder, source, folder / "env"
        for name, version in (("first", "1"), ("second", "1"), ("changed", "1"), ("changed", "2"), ("helper", "1")):
            toys.wheel(folder / "wheels", f"lab-{name}", version, "py3-none-any")
        toys.wheel(folder / "wheels", "lab-added", "1", "py3-none-any", ["lab-helper"])
        toys.wheel(folder / "wheels", "lab-crash", "1", "py3-none-any", files={"crash.pth": "import os; os._exit(3)\n"})
        for version in "12":
            toy_packages.package(folder / "channel", "lab-tool", version, "0")
        channel_of(folder / "channel")

    def write(self, *wheels, conda="", variables="{}"):
        pip = ["--find-links wheels", *(f"lab-{wheel}" for wheel in wheels)]
        text = (
            f"channels: [./channel, conda-forge]\ndependencies: [jax, {conda}{{pip: {pip}}}]\nvariables: {variables}\n"
        )
        write(self.folder, "environment.yml", text)

    def command(self, *flags):
        return [
            sys.executable,
            "-m",
            "jax_feedstock",
            "create",
            "--prefix",
            self.prefix,
            "--channel",
            self.source,
            *flags,
        ]

    def create(self, *flags, root=UNDER_TEST, check=True):
        variables = {"PYTHONPATH": root, "CONDA_OVERRIDE_CUDA": ""}
        return run(*self.command(*flags), env=variables, cwd=self.folder, check=check)

    def fill(self):
        for name, text in OWN_FILES.items():
            write(self.prefix, name, text).chmod(0o640)
        (self.prefix / "results/empty").mkdir(parents=True)
        (self.prefix / "results").chmod(0o750)
        (self.prefix / "data").symlink_to(self.folder / "wheels")
        self.prefix.chmod(0o700)
        for name, text in ((".condarc", SETTING), ("conda-meta/pinned", f"{PIN}\n")):
            with (self.prefix / name).open("a") as stream:
                stream.write(text)
        (self.prefix / ".condarc").chmod(0o600)
        pip = [self.prefix / "bin/pip", "install", "--no-index", "--find-links", self.folder / "wheels"]
        run(*pip, "lab-added", "lab-changed==1")
        micromamba = [clients.client("micromamba"), "install", "--yes", "--no-deps", "--prefix", self.prefix]
        run(*micromamba, "--override-channels", "--channel", (self.folder / "channel").as_uri(), "lab-tool=1")

    def wheels(self):
        return {path.stem.removeprefix("lab_") for path in self.prefix.glob(f"{SITE}/lab_*.dist-info")}

    def mode(self, name):
        return stat.S_IMODE((self.prefix / name).stat().st_mode)

    def assert_files_are_kept(self):
        assert {name: (self.prefix / name).read_text() for name in OWN_FILES} == OWN_FILES
        modes = dict.fromkeys(OWN_FILES, 0o640) | {".": 0o700, "results": 0o750, ".condarc": 0o600}
        assert {name: self.mode(name) for name in modes} == modes
        assert (self.prefix / "results/empty").is_dir()
        assert (self.prefix / "data").readlink() == self.folder / "wheels"
        assert SETTING in (self.prefix / ".condarc").read_text()
        assert PIN in (self.prefix / "conda-meta/pinned").read_text().splitlines()

    def assert_all_is_kept(self, *wheels):
        self.assert_files_are_kept()
        assert self.wheels() == {"added-1", "helper-1", "changed-1", *wheels}
        assert clients.installed(self.prefix)["lab-tool"]["version"] == "1"
        run(self.prefix / "bin/python", "-c", "import jaxlib, lab_added, lab_helper, my_module")


@pytest.fixture
def environment(source, tmp_path, prefix):
    return Environment(tmp_path, source)


def test_again_with_a_changed_file_failing_and_killed(environment):
    environment.write("first", "changed", "helper", variables="{LAB_OLD: a, LAB_KEPT: b}")
    environment.create()
    environment.fill()
    environment.create()
    environment.assert_all_is_kept("first-1")

    environment.write("second", "changed", variables="{LAB_KEPT: c}")
    environment.create()
    environment.assert_all_is_kept("second-1")
    assert variables_in(environment.prefix, "LAB_OLD", "LAB_KEPT") == {"LAB_OLD": None, "LAB_KEPT": "c"}
    assert json.loads((environment.prefix / "conda-meta/state").read_text())["env_vars"] == {"LAB_KEPT": "c"}

    environment.write("crash")
    assert environment.create(check=False).returncode == 4
    environment.assert_all_is_kept("second-1")

    environment.write("first")
    options = {"cwd": environment.folder, "env": os.environ | {"PYTHONPATH": str(UNDER_TEST)}, "text": True}
    with subprocess.Popen(
        [*environment.command(), "-v"], stdout=subprocess.PIPE, start_new_session=True, **options
    ) as process:
        next(line for line in process.stdout if "Check that JAX computes" in line)
        os.killpg(process.pid, signal.SIGKILL)
    environment.assert_all_is_kept("second-1")

    environment.write("changed==2")
    assert "lab-changed 1" in message_of(environment.create(check=False))
    environment.assert_all_is_kept("second-1")
    assert not list(environment.folder.glob(".jax-feedstock*"))

    environment.create("--exact")
    environment.assert_files_are_kept()
    assert environment.wheels() == {"changed-2"}
    assert "lab-tool" not in clients.installed(environment.prefix)


@full
def test_what_clashes_is_named_and_stays(environment):
    environment.write("changed")
    environment.create()
    environment.fill()
    environment.write(conda="lab-tool=2, ")
    assert "lab-tool 1" in message_of(environment.create(check=False))

    write(environment.prefix, f"{SITE}/lab_first/__init__.py", "mine = True\n")
    environment.write("first")
    assert "lab_first/__init__.py belongs to no package" in message_of(environment.create(check=False))
    environment.assert_all_is_kept()


@full
def test_a_wheel_that_was_put_over_condas_package_stays(environment):
    environment.write("first")
    environment.create()
    wheel = toys.wheel(
        environment.folder, "flatbuffers", "99", "py3-none-any", files={"flatbuffers/__init__.py": "A = 1"}
    )
    run(environment.prefix / "bin/pip", "install", wheel)
    environment.write("second")
    environment.create()
    run(environment.prefix / "bin/python", "-c", "from flatbuffers import A")
    environment.create("--exact")
    run(environment.prefix / "bin/python", "-c", "from flatbuffers import Builder")


@full
def test_a_kill_between_the_two_renames_is_undone(environment):
    environment.write("changed")
    environment.create()
    environment.fill()
    stage = Prefix(environment.prefix).fresh_stage()
    environment.prefix.rename(stage.with_name("env.previous"))
    environment.create()
    environment.assert_all_is_kept()


@full
def test_an_environment_of_the_last_release_is_updated_in_place(environment, tmp_path):
    if run("git", "cat-file", "-e", RELEASED, cwd=ROOT, check=False).returncode:
        pytest.skip(f"needs the commit {RELEASED}")
    run("git", "archive", f"--output={tmp_path / 'released.tar'}", RELEASED, cwd=ROOT)
    shutil.unpack_archive(tmp_path / "released.tar", tmp_path / "released", filter="data")
    text = "dependencies: [jax, {pip: [--find-links wheels, lab-first, lab-changed]}]\nvariables: {LAB: a}\n"
    write(tmp_path, "environment.yml", text)
    environment.create(root=tmp_path / "released")
    environment.fill()
    write(tmp_path, "environment.yml", text.replace("first", "second").replace("LAB: a", "LAB: b"))
    environment.create()
    environment.assert_all_is_kept("second-1")
    assert variables_in(environment.prefix, "LAB") == {"LAB": "b"}
    assert len((environment.prefix / "conda-meta/pinned").read_text().splitlines()) == 3
    assert "No faults" in run(environment.prefix / "bin/jax-doctor", clean=True).stdout
