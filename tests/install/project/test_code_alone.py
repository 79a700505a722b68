"""Scripts, notebooks, and folders that have no project file."""

import json

import pytest
from helpers.checkout import FEEDSTOCK
from helpers.projects import LINUX, read, write

from jax_feedstock.core.errors import InputError
from jax_feedstock.install import known_packages
from jax_feedstock.install.project import finding, imports, notebook, reading
from jax_feedstock.install.project.model import ReadOptions, Role


@pytest.fixture(autouse=True)
def own_cache(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("JAX_FEEDSTOCK_CACHE", str(tmp_path_factory.mktemp("cache")))


def notebook_of(*cells, **more):
    """A cell is its code, or whole."""
    whole = [
        {"cell_type": "code", "source": cell.splitlines(True)} if isinstance(cell, str) else cell for cell in cells
    ]
    return json.dumps({"cells": whole, "nbformat": 4, **more}, indent=1)


def wanted(project):
    return {need.text for need in project.pypi if need.role is Role.WANTED} - {"jax", "ipykernel"}


def notes(project):
    return "\n".join(f"{note.line}: {note.what}" for note in project.notes)


def read_folder(folder, files):
    for name, text in files.items():
        write(folder, name, text)
    return reading.read(folder, ReadOptions(FEEDSTOCK.catalog, LINUX))


@pytest.mark.parametrize(
    ("module", "project"),
    [
        ("orbax.checkpoint.args", "orbax-checkpoint"),
        ("google.protobuf", "protobuf"),
        ("sklearn.datasets", "scikit-learn"),
        ("typing_extensions", "typing-extensions"),
        ("google", None),
        ("flaxx", None),
    ],
)
def test_a_module_is_known_by_its_longest_prefix(module, project):
    assert known_packages.project_of(module) == project


COMMANDS = {
    "!pip install flax": {"flax"},
    "%pip install -qU 'flax>=0.8' \"optax < 1\"  # the latest": {"flax>=0.8", "optax<1"},
    "pip install flax": {"flax"},
    "#@title Setup\n%%capture\n! pip3 -q install --upgrade flax==0.8.0 \\\n   chex": {"flax==0.8.0", "chex"},
    "%%bash\nset -e\nexport A=1\nB=2 python -m pip install flax && pip install chex; ls": {"flax", "chex"},
    "import sys\n!{sys.executable} -m pip install flax>=0.8 > /dev/null 2>&1": {"flax>=0.8"},
    "!uv pip install --system flax &> log | tail -n 1\n%uv add chex": {"flax", "chex"},
    "!pip install --progress-bar off --made-up value -t /kaggle/working flax": {"flax"},
    "try:\n  import lab\nexcept ImportError:\n  %pip install -qq lab-core\n  import lab": {"lab-core"},
    "out = !pip install flax": {"flax"},
    "!pip install flax==0.7.0\n!pip install flax==0.8.0\n!pip install flax": {"flax", "flax==0.8.0"},
    "!pip install flax=={VERSION} chex==$V $PACKAGE {name} `cat list` $(cat list)": {"flax", "chex"},
    "!pip install lab @ git+https://example.org/lab.git@v1": {"lab @ git+https://example.org/lab.git@v1"},
    "!pip install -e . /kaggle/input/lab-1-py3-none-any.whl -r repo/requirements.txt <yours>": set(),
    "!pip install --no-index --find-links /kaggle/input/wheels lab-private": set(),
    "!pip install -i $INDEX lab-private": set(),
    "# !pip install flax\n!echo pip install chex\n!pip uninstall -y optax\n!apt-get install ffmpeg": set(),
    'text = """\n!pip install flax\n"""\nrest = (5\n  % 2)\nimport chex': {"chex"},
    "%%html\n!pip install flax\nimport chex": set(),
    "!pip install opencv-python\nimport cv2\n%load_ext watermark": {"opencv-python", "watermark"},
}


@pytest.mark.parametrize(("cell", "expected"), COMMANDS.items())
def test_a_notebooks_commands_as_people_write_them(tmp_path, cell, expected):
    assert wanted(read(tmp_path, "a.ipynb", notebook_of(cell))) == expected


def test_only_code_cells_count_and_nothing_reaches_a_shell(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    printed = {"cell_type": "code", "source": "", "outputs": [{"text": ["!pip install chex\n", "import chex\n"]}]}
    prose = {"cell_type": "markdown", "source": ["!pip install optax\n"]}
    cells = (printed, prose, "print 'Python 2'", "!pip install $(touch made) ; touch made", "import flax, lab_secret")
    project = read(tmp_path, "a.ipynb", notebook_of(*cells, "from google.colab import drive"))
    assert wanted(project) == {"flax"}
    assert "`import lab_secret` (a.ipynb, cell 5): not installed" in notes(project)
    assert "(a.ipynb, cell 6): not installed, as it works only on Colab" in notes(project)
    assert "ipykernel" in [need.name for need in project.pypi]
    assert not (tmp_path / "made").exists()


def test_the_machine_and_not_the_notebook_chooses_the_accelerator(tmp_path):
    cell = '!pip install "jax[tpu]==0.4.30" libtpu-nightly -f https://example.org/libtpu_releases.html'
    project = read(tmp_path, "a.ipynb", notebook_of(cell))
    assert wanted(project) == {"jax==0.4.30"}
    assert project.indexes.links == []


def test_a_commands_own_index_serves_that_command_alone(tmp_path):
    cell = "!pip install torch --index-url https://example.org/cpu\n!pip install flax"
    project = read(tmp_path, "a.ipynb", notebook_of(cell))
    indexes = {need.name: need.index for need in project.pypi if need.role is Role.WANTED}
    assert indexes["torch"] == "https://example.org/cpu"
    assert indexes["flax"] == ""


@pytest.mark.parametrize("cell", [" a\n if b:\n  c", " a\nif b:\n  c", "a\nif b:\n c"])
def test_a_cell_may_start_with_a_space(tmp_path, cell):
    assert notebook.code_of(write(tmp_path, "a.ipynb", notebook_of(cell))) == "a\nif b:\n c\n"


def test_the_code_of_a_notebook_keeps_its_lines(tmp_path):
    path = write(tmp_path, "a.ipynb", notebook_of("!ls \\\n  -l\nif a:\r\n  %time f()", "%%bash\nls", "b = 1"))
    assert notebook.code_of(path) == "pass\n\nif a:\n  pass\n\n\nb = 1\n"
    assert notebook.cell_at(path, 7) == 3


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.ipynb", notebook_of("import jax")[:-9], "not a whole notebook"),
        ("a.ipynb", '{\n<<<<<<< HEAD\n"cells": []}', "merge marks"),
        ("a.ipynb", '{"cells": [1]}', "not a notebook"),
        ("a.ipynb", notebook_of("library(a)", metadata={"kernelspec": {"language": "R"}}), "in 'R'"),
        ("a.ipynb", "version https://git-lfs.github.com/spec/v1\noid sha256:0\n", "Git LFS"),
        ("a.py", "print 'old'\n", "does not parse"),
        ("a.py", '# /// script\n# dependencies = ["jax"]\n', "line 1: the header is not closed"),
        ("a.py", '\n# /// script\n# dependencies = ["jax" "flax"]\n# ///\n', "line 3"),
        ("a.py", '# /// script\n# dependencies = [\n#  "flax=1",\n# ]\n# ///\n', "line 3: 'flax=1' is not a"),
        ("a.py", "# /// script\n# dependences = []\n# ///\n", "line 2: the key `dependences`"),
        ("a.py", "# /// script\n# ///\n\n# /// script\n# ///\n", "line 4: the script has a second header"),
    ],
)
def test_bad_input_is_named(tmp_path, name, text, cause):
    with pytest.raises(InputError, match=cause):
        read(tmp_path, name, text)


HEADER = """\
# /// script
# requires-python = ">=3.12"
# dependencies = ["jax<0.7", "lab", "private"]
#
# [tool.uv]
# exclude-newer = "2025-06-01T00:00:00Z"
# [tool.uv.sources]
# lab = { git = "https://example.org/lab", tag = "v1" }
# private = { index = "team" }
# [[tool.uv.index]]
# name = "team"
# url = "https://example.org/team"
# explicit = true
# ///
import flax
"""


@pytest.mark.parametrize("text", [HEADER, "\ufeff" + HEADER.replace("\n", " \r\n")], ids=["plain", "from Windows"])
def test_a_scripts_header_is_all_that_counts(tmp_path, text):
    project = read(tmp_path, "train.py", text)
    assert wanted(project) == {"jax<0.7", "lab @ git+https://example.org/lab@v1", "private"}
    assert [need.index for need in project.pypi if need.name == "private"] == ["https://example.org/team"]
    assert project.indexes.searched == []
    assert [need.spec for need in project.conda] == ["python >=3.12"]
    assert project.as_of.year == 2025


def test_a_script_needs_what_it_and_its_own_modules_import(tmp_path):
    write(tmp_path, "model/__init__.py", "from . import layers")
    write(tmp_path, "model/layers.py", "import flax")
    write(tmp_path, "other.py", "import torch")
    assert wanted(read(tmp_path, "train.py", "import os, model\nfrom orbax import checkpoint")) == {
        "flax",
        "orbax-checkpoint",
    }


def test_a_folder_needs_what_is_neither_its_own_nor_pythons(tmp_path, capsys):
    files = {
        "setup.cfg": "[flake8]\nmax-line-length = 100\n",
        "train.py": "import json, imp, datasets, helper, lab_secret, wandb\nfrom absl import app\nimport lab.optax",
        "datasets.py": "def load():\n    import sklearn",
        "tools/helper.py": "try:\n    import torch\nexcept ImportError:\n    pass",
        "lab/__init__.py": "",
        "lab/optax.py": "import optax",
        "examples/flax.py": "import flax",
        "old.py": "print 'old'",
        "demo.ipynb": notebook_of("!pip install git+https://example.org/lab\nimport seaborn"),
        "env/pyvenv.cfg": "",
        "env/a.py": "import keras",
    }
    project = read_folder(tmp_path, files)
    assert wanted(project) == {"absl-py", "flax", "optax", "scikit-learn", "seaborn", "wandb"}
    assert [need.spec for need in project.conda] == ["python <3.12"]
    assert [note.line.text for note in project.notes] == ["import lab_secret"]
    assert project.folder == tmp_path
    printed = capsys.readouterr().out
    assert "only under a guard: torch" in printed
    assert "such as old.py" in printed
    assert wanted(read(tmp_path, "requirements.txt", printed)) == wanted(project)


def test_a_folder_with_no_code_is_refused(tmp_path):
    with pytest.raises(InputError, match="no project file, and no Python code"):
        read_folder(tmp_path, {"README": ""})


def test_only_a_change_of_needs_changes_the_digest(tmp_path):
    write(tmp_path, "lab/train.py", "import flax")
    first = imports.digest(tmp_path)
    write(tmp_path, "lab/train.py", "import os\nimport flax.linen\nsteps = 2")
    assert imports.digest(tmp_path) == first
    write(tmp_path, "lab/plot.py", "import matplotlib")
    assert imports.digest(tmp_path) != first


def test_a_setup_cfg_alone_is_read(tmp_path):
    text = "[options]\npython_requires = >=3.11\ninstall_requires =\n  flax>=0.8  # a note\n  chex\n"
    text += "[options.extras_require]\nplots = seaborn; bokeh\n"
    assert wanted(read_folder(tmp_path, {"setup.cfg": text})) == {"flax>=0.8", "chex"}
    project = read(tmp_path, "setup.cfg", text, extras=("plots",))
    assert wanted(project) == {"flax>=0.8", "chex", "seaborn", "bokeh"}
    assert [need.spec for need in project.conda] == ["python >=3.11"]


def test_the_project_is_looked_for_no_further_than_the_repositorys_top(tmp_path):
    write(tmp_path, "requirements.txt", "")
    write(tmp_path, "lab/src/a.py", "")
    assert finding.nearest(tmp_path / "lab/src") == tmp_path
    write(tmp_path, "lab/.git", "")
    assert finding.nearest(tmp_path / "lab/src") is None
