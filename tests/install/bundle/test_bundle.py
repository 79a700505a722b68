"""A bundle installs where there is no network, no cache and no conda client."""

import json
import os
import re
import shlex
import shutil
from pathlib import Path

import pytest
from helpers import bundles, clients, cluster, servers
from helpers.bundles import offline
from helpers.checkout import ROOT, VERSION, refusal, run, tool
from helpers.doctor import examine, obey
from helpers.projects import write

from jax_feedstock.core import storage
from jax_feedstock.core.channel import web

full = pytest.mark.full
JOBS = ROOT / "jax_feedstock/maintain/libraries/jobs.py"
FILE = "channels: [conda-forge]\ndependencies: [python=3.13, jax, {pip: [tqdm, scipy==1.15.3]}]\n"


@pytest.fixture
def file(tmp_path):
    (tmp_path / "environment.yml").write_text(FILE)
    return tmp_path / "environment.yml"


@pytest.mark.parametrize(("cuda", "variant"), [("", "cpu"), pytest.param("12.9", "cuda12", marks=pytest.mark.full)])
def test_it_resumes_installs_elsewhere_and_computes(channel, file, tmp_path, cuda, variant):
    with servers.static(channel) as url:
        command = ["bundle", url, tmp_path / "bundle", "--for", file, "--verbose", *(["--cuda", cuda] if cuda else [])]
        output = tool(*command).stdout
        assert f" {variant}_whl" in output.partition("downloading")[0]
        assert ("NVIDIA's terms apply" in output.partition("downloading")[0]) == bool(cuda)
        next(tmp_path.glob("bundle/packages/*/jax-doctor-*")).unlink()
        next(tmp_path.glob("bundle/packages/*/opt_einsum-*")).write_text("damaged")
        assert tool(*command).stdout.count("downloading") == 2

    (there := tmp_path / "the cluster").mkdir()
    (tmp_path / "bundle").rename(there / "bundle")
    install = shlex.split(f"{output.splitlines()[-1]}/")
    package = next(there.glob("bundle/packages/*/jax-doctor-*"))
    package.write_bytes((sound := package.read_bytes())[:-1])
    assert "are damaged" in offline(there, *install, check=False).stderr
    package.write_bytes(sound)
    offline(there, *install)
    assert sorted(path.name for path in there.iterdir() if path.name != "home") == ["bundle", "env"]
    assert "exists" in offline(there, *install, check=False).stderr
    lock = json.loads((there / "bundle/bundle.lock").read_text())["files"]
    assert all(storage.sha256(there / "bundle" / entry["file"]) == entry["sha256"] for entry in lock)
    assert {entry["name"] for entry in lock} == {*clients.installed(there / "env"), "tqdm", "micromamba"}
    licences = (there / "bundle/LICENCES.txt").read_text()
    assert all(f"\n{entry['name']} {entry['version']}: " in licences for entry in lock)
    assert "Apache License" in licences
    shutil.rmtree(there / "bundle")
    assert "computes on cpu" in offline(there, "env/bin/python", ROOT / "recipe/tests/compute.py").stdout
    assert "No broken requirements" in offline(there, "env/bin/pip", "check").stdout
    offline(there, "env/bin/tqdm", "--version")
    assert "No faults" in offline(there, "env/bin/jax-doctor").stdout
    assert clients.installed(there / "env")["jaxlib"]["build"].startswith(variant)


@pytest.mark.parametrize(
    ("text", "flags", "cause"),
    [
        ("dependencies: [jax=0.1]", [], f"is older than {VERSION}"),
        ("dependencies: [jax, nunpy]", [], "conda-forge has no nunpy"),
        (FILE, ["--image", "lab"], "is not the name of an image"),
        (FILE, ["--image", "lab.sif", "--platform", "osx-arm64"], "an image is for Linux"),
        (FILE, ["--image", "lab.sif", "--platform", "linux-aarch64"], "cannot be made on linux-64"),
        (FILE, ["--cuda", "580.65"], "what nvidia-smi prints"),
        (FILE, ["--platform", "linux"], "Choose from"),
    ],
)
def test_what_cannot_be_bundled_gets_one_message(source, file, tmp_path, text, flags, cause):
    file.write_text(text)
    assert cause in refusal("bundle", source, tmp_path / "bundle", "--for", file, *flags)
    assert not (tmp_path / "bundle").exists()


def test_a_package_with_another_hash_than_its_index_gives_is_refused(source, tmp_path):
    file = bundles.project(tmp_path)
    (tmp_path / "channel/noarch/probe-1-0.tar.bz2").write_text("another")
    assert "probe-1-0.tar.bz2 has the sha256 hash" in refusal("bundle", source, tmp_path / "bundle", "--for", file)
    assert not (tmp_path / "bundle/SHA256SUMS").exists()


@pytest.mark.parametrize("gives_ranges", [False, True])
def test_a_download_carries_on_where_it_stopped(index, tmp_path, gives_ranges):
    index.gives_ranges = gives_ranges
    (index.folder / "file").write_text("0123456789")
    (tmp_path / ".file.part").write_text("abcd")
    web.download(index.url.replace("simple", "files/file"), tmp_path / "file", 10)
    assert (tmp_path / "file").read_text() == ("abcd456789" if gives_ranges else "0123456789")


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("machine", "Linux riscv64\n", "is for Linux riscv64"),
        ("needs", "2.100 1 1\n", "needs glibc 2.100"),
        ("needs", f"2.17 {10**12} 1\n", "MB free. It needs"),
        ("wheels/tqdm-*", "", "are damaged"),
    ],
)
def test_what_cannot_be_installed_changes_nothing(bundled, tmp_path, name, text, cause):
    (path,) = shutil.copytree(bundled, tmp_path / "bundle", copy_function=os.link).glob(name)
    path.unlink()
    path.write_text(text)
    assert cause in offline(tmp_path, "sh", "bundle/install.sh", "new/env", check=False).stderr
    assert [path.name for path in tmp_path.iterdir()] == ["bundle"]


def test_nor_does_a_disk_that_runs_out_of_files(bundled, tmp_path):
    script = f"mount -t tmpfs -o size=2g,nr_inodes=500 none . && cd $PWD && sh {bundled}/install.sh env; ls -A"
    done = offline(tmp_path, "unshare", "--mount", "sh", "-c", script)
    assert "out of space or of files" in done.stderr
    assert done.stdout == ""


@full
def test_any_prefix_works_and_the_doctors_mend_installs_it_again(bundled, tmp_path):
    folder, prefix = shutil.copytree(bundled, tmp_path / "bundle"), tmp_path / """Ann's "new" env"""
    offline(tmp_path, "sh", folder / "install.sh", prefix)
    offline(tmp_path, prefix / "bin/tqdm", "--version")
    for place in (folder, tmp_path / "moved"):
        folder.rename(place)
        (prefix / "lib/python3.13/site-packages/jax/experimental/ode.py").unlink()
        fault = examine(prefix, env={"PATH": "/usr/bin:/bin"})["damaged-files"]
        assert (str(folder) in fault["fix"]) == folder.exists()
        obey(fault, env={"BUNDLE": place})
        assert examine(prefix, env={"PATH": "/usr/bin:/bin"}) == {}


@pytest.mark.parametrize("name", ["noarch/jax-doctor-*", "noarch/repodata.json"])
def test_a_login_page_is_named(source, tmp_path, name):
    (path,) = shutil.copytree(source, tmp_path / "channel").glob(name)
    path.write_text("<!DOCTYPE html><title>Log in</title>")
    with servers.static(tmp_path / "channel") as url:
        file = write(tmp_path, "environment.yml", "dependencies: [jax]")
        assert "most likely a login page" in refusal("bundle", url, tmp_path / "bundle", "--for", file)


@full
def test_so_is_one_in_place_of_another_channel_or_of_the_package_index(source, tmp_path, index):
    for subdir in ("noarch", "linux-64"):
        write(tmp_path, f"theirs/{subdir}/repodata.json", "<html>Log in</html>")
    with servers.static(tmp_path / "theirs") as url:
        file = write(tmp_path, "environment.yml", f"channels: [{url}]\ndependencies: [jax]")
        assert "login page" in refusal("bundle", source, tmp_path / "bundle", "--for", file)
    index.page_faults += ["html"] * 99
    assert "login page" in refusal(
        "bundle", source, tmp_path / "bundle", "--for", write(tmp_path, "requirements.txt", "six")
    )


@full
def test_plain_python_is_built_into_a_wheel_and_compiled_code_is_refused(source, tmp_path):
    for name in ("local", "kept", "compiled"):
        extension = f"ext_modules=[Extension('{name}', ['a.c'])]" if name == "compiled" else f"py_modules=['{name}']"
        write(tmp_path, f"{name}/setup.py", f"from setuptools import *\nsetup(name='{name}', version='1', {extension})")
        write(tmp_path, f"{name}/{'a.c' if name == 'compiled' else f'{name}.py'}", "")
    for command in ("init", "add .", "-c user.name=a -c user.email=a@example.org commit -m a"):
        run("git", *command.split(), cwd=tmp_path / "kept")
    file = write(tmp_path, "requirements.txt", f"-e ./local\nkept @ git+{(tmp_path / 'kept').as_uri()}\npromise\n")
    tool("bundle", source, tmp_path / "bundle", "--for", file)
    for name in ("local", "kept"):
        shutil.rmtree(tmp_path / name)
    offline(tmp_path, "sh", "bundle/install.sh", "env")
    offline(tmp_path, "env/bin/python", "-c", "import local, kept, promise")
    file.write_text("./compiled\n")
    assert "compiled has no wheel, and one that is compiled here" in refusal(
        "bundle", source, tmp_path / "other", "--for", file
    )


@full
@pytest.mark.parametrize("cuda", ["", "12.9"])
def test_a_project_trains_from_its_bundle_and_from_its_image(channel, tmp_path, driver, cuda):
    file = write(tmp_path, "environment.yml", "dependencies: [python=3.13, jax, {pip: [flax]}]\nvariables: {LAB: a b}")
    command = ["bundle", channel, tmp_path / "bundle", "--for", file, *(["--cuda", cuda] if cuda else [])]
    output = tool(*command, *([] if cuda else ["--image", tmp_path / "lab.sif"])).stdout
    if not cuda:
        again = tool(*command, "--image", tmp_path / "again.sif", env={"TZ": "Asia/Tokyo"}).stdout
        assert re.findall(r"sha256 \w+", again) == re.findall(r"sha256 \w+", output) != []
    (there := tmp_path / "the cluster").mkdir()
    for path in (tmp_path / "bundle", *tmp_path.glob("lab.sif"), Path(shutil.copy(JOBS, tmp_path))):
        path.rename(there / path.name)
    offline(there, "sh", "bundle/install.sh", "env")
    offline(there, "env/bin/python", "jobs.py", "flax")
    if cuda:
        assert clients.installed(there / "env")["jaxlib"]["build"].startswith("cuda12")
        return
    for folder in ("home/.local/lib/python3.13/site-packages", "path"):
        write(there, f"{folder}/numpy.py", "raise ImportError")
    inside = [
        "env",
        f"PYTHONPATH={there}/path",
        *cluster.apptainer(),
        "exec",
        f"--home={there}/home",
        f"--bind={there}",
    ]
    offline(there, *inside, "lab.sif", "python", there / "jobs.py", "flax")
    assert (
        offline(there, *inside, "lab.sif", "sh", "-c", "echo $LAB; command -v python").stdout
        == "a b\n/opt/env/bin/python\n"
    )
    # This is how --nv brings in a real one.
    fake = [
        f"APPTAINER_CONTAINLIBS={driver()['LD_LIBRARY_PATH']}/libcuda.so.1",
        "FAKE_CUDA=12090",
        "FAKE_CAPABILITY=90",
    ]
    assert "Fake GPU" in offline(there, "env", *fake, *inside, "lab.sif", "jax-doctor", check=False).stdout
    with cluster.slurm(tmp_path) as slurm:
        done = run(*slurm, "srun", "-n2", *cluster.apptainer(), "exec", there / "lab.sif", "jax-doctor", "--self-test")
    assert done.stdout.count("The sum and the sharded matmul are right") == 1
