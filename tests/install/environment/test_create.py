"""`create` makes an environment that works, and that stays right."""

import json
import shutil
import sys
from pathlib import Path

import pytest
import tomli
from helpers import clients, servers, toy_packages
from helpers import toy_wheels as toys
from helpers.checkout import VERSION, refusal, run, tool
from helpers.projects import write
from helpers.tampering import channel_of

full = pytest.mark.full
CPU = {"CONDA_OVERRIDE_CUDA": ""}
SECRET = "made-up-secret"


def create(file, prefix, *flags, env=None, **options):
    return tool("create", file, "--prefix", prefix, *flags, env=CPU | (env or {}), **options)


def version_of(prefix, module):
    return run(prefix / "bin/python", "-c", f"import {module}; print({module}.__version__)", clean=True).stdout.strip()


def test_it_works_in_any_folder_and_follows_the_file(source, tmp_path):
    file, prefix = write(tmp_path, "lab/requirements.txt", "jax\noptax\ntqdm\n"), tmp_path / """Ann's "new" env"""
    output = create(file.parent, f"{prefix}/", "--channel", source).stdout
    assert f"Reading {file}" in output
    assert f"JAX {VERSION} computes on the CPU" in output
    assert "No broken requirements" in run(prefix / "bin/pip", "check", clean=True).stdout
    assert "No faults" in run(prefix / "bin/jax-doctor", clean=True).stdout
    run(prefix / "bin/tqdm", "--version", clean=True)
    assert {path.read_text() for path in prefix.glob("lib/python3.13/site-packages/jax*-info/INSTALLER")} == {"conda"}

    mine = write(prefix, "etc/conda/activate.d/mine.sh", "true\n")
    assert "is up to date" in create(file, prefix, "--channel", source).stdout
    file.write_text("jax\nsix\n")
    create(file, prefix, "--channel", source)
    assert version_of(prefix, "six")
    assert not (prefix / "bin/tqdm").exists()
    assert mine.exists()
    assert sorted(path.name for path in tmp_path.iterdir()) == [prefix.name, "lab"]


def test_a_folder_with_something_else_is_never_touched(tmp_path):
    file, theirs = write(tmp_path, "requirements.txt", "jax"), write(tmp_path, "env/conda-meta/history", "theirs")
    for prefix in (theirs.parents[1], theirs):
        assert "holds something that `create` did not make" in refusal("create", file, "--prefix", prefix)
    assert theirs.read_text() == "theirs"


@pytest.mark.parametrize("client", ["micromamba", pytest.param("conda", marks=full)])
def test_a_later_install_keeps_jax_and_a_pinned_wheel_when_the_channel_and_cache_are_gone(
    source, tmp_path, prefix, client
):
    channel = shutil.copytree(source, tmp_path / "channel")
    create(write(tmp_path, "requirements.txt", "jax\nscipy==1.15.3\n"), prefix, "--channel", channel)
    shutil.rmtree(channel)
    before = {
        name: each["build"] for name, each in clients.installed(prefix).items() if name.startswith(("jax", "scipy"))
    }
    assert before["scipy"] == "pypi_0"
    assert clients.installed(prefix)["scipy"]["files"] == []
    assert all(
        each["url"].startswith(prefix.as_uri()) for name, each in clients.installed(prefix).items() if name in before
    )
    install, variables = [clients.client(client), "install", "--yes", "--prefix", prefix], {"CONDA_PREFIX": prefix}
    run(*install, "optax", env=variables)
    done = run(*install, "jax=0.10", check=False, env=variables)
    assert done.returncode != 0
    assert "pin" in (done.stdout + done.stderr).lower()
    assert before.items() <= {name: each["build"] for name, each in clients.installed(prefix).items()}.items()
    assert version_of(prefix, "scipy") == "1.15.3"
    assert version_of(prefix, "optax")


@full
def test_what_conda_has_under_another_name_is_not_installed_twice(source, tmp_path, prefix):
    text = "dependencies:\n- msgpack-python\n- jax\n- pip:\n  - msgpack\n"
    report = json.loads(create(write(tmp_path, "environment.yml", text), prefix, "--channel", source, "--json").stdout)
    assert report["pypi"] == []
    assert len(list(prefix.glob("lib/python3.13/site-packages/msgpack-*"))) == 1


def test_a_faulty_package_is_named_as_the_cause(source, tmp_path, prefix):
    link = {"noarch": {"type": "python", "entry_points": ['x = "x:main"']}, "package_metadata_version": 1}
    faulty = toy_packages.package(
        tmp_path, "faulty", "1", "0", depends=["python"], noarch="python", info={"link": link}
    )
    text = f"channels: [{channel_of(tmp_path / 'theirs', faulty.path).root.as_uri()}]\ndependencies: [jax, faulty]\n"
    done = create(write(tmp_path, "environment.yml", text), prefix, "--channel", source, check=False)
    assert "the package faulty-1-0.conda is faulty" in done.stderr
    assert not prefix.exists()


@full
def test_no_password_or_token_is_shown_or_stored(source, index, tmp_path, prefix):
    toys.wheel(index.folder, "private", "1", "py3-none-any")
    index.login, cache = f"me:{SECRET}", tmp_path / "cache"
    (cache / "envs").mkdir(parents=True)
    (cache / "envs" / Path(sys.prefix).name).symlink_to(sys.prefix)
    (more := tmp_path / "served").mkdir()
    toy_packages.package(more / "t" / SECRET / "lab", "ours", "1", "0")
    channel_of(more / "t" / SECRET / "lab")
    shutil.copytree(source, more / "jax")
    with servers.static(more, login=index.login) as url:
        locked, private = url.replace("://", f"://{index.login}@"), index.url.replace("://", f"://{index.login}@")
        pip = f"  - --extra-index-url {private}\n  - private\n"
        file = write(
            tmp_path, "environment.yml", f"channels: ['{locked}/t/{SECRET}/lab']\ndependencies:\n- ours\n- pip:\n{pip}"
        )
        options = {"env": {"JAX_FEEDSTOCK_CACHE": cache, "PIP_INDEX_URL": ""}}
        runs = [
            create(file, prefix, "--channel", f"{locked}/jax", "--verbose", "--json", **options),
            tool("convert", file, "--channel", f"{locked}/jax", **options),
            tool("bundle", f"{locked}/jax", tmp_path / "bundle", "--for", file, **options),
            tool("list", f"{locked}/t/{SECRET}/none?key={SECRET}", check=False, **options),
            tool("list", f"{locked}/jax", f"{locked}/jax", check=False, **options),
        ]
    assert "ours" in clients.installed(prefix)
    assert list(prefix.glob("lib/python3.13/*/private"))
    assert [done.args for done in runs if SECRET in done.stdout + done.stderr] == []
    assert run("grep", "-rl", SECRET, cache, prefix, tmp_path / "bundle", check=False).stdout == ""


@full
@pytest.mark.parametrize("client", ["micromamba", "pixi"])
def test_a_converted_file_gives_the_same_with_a_plain_client(source, tmp_path, client):
    file = write(tmp_path, "requirements.txt", "jax[cpu]\noptax<0.2.7\nnumpy<2.4\n")
    report = json.loads(create(file, tmp_path / "ours", "--channel", source, "--json", "--dry-run").stdout)
    text = tool("convert", file, "--channel", source, "--to", "pixi" if client == "pixi" else "conda", env=CPU).stdout
    if client == "pixi":
        write(tmp_path, "pixi.toml", text.replace("[workspace]\n", "[workspace]\nconda-pypi-map = {}\n"))
        run(
            clients.client("pixi"),
            "install",
            cwd=tmp_path,
            env={"PIXI_CACHE_DIR": clients.PIXI_CACHE, "PIXI_TLS_ROOT_CERTS": "all"},
        )
        prefix = tmp_path / ".pixi/envs/default"
    else:
        made = write(tmp_path, "environment.yml", text)
        run(
            clients.client(client),
            "create",
            "--yes",
            "--no-pyc",
            "--prefix",
            prefix := tmp_path / "env",
            "--file",
            made,
        )
    chosen = {each["name"]: each["version"] for each in (*report["conda"], *report["pypi"])}
    assert [version_of(prefix, name) for name in ("jax", "optax", "numpy")] == [
        chosen[name] for name in ("jax", "optax", "numpy")
    ]
    assert clients.installed(prefix)["jaxlib"]["build"].startswith("cpu_whl")


def test_pixi_is_told_of_cuda_in_the_form_that_it_now_prefers(channel, tmp_path):
    file = write(tmp_path, "requirements.txt", "jax\n")
    manifest = tomli.loads(tool("convert", file, "--channel", channel, "--to", "pixi", "--cuda", "12.9").stdout)
    assert "system-requirements" not in manifest
    assert manifest["workspace"]["platforms"] == [{"platform": "linux-64", "cuda": "12.9"}]
    assert manifest["workspace"]["requires-pixi"] == ">=0.71"


@full
def test_it_builds_what_it_needs_and_a_cuda_build_runs_with_no_driver(tmp_path, prefix):
    report = json.loads(create(write(tmp_path, "requirements.txt", "jax[cuda12]==0.6.2\n"), prefix, "--json").stdout)
    assert report["accelerator"] == "cuda12"
    assert report["device"] == "cpu"
    assert not list(prefix.glob("lib/*/site-packages/nvidia*"))
    run(prefix / "bin/pip", "check")


@full
def test_a_check_finds_the_newest_release_that_still_has_a_name(tmp_path, prefix):
    file = write(tmp_path, "requirements.txt", "jax<0.7\n")
    report = json.loads(
        create(file, prefix, "--json", "--check", "python -c 'import jax; jax.tree_map(abs, [1])'").stdout
    )
    assert report["release"] == version_of(prefix, "jax") == "0.5.3"  # 0.6.0 removed it
    failures = {each["release"]: each["failure"] for each in report["tried"]}
    assert list(failures) == ["0.6.2", "0.5.3"]  # the error rules out those between
    assert "tree_map" in failures["0.6.2"]
    assert failures["0.5.3"] is None


def test_a_check_that_never_passes_reports_each_try_and_makes_nothing(source, tmp_path, prefix):
    done = create(
        write(tmp_path, "requirements.txt", "jax"),
        prefix,
        "--channel",
        source,
        "--check",
        "python -c 'import nosuch'",
        check=False,
    )
    assert f"JAX {VERSION} with today's libraries: ModuleNotFoundError: No module named 'nosuch'" in done.stderr
    assert done.returncode == 1
    assert not prefix.exists()
