import compileall
import os
import shutil
import signal
from pathlib import Path

import hypothesis
import pytest
from helpers import clients, s3, servers, toy_wheels
from helpers.checkout import ROOT, VERSION, copy_checkout, tool
from helpers.tampering import channel_of
from helpers.toy_project import TAG, Project

from jax_feedstock.core import storage
from jax_feedstock.core.places import cache

os.environ["CONDA_PKGS_DIRS"] = str(clients.PACKAGES)
os.environ["MAMBA_SAFETY_CHECKS"] = "disabled"  # of each cached file, which is a third of an install
os.environ["AWS_EC2_METADATA_DISABLED"] = "true"
os.environ["TPU_SKIP_MDS_QUERY"] = "1"
hypothesis.settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(hypothesis.HealthCheck)
)
hypothesis.settings.load_profile("seeded")
LONGEST = (
    "nothing_of_the_users_is_lost",
    "failures",
    "beside_uv",
    "doctor",
    "create",
    "conda_forge_tools",
    "projects",
    "releases",
    "examples",
    "building",
    "installed_tool",
)


def pytest_configure(config):
    config.option.loadscopereorder = False  # xdist would leave the files with few tests, however long, to the end
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's `&` has us and our children ignore Ctrl-C
    # The tests start the tool hundreds of times, and PYTHONDONTWRITEBYTECODE would have each compile it.
    compileall.compile_dir(ROOT / "jax_feedstock", quiet=2)


@pytest.hookimpl(tryfirst=True)  # before -m selects
def pytest_collection_modifyitems(items):
    """The longest files first, so that the workers end together."""
    ranks = {f"test_{name}": rank for rank, name in enumerate(LONGEST)}
    items.sort(key=lambda item: ranks.get(item.path.stem, len(ranks)))
    for item in items:
        if {"channel", "old_channel"} & set(item.fixturenames):
            item.add_marker("real")


@pytest.fixture(scope="module", autouse=True)
def room(request):
    yield
    if request.config.option.markexpr != "not full":
        clients.make_room()


@pytest.fixture(scope="module")
def module_path(tmp_path_factory):
    """A folder that goes after the file's last test. pytest keeps its own to the end of the run."""
    yield (folder := tmp_path_factory.mktemp("module"))
    shutil.rmtree(folder)


@pytest.fixture(scope="session")
def channel():
    """The recipe's release; for other platforms, one Python. It is kept, so a second run builds only what changed."""
    if ready := os.environ.get("JAX_FEEDSTOCK_TEST_CHANNEL"):  # for a quick run that changes no package
        return Path(ready)
    folder = cache() / "test-channels" / VERSION
    for choice in ([], ["--all", "--python", "3.13", "--test", "none"]):
        tool("build", *choice, "--compression", "draft", "--output", folder)
    return folder


@pytest.fixture(scope="session")
def toy(tmp_path_factory, worker_id):
    """A project that has built toy wheels for the CPU and CUDA 12. The workers share it: do not change it."""
    base = tmp_path_factory.getbasetemp()
    folder = (base if worker_id == "master" else base.parent) / "toy"
    with storage.locked(folder / ".lock", "the toy project"):
        if not (folder / "a checkout").exists():
            project = Project.create(folder)
            toy_wheels.plugin(project.own, "9.0.0", 12, TAG, project.library())
            project.pin().build()
    return Project(folder / "a checkout")


@pytest.fixture(scope="session")
def old_channel():
    """The newest release that conda-forge has too."""
    folder = cache() / "test-channels" / "0.10.2"
    choice = ["--release", "0.10.2", "--accelerator", "cpu,cuda12", "--python", "3.12"]
    tool("build", *choice, "--compression", "draft", "--output", folder)
    return folder


@pytest.fixture(scope="session")
def package(channel):
    """Find the one package that matches a pattern."""

    def find(pattern):
        (path,) = channel.glob(f"{pattern}.conda")
        return path

    return find


@pytest.fixture(scope="session")
def source(package, tmp_path_factory):
    """The least of the built channel that installs: the CPU build, for one Python."""
    names = ("noarch/jax-[0-9]*", "noarch/jax-doctor-*", "linux-64/jaxlib-[0-9]*-cpu*", "linux-64/jaxlib-core-*-py313*")
    return channel_of(tmp_path_factory.mktemp("source"), *map(package, names)).root


@pytest.fixture(scope="session")
def s3_server(tmp_path_factory):
    with s3.serving(tmp_path_factory.mktemp("s3")) as server:
        yield server


@pytest.fixture
def bucket(s3_server, monkeypatch):
    """An empty store that anyone may read over HTTP, with the variables set that reach it."""
    for name in [name for name in os.environ if name.startswith("AWS_")]:
        monkeypatch.delenv(name)
    for name, value in s3_server.variables.items():
        monkeypatch.setenv(name, value)
    return s3_server.new_bucket()


@pytest.fixture
def prefix(tmp_path):
    yield tmp_path / "env"
    shutil.rmtree(tmp_path / "env", ignore_errors=True)


@pytest.fixture(scope="session")
def cpu_env(channel, tmp_path_factory):
    """Shared: do not change it."""
    return clients.create(tmp_path_factory.mktemp("cpu") / "env", channel, "jax", "python=3.13", "pip")


@pytest.fixture
def checkout(tmp_path):
    return copy_checkout(tmp_path / "a checkout")


@pytest.fixture
def index(tmp_path, monkeypatch):
    """A package index on loopback, which pip is set to use."""
    mock = servers.Index(tmp_path / "index")
    mock.folder.mkdir()
    with servers.serving(mock.handler()) as url:
        mock.url = f"{url}/simple"
        for name in [name for name in os.environ if name.startswith("PIP_") and name != "PIP_CERT"]:
            monkeypatch.delenv(name)
        monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)  # none of this machine's own sources
        monkeypatch.setenv("PIP_INDEX_URL", mock.url)
        yield mock


@pytest.fixture(scope="session")
def driver(tmp_path_factory):
    """The variables that put a fake NVIDIA driver on the machine."""
    folder = tmp_path_factory.mktemp("driver")
    clients.compile_library(ROOT / "tests/helpers/fake_driver.c", folder / "libcuda.so.1")

    def variables(cuda=12090, capability=90, status=0):
        return {"LD_LIBRARY_PATH": folder, "FAKE_CUDA": cuda, "FAKE_CAPABILITY": capability, "FAKE_STATUS": status}

    return variables


@pytest.fixture(scope="session")
def add_bare_plugin(channel):
    """Turn a CPU environment into a CUDA one that lacks only the gigabytes of NVIDIA's libraries."""

    def add(prefix, variant="cuda12"):
        specs = [f"jaxlib=*={variant}*", f"jax-{variant}-pjrt", f"jax-{variant}-plugin=*=py313*"]
        clients.change("micromamba", "install", prefix, [channel], "--no-deps", *specs, cuda="13.1")
        return prefix

    return add


@pytest.fixture(scope="session")
def no_driver():
    if shutil.which("nvidia-smi"):
        pytest.skip("needs a machine with no NVIDIA driver")
