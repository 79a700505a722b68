"""Every format gives one project, however its file was saved."""

import os
import re
import tempfile
from pathlib import Path

import pytest
from helpers import projects
from helpers.checkout import FEEDSTOCK
from helpers.projects import FILES, LINUX, TARGET, read, write
from hypothesis import given, settings
from hypothesis import strategies as st

from jax_feedstock.core.errors import InputError
from jax_feedstock.install.choice import request
from jax_feedstock.install.project import model, reading
from jax_feedstock.install.project.model import ReadOptions, Role

SAVED = {
    "clean": str.encode,
    "Notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "PowerShell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "untidy": lambda text: ("\n# Zürich\n" + text.replace("\n", "  \n").rstrip()).encode(),
}


@pytest.fixture(autouse=True)
def no_pip_settings(monkeypatch):
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.delenv("PIP_CONSTRAINT", raising=False)


def split(project):
    return request.of(project, TARGET)


def texts(project):
    return [need.spec for need in project.conda] + [need.text for need in project.pypi]


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("name", FILES)
def test_each_format_asks_for_the_same(tmp_path, name, saved):
    wished = split(read(tmp_path, name, SAVED[saved](FILES[name])))
    versions = [each for each in ("0.6.1", "0.6.2", "0.7.0") if all(bound.allows(each) for bound in wished.bounds)]
    rest = {need.name for need in (*wished.conda, *wished.pypi)} - {"python"}
    assert versions == ["0.6.2"]
    assert wished.accelerator()[0] == "cuda12"
    assert rest == {"tqdm"}


@settings(max_examples=150)
@given(
    name=st.sampled_from(list(FILES)),
    place=st.integers(0, 2000),
    cut=st.integers(0, 9),
    text=st.text("[]{}:=-*'\"\\\n #@;<é\t1a", max_size=3),
)
def test_any_slip_is_read_or_refused_with_a_message(tmp_path, name, place, cut, text):
    place %= len(FILES[name])
    try:
        split(read(Path(tempfile.mkdtemp(dir=tmp_path)), name, FILES[name][:place] + text + FILES[name][place + cut :]))
    except InputError as failure:
        assert name.rpartition("/")[2] in str(failure) or "environment" in str(failure)


@pytest.mark.parametrize(
    ("line", "word"),
    [
        ("jax[cuda]", "cuda"),
        ("JAX[CUDA12_pip]".lower(), "cuda12"),
        ("jax[cuda12-local]", "cuda12"),
        ("jax[cuda11_cudnn86]", "cuda"),
        ("jaxlib==0.4.28+cuda12.cudnn89", "cuda12"),
        ("jax_cuda13_plugin[with-cuda]", "cuda13"),
        ("https://example.org/jaxlib-0.4.28+cuda12.cudnn89-cp312-cp312-linux_x86_64.whl", "cuda12"),
        ("jax[cpu]", "cpu"),
        ("jax[cpu]\njax[cuda12]", "cuda12"),
        ("jax[tpu]", "tpu"),
        ("jax[cuda12]; sys_platform == 'darwin'\njax[cpu]", "cpu"),
    ],
)
def test_each_spelling_of_an_accelerator(tmp_path, line, word):
    wished = split(read(tmp_path, "requirements.txt", line))
    assert wished.accelerator()[0] == word
    assert wished.pypi == []


def test_another_extra_of_jax_brings_its_package(tmp_path):
    assert [need.name for need in split(read(tmp_path, "requirements.txt", "jax[k8s]")).pypi] == ["kubernetes"]


def test_a_name_may_end_in_a_digit(tmp_path):
    assert texts(read(tmp_path, "environment.yml", "dependencies: [pybind11 >=2.13]")) == ["pybind11 >=2.13"]


def test_two_accelerators_are_refused_with_their_lines(tmp_path):
    with pytest.raises(
        InputError, match=r"`jax\[cuda12\]` \(requirements.txt:1\) and `jax\[tpu\]` \(requirements.txt:2\)"
    ):
        split(read(tmp_path, "requirements.txt", "jax[cuda12]\njax[tpu]")).accelerator()


def test_includes_constraints_folders_hashes_and_indexes(tmp_path):
    write(
        tmp_path,
        "more/base.txt",
        f"-c ../bounds.txt\n-e ../lib[fast]\nsix==1.16.0 \\\n  --hash=sha256:{projects.SHA}\n",
    )
    write(tmp_path, "bounds.txt", "numpy<2\n")
    write(tmp_path, "lib/setup.py", "")
    options = "-i https://example.org/simple\n-f https://example.org/jax_cuda_releases.html\n--pre\n"
    project = read(tmp_path, "requirements.txt", f"{options}-r more\\base.txt\n")
    assert texts(project) == ["numpy<2", f"-e {(tmp_path / 'lib').as_uri()}[fast]", "six==1.16.0"]
    assert [need.role for need in project.pypi] == [Role.CONSTRAINT, Role.WANTED, Role.WANTED]
    assert [len(need.hashes) for need in project.pypi] == [0, 0, 1]
    assert project.indexes.default == "https://example.org/simple"
    assert project.indexes.options == ["--prerelease=allow"]
    assert [note.line.number for note in project.notes] == [2]


def test_an_environment_file_as_people_write_it_and_what_is_set_aside(tmp_path):
    text = (
        "name: a\nchannels: defaults\nplatforms: [linux-64]\nvariables: {A: b}\ndependencies:\n  - python: 3.10\n"
        "  - 'numpy >= 1.26, <2'\n  - sel(osx): appnope\n  - pywin32  # [win]\n  - conda-forge::scipy\n  - pip:\n"
    )
    project = read(tmp_path, "environment.yml", text)
    assert texts(project) == ["python 3.10.*", "numpy >=1.26,<2", "scipy"]
    assert project.channels == ["conda-forge"]
    assert project.variables == {"A": "b"}
    assert [note.line.number for note in project.notes] == [1, 2, 6, 8, 9]
    assert project.platforms == ["linux-64"]


PYPROJECT = """[project]
name = "My.Lab"
dependencies = ["jax"]
[project.optional-dependencies]
plots = ["matplotlib"]
all = ["my-lab[plots]", "rich"]
[dependency-groups]
test = ["pytest"]
dev = [{ include-group = "test" }, "ruff"]
[tool.pixi.workspace]
channels = ["conda-forge"]
[tool.pixi.feature.test.dependencies]
git = "*"
[tool.pixi.environments]
ci = { features = ["test"] }
"""
POETRY = """[tool.poetry.dependencies]
python = ">=3.9,<3.12"
jax = "^0.4.30"
rich = { version = "~13.1", optional = true }
[tool.poetry.extras]
all = ["rich"]
[tool.poetry.group.dev.dependencies]
ruff = "*"
"""


@pytest.mark.parametrize(
    ("text", "request_", "expected"),
    [
        (PYPROJECT, {}, ["jax"]),
        (PYPROJECT, {"extras": ("all",), "groups": ("dev",)}, ["jax", "pytest", "ruff", "rich", "matplotlib"]),
        (PYPROJECT, {"environment": "ci"}, ["git", "jax", "pytest"]),
        (POETRY, {}, ["python >=3.9,<3.12", "jax<0.5.0,>=0.4.30", "ruff"]),
        (
            POETRY,
            {"extras": ("all",), "groups": ("dev",)},
            ["python >=3.9,<3.12", "jax<0.5.0,>=0.4.30", "rich<13.2,>=13.1", "ruff"],
        ),
    ],
)
def test_extras_groups_and_environments(tmp_path, text, request_, expected):
    assert texts(read(tmp_path, "pyproject.toml", text, **request_)) == expected


@pytest.mark.parametrize(
    ("name", "text", "request_", "message"),
    [
        ("environment.yml", "dependencies:\n  - jax*\n", {}, "line 2: 'jax\\*' names no one package"),
        ("environment.yml", "dependencies:\n  - numpy >=<2\n", {}, "line 2: .* is not a conda spec"),
        ("environment.yml", "dependencies:\n  - numpy >=1 <2\n", {}, "line 2: .*with a comma"),
        ("environment.yml", "dependencies:\n\t- jax\n", {}, "line 2"),
        ("environment.yml", "name: empty\n", {}, "'dependencies' is missing"),
        ("environment.yml", "dependencies: " + "[" * 5000, {}, "nested too deeply"),
        ("environment.yml", "dependencies:\n  - [[jax]]\n", {}, "line 2: expected one line of text"),
        ("pyproject.toml", "a = " + "[" * 5000, {}, "nested too deeply"),
        (
            "pyproject.toml",
            '[project]\nname = "a"\ndependencies = "jax"\n',
            {},
            "line 3: `dependencies` should be a list",
        ),
        ("pyproject.toml", '[project]\ndependencies = [\n"jax",\n"flax=1",\n]\n', {}, "line 4: .*pip writes `==`"),
        ("pyproject.toml", PYPROJECT, {"extras": ("gpu",)}, "unknown extra 'gpu'.\nChoose from: all, plots"),
        ("pyproject.toml", PYPROJECT, {"environment": "gpu"}, "Choose from: default, ci"),
        ("requirements.txt", "jax", {"groups": ("dev",)}, "has no groups"),
        ("requirements.txt", "jax\n-r requirements.txt\n", {}, "line 2: .* in a circle"),
        ("requirements.txt", "jax\n-r absent.txt\n", {}, "line 2: there is no file"),
        ("requirements.txt", "jax\n--upgrade\n", {}, "line 2: no such option"),
        ("requirements.txt", "jax\npip install flax\n", {}, "line 2: .* is not a requirement"),
        ("requirements.txt", b"jax\ncaf\xe9\n", {}, "line 2: the text is not UTF-8"),
        ("requirements.txt", "# nothing\n", {}, "asks for no package"),
        ("requirements.txt", "#" * (model.LOCK_LIMIT + 1), {}, "larger than the limit of 16 MiB"),
        ("requirements.txt", "jax\nblas @ file:///another/machine/work\n", {}, "line 2: there is no /another"),
        ("environment.yml", "channels: [./absent]\ndependencies: [jax]\n", {}, "line 1: there is no channel in"),
        ("environment.yml", "dependencies:\n  - numpy[features=a]\n", {}, "line 2: the key `features` is not known"),
        ("pixi.toml", '[workspace]\n[activation.env]\nA = "$(pwd)"\n', {}, "line 3: .*no other part of the shell"),
        ("pixi.toml", '[workspace]\nsolve-strategy = "lowest"\n', {}, "line 2: only the strategy `highest`"),
        ("poetry.lock", "", {}, "Give pyproject.toml"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_mistake_is_named_with_its_line(tmp_path, name, text, request_, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, name, text, **request_)


def test_includes_have_a_limit_even_where_each_file_doubles_them(tmp_path):
    for number in range(1, 30):
        write(tmp_path, f"{number}.txt", f"-r {number + 1}.txt\n")
    with pytest.raises(InputError, match="limit of 20 deep"):
        read(tmp_path, "0.txt", "-r 1.txt")
    for number in range(1, 18):
        write(tmp_path, f"{number}.txt", f"-r {number + 1}.txt\n" * 9)
    write(tmp_path, "18.txt", "jax\n")
    assert texts(read(tmp_path, "0.txt", "-r 1.txt")) == ["jax"]


def test_a_folder_gives_its_most_exact_file_and_says_which(tmp_path, capsys):
    for name, text in {
        "requirements.txt": "jax",
        "pyproject.toml": "[tool.ruff]\n",
        ".python-version": "3.11.4\n",
    }.items():
        write(tmp_path, name, text)
    assert texts(reading.read(tmp_path, ReadOptions(FEEDSTOCK.catalog, LINUX))) == ["python 3.11.*", "jax"]
    write(tmp_path, "environment.yml", FILES["environment.yml"])
    reading.read(tmp_path, ReadOptions(FEEDSTOCK.catalog, LINUX))
    assert re.search(r"Reading .*environment.yml. To take requirements.txt instead", capsys.readouterr().out)


@pytest.mark.parametrize(("environment", "has_driver"), [(None, False), ("gpu", True)])
def test_pixi_may_declare_cuda_under_platforms(tmp_path, environment, has_driver):
    text = """
        [workspace]
        platforms = ["linux-64", { name = "big", platform = "linux-64", cuda = "12" }]
        [dependencies]
        jax = "*"
        [feature.gpu]
        platforms = ["big"]
        [environments]
        gpu = ["gpu"]
    """
    assert bool(read(tmp_path, "pixi.toml", text, environment=environment).driver) == has_driver
