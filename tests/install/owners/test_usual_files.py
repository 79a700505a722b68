"""One small file of each kind that users bring, against the real indexes and all of the recipe's releases."""

import json
import sys

import pytest
from helpers import owners, servers
from helpers.checkout import FEEDSTOCK, run
from helpers.lab import source_tree, write
from helpers.owners import UNDER_TEST, versions
from packaging.version import Version

full = pytest.mark.full
PROJECT = '[project]\nname = "lab-models"\nversion = "0.1"\nrequires-python = ">=3.12"\n'
PIXI = '[workspace]\nchannels = ["conda-forge"]\nplatforms = ["linux-64", "osx-arm64"]\n\n[dependencies]\n'


def newest(accelerator):
    """Upstream may bring out a release before its CUDA wheels."""
    wheel = "jaxlib" if accelerator == "cpu" else f"{accelerator}_plugin"
    tables = (FEEDSTOCK.root / "recipe/releases").glob("*.yaml")
    return str(max(Version(path.stem) for path in tables if wheel in path.read_text().replace("-", "_")))


def conda(*lines, more=""):
    return "channels: [conda-forge]\ndependencies:\n" + "".join(f"  - {line}\n" for line in lines) + more


@pytest.fixture
def create(tmp_path):
    """Runs in the folder of the files, on a machine with no driver."""

    def run_in_project(files, *flags, check=True):
        variables = {"PYTHONPATH": UNDER_TEST, "CONDA_OVERRIDE_CUDA": ""}
        folder = write(tmp_path / "project", files)
        return run(sys.executable, "-m", "jax_feedstock", "create", *flags, env=variables, cwd=folder, check=check)

    return run_in_project


@pytest.fixture
def plan(create):
    return lambda files, *flags: json.loads(create(files, *flags, "--dry-run", "--json").stdout)


def chosen(plan):
    return {key: plan[key] for key in ("release", "python", "accelerator")}


def names(plan, side):
    return {package["name"] for package in plan[side]}


def noted(plan):
    return {note["line"] for note in plan["notes"]}


@full
def test_an_empty_private_index_is_not_made_up_for(create):
    index = '[[tool.uv.index]]\nname = "lab"\nurl = "./lab-index"\nformat = "flat"\nexplicit = true\n'
    text = f'{PROJECT}dependencies = ["jax", "tabulate"]\n{index}[tool.uv.sources]\ntabulate = {{ index = "lab" }}\n'
    done = create({"pyproject.toml": text, "lab-index/README.txt": "Nothing yet.\n"}, "--dry-run", check=False)
    assert "tabulate" in owners.message_of(done)


@full
def test_a_workspace_member_has_the_name_of_a_public_package(create, source, prefix):
    tables = '[tool.uv.workspace]\nmembers = ["packages/*"]\n[tool.uv.sources]\ntabulate = { workspace = true }\n'
    files = source_tree("tabulate", "the lab", "0.0.1", within="packages/tabulate")
    files["pyproject.toml"] = f'{PROJECT}dependencies = ["jax", "tabulate"]\n{tables}'
    create(files, "--prefix", prefix, "--channel", source)
    assert run(prefix / "bin/python", "-c", "import tabulate; print(tabulate.ORIGIN)").stdout == "the lab\n"


def test_uvs_date_holds_for_jax_too(plan):
    settings = '[tool.uv]\nexclude-newer = "2025-07-01T00:00:00Z"\noverride-dependencies = ["six==1.15.0"]\n'
    text = f'{PROJECT}dependencies = ["jax", "python-dateutil"]\n[dependency-groups]\ndev = ["iniconfig"]\n{settings}'
    found = plan({"pyproject.toml": text})
    assert found["release"] == "0.6.2"
    assert versions(found)["six"] == "1.15.0"
    assert "iniconfig" in versions(found)


@full
def test_poetry_takes_the_newer_of_two_choices(plan):
    needs = 'python = "~3.12"\njax = "*"\ntabulate = "0.8.9 || 0.8.10"\n'
    found = plan({"pyproject.toml": f"[tool.poetry]\npackage-mode = false\n[tool.poetry.dependencies]\n{needs}"})
    assert versions(found)["tabulate"] == "0.8.10"


def test_the_upper_bound_of_python_requires_counts(plan):
    arguments = 'name="a", version="1", py_modules=[], python_requires=">=3.10,<3.12", install_requires=["jax"]'
    found = plan({"setup.py": f"from setuptools import setup\n\nsetup({arguments})\n"})
    assert chosen(found) == {"release": "0.10.2", "python": "3.11", "accelerator": "cpu"}


@full
def test_a_package_for_other_systems_is_left_out(plan):
    found = plan({"environment.yml": conda("python=3.12", "jax", "tabulate  # [osx or win]")})
    assert "tabulate" not in versions(found)


@full
def test_pixis_constraints_bind_what_jax_needs(plan):
    found = plan({"pixi.toml": f'{PIXI}python = "3.12.*"\njax = "*"\n\n[constraints]\nnumpy = "<2.3"\n'})
    assert Version(versions(found)["numpy"]) < Version("2.3")


@full
def test_variables_hold_with_no_activation(create, source, prefix):
    database = "postgresql://db.example.org/runs?sslmode=require"
    text = conda("jax", more=f'variables:\n  JAX_ENABLE_X64: "1"\n  RESULTS_DB: {database}\n')
    create({"environment.yml": text}, "--prefix", prefix, "--channel", source)
    program = "import jax.numpy; print(jax.numpy.ones(1).dtype)"
    assert run(prefix / "bin/python", "-c", program, clean=True).stdout == "float64\n"
    assert owners.variables_in(prefix, "RESULTS_DB") == {"RESULTS_DB": database}


@full
def test_a_conflict_between_conda_and_pip_is_solved_or_refused_with_both_lines(create, source, prefix, tmp_path):
    text = conda("jax", "python-dateutil>=2.8", "pip", "pip:\n      - six==1.4.1")
    done = create({"environment.yml": text}, "--prefix", prefix, "--channel", source, check=False)
    if done.returncode == 0:
        run(prefix / "bin/python", "-m", "pip", "check")
        assert owners.installed(prefix)["six"] == "1.4.1"
    else:
        for line in ("python-dateutil", "six"):
            owners.assert_names_line(owners.message_of(done), tmp_path / "project/environment.yml", line)


@full
def test_a_release_that_is_not_to_be_had_gets_the_nearest(plan):
    found = plan({"environment.yml": conda("python=3.10", "jax=0.3.22")})
    assert chosen(found) == {"release": "0.3.21", "python": "3.10", "accelerator": "cpu"}
    assert 4 in noted(found)


@full
@pytest.mark.parametrize(("flags", "accelerator"), [([], "cpu"), (["--cuda", "12.9"], "cuda12")])
def test_the_usual_libraries_come_from_conda_forge(plan, flags, accelerator):
    """The code matters: with none, each name that flax and its libraries offer would count."""
    code = "import flax.linen as nn\nimport optax\n\nnn.Dense(3), optax.adam(0.1)\n"
    found = plan({"environment.yml": conda("python=3.12", "jax", "flax", "optax"), "train.py": code}, *flags)
    assert found["accelerator"] == accelerator
    assert {"flax", "optax"} <= names(found, "conda")
    assert Version(found["release"]) >= Version("0.10")


@full
def test_pins_under_pip_choose_jax(plan):
    pins = ("jax==0.5.3", "jax-cuda12-plugin[with-cuda]==0.5.3", "dm-haiku==0.0.13")
    found = plan({"environment.yml": conda("python=3.11", "pip", "pip:" + "".join(f"\n      - {pin}" for pin in pins))})
    assert chosen(found) == {"release": "0.5.3", "python": "3.11", "accelerator": "cuda12"}
    assert {"name": "dm-haiku", "version": "0.0.13"} in found["pypi"]


@full
def test_an_extra_may_be_written_as_a_conda_spec(plan):
    found = plan({"environment.yml": conda("python=3.12", "jax[cuda12]")})
    assert chosen(found) == {"release": newest("cuda12"), "python": "3.12", "accelerator": "cuda12"}


@full
def test_an_export_keeps_its_versions_and_says_what_is_set_aside(plan):
    text = (
        "name: thesis\nchannels:\n  - conda-forge\n  - defaults\ndependencies:\n  - jax=0.4.35=pyhd8ed1ab_1\n"
        "  - jaxlib=0.4.35=cpu_py311hb0a1c2d_0\n  - python=3.11.10\nprefix: /home/someone/envs/thesis\n"
    )
    found = plan({"environment.yml": text})
    assert chosen(found) == {"release": "0.4.35", "python": "3.11", "accelerator": "cpu"}
    assert versions(found)["python"] == "3.11.10"
    assert {4, 6, 7, 9} <= noted(found)


@full
def test_an_old_numpy_is_kept(plan):
    found = plan({"environment.yml": conda("python=3.11", "jax=0.4.26", "numpy=1.24")})
    assert chosen(found) == {"release": "0.4.26", "python": "3.11", "accelerator": "cpu"}
    assert versions(found)["numpy"].startswith("1.24.")


@full
def test_a_freeze_keeps_its_pins_but_for_nvidias_wheels(plan):
    kept = {"chex": "0.1.89", "ml-dtypes": "0.5.1", "numpy": "2.2.6", "scipy": "1.15.3"}
    nvidia = {"nvidia-cublas-cu12": "12.9.1.4", "nvidia-cudnn-cu12": "9.10.2.21"}
    jax = dict.fromkeys(("jax", "jaxlib", "jax-cuda12-pjrt", "jax-cuda12-plugin"), "0.6.2")
    found = plan({"requirements.txt": "".join(f"{name}=={to}\n" for name, to in (nvidia | kept | jax).items())})
    assert found["release"] == "0.6.2"
    assert found["accelerator"] == "cuda12"
    assert {name: versions(found).get(name) for name in kept} == kept
    assert not nvidia.keys() & versions(found).keys()
    assert {1, 2} <= noted(found)


@full
def test_the_old_way_to_ask_for_cuda_works_and_its_link_page_is_not_fetched(plan, tmp_path):
    page = servers.Index(tmp_path)
    with servers.serving(page.handler()) as url:
        lines = (
            "jax[cuda12_pip]==0.4.28\njaxlib==0.4.28+cuda12.cudnn89  # as the old page had it\nnumpy<2\noptax==0.2.2\n"
        )
        found = plan({"requirements.txt": f"--find-links {url}/releases/jax_cuda_releases.html\n{lines}"})
    assert page.requests == []
    assert found["release"] == "0.4.28"
    assert found["accelerator"] == "cuda12"
    assert versions(found)["numpy"].startswith("1.")
    assert versions(found)["optax"] == "0.2.2"
    assert 1 in noted(found)


@full
@pytest.mark.parametrize(("flags", "accelerator"), [([], "cpu"), (["--extra", "gpu", "--group", "dev"], "cuda12")])
def test_an_extra_asks_for_cuda_and_a_group_adds_its_packages(plan, flags, accelerator):
    extra = "[project.optional-dependencies]\ngpu = [\"jax[cuda12]; sys_platform == 'linux'\"]\n"
    text = f'{PROJECT}dependencies = ["jax>=0.7", "flax", "optax"]\n{extra}[dependency-groups]\ndev = ["pytest"]\n'
    found = plan({"pyproject.toml": text}, *flags)
    assert found["accelerator"] == accelerator
    assert {"flax", "optax"} <= names(found, "pypi")
    assert ("pytest" in names(found, "pypi")) == ("dev" in flags)
    assert Version(found["release"]) >= Version("0.12")


@full
def test_poetrys_caret_and_tilde_choose_jax_and_python(plan):
    needs = 'python = "~3.11"\njax = { version = "^0.4.30", extras = ["cpu"] }\nequinox = "*"\n'
    text = f'[tool.poetry]\nname = "tides"\nversion = "0.1.0"\n\n[tool.poetry.dependencies]\n{needs}'
    found = plan({"pyproject.toml": text})
    assert chosen(found) == {"release": "0.4.38", "python": "3.11", "accelerator": "cpu"}
    assert "equinox" in names(found, "pypi")


@full
@pytest.mark.parametrize(("flags", "accelerator"), [([], "cpu"), (["--environment", "gpu"], "cuda12")])
def test_a_pixi_feature_asks_for_cuda(plan, flags, accelerator):
    feature = '[feature.gpu.target.linux-64.dependencies]\njaxlib = { version = "*", build = "cuda12*" }\n'
    needs = 'python = "3.12.*"\njax = ">=0.6"\n[pypi-dependencies]\noptax = "*"\n'
    found = plan({"pixi.toml": f'{PIXI}{needs}{feature}[environments]\ngpu = ["gpu"]\n'}, *flags)
    assert chosen(found) == {"release": newest(accelerator), "python": "3.12", "accelerator": accelerator}
    assert "optax" in names(found, "pypi")
