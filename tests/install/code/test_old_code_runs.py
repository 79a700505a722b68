"""Rows 26 to 31 of the field reports, and the choice by a project's own code. `create` is given no flag."""

import json

import pytest
from helpers import toy_wheels
from helpers.checkout import run, tool
from helpers.projects import write
from packaging.version import Version

full = pytest.mark.full
NO_DRIVER = {"CONDA_OVERRIDE_CUDA": ""}
BRAX = """
from brax import envs
from brax.training.agents.ppo import train
metrics = train.train(envs.get_environment("fast"), num_timesteps=64, episode_length=4, num_envs=4, batch_size=4,
    num_minibatches=1, unroll_length=2, num_updates_per_batch=1, num_eval_envs=2)[2]
assert "eval/episode_reward" in metrics
"""
HAIKU = """
import haiku as hk, jax
layer, x = hk.transform(lambda x: hk.Linear(2)(x)), jax.numpy.ones((1, 3))
assert layer.apply(layer.init(jax.random.PRNGKey(0), x), None, x).shape == (1, 2)
"""
NNX = "import jax\nfrom flax import nnx\nassert nnx.Linear(3, 2, rngs=nnx.Rngs(0))(jax.numpy.ones(3)).shape == (2,)"
CHECKPOINT = """
import sys, jax
from flax.training import checkpoints
checkpoints.save_checkpoint(sys.prefix + "/saved", {"w": jax.numpy.arange(3)}, step=1)
assert checkpoints.restore_checkpoint(sys.prefix + "/saved", None)["w"].tolist() == [0, 1, 2]
"""
COUNTING = "import os\nwith open(os.environ['COUNT'], 'a') as stream: stream.write('.')"
JAXLIE = "import jaxlie\nassert jaxlie.SO3.from_z_radians(0.5).log()[2] > 0.49"


def created(folder, requirements, *flags):
    file = write(folder, "requirements.txt", requirements)
    report = json.loads(tool("create", file, "--json", *flags, env=NO_DRIVER).stdout)
    return report | {"versions": {package["name"]: package["version"] for package in report["conda"] + report["pypi"]}}


@full
@pytest.mark.parametrize(
    ("requirements", "job", "release", "below"),
    [
        pytest.param("brax==0.14.2", BRAX, "0.9.2", {"flax": "0.12.7"}, id="26"),
        pytest.param("dm-haiku==0.0.10", HAIKU, "0.4.23", {"numpy": "2", "scipy": "1.13"}, id="27"),
        pytest.param("flax==0.12.9", NNX, "0.11.1", {}, id="28"),
        pytest.param("jax==0.4.13\nflax==0.7.0", CHECKPOINT, "0.4.13", {"orbax-checkpoint": "0.4"}, id="29"),
        pytest.param("jaxlie==1.3.4", JAXLIE, "0.8.1", {}, id="30"),
    ],
)
def test_a_library_that_breaks_on_the_newest_jax_does_its_work(tmp_path, requirements, job, release, below):
    report = created(tmp_path, requirements, "--prefix", tmp_path / "env")
    assert report["release"] == release
    for name, bound in below.items():
        assert Version(report["versions"][name]) < Version(bound), name
    run(tmp_path / "env/bin/python", "-c", job)


@full
def test_row_31_is_ready_only_if_it_imports(tmp_path):
    """It needs a release from 0.3.0 to 0.3.15, which not every mirror of conda-forge has."""
    file = write(tmp_path, "requirements.txt", "neural-tangents==0.5.0")
    done = tool("create", file, "--prefix", tmp_path / "env", env=NO_DRIVER, check=False)
    if done.returncode:
        assert (done.returncode, (tmp_path / "env").exists()) == (4, False)
        assert "`import neural_tangents` (requirements.txt:1) fails" in done.stderr
    else:
        run(tmp_path / "env/bin/python", "-c", "from neural_tangents import stax; stax.Dense(2)")


def test_the_projects_own_code_decides_and_the_line_is_told(tmp_path):
    write(tmp_path, "src/model.py", "import jax\n\ndef step(tree):\n    return jax.tree_map(abs, tree)\n")
    write(tmp_path, "tests/test_old.py", "from jax import linear_util")
    write(tmp_path, "python2.py", "print 'a'")
    report = created(tmp_path, "jax", "--dry-run")
    assert report["release"] == "0.5.3"
    assert report["reasons"][0] == (
        "0.5.3, because the project uses `jax.tree_map` (src/model.py:4), which later releases lack."
    )
    assert report["holds"] == [
        {"name": "jax.tree_map", "package": "", "file": "src/model.py", "line": 4, "last_release": "0.5.3"}
    ]
    assert report["source_files"] == {"read": 2, "skipped": ["python2.py"]}
    assert Version(report["versions"]["numpy"]) < Version("2.3")  # which came out after 0.6.0


@full
@pytest.mark.parametrize(("name", "release"), [("tree_map", "0.4.30"), ("jit", "0.7.2")])
def test_code_that_has_not_followed_jax_gets_the_release_of_its_last_commit(tmp_path, name, release):
    write(tmp_path, "model.py", f"import jax\ndef step(): jax.{name}")
    write(tmp_path, "requirements.txt", "jax<0.8")
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    for command in (["init"], ["add", "."], [*identity, "commit", "-m", "Train"]):
        run("git", *command, cwd=tmp_path, env={"GIT_COMMITTER_DATE": "2024-07-01T12:00:00Z"})
    assert created(tmp_path, "jax<0.8", "--dry-run")["release"] == release


@full
def test_a_pin_wins_over_the_code(tmp_path):
    write(tmp_path, "model.py", "import jax\ndef step(): jax.tree_map")
    report = created(tmp_path, "jax>=0.7,<0.8", "--dry-run")
    assert report["release"] == "0.7.2"
    assert [hold["name"] for hold in report["holds"]] == ["jax.tree_map"]


@full
def test_an_import_that_nothing_mends_keeps_the_earlier_environment(tmp_path):
    prefix = tmp_path / "env"
    created(tmp_path, "jax\ntoolz", "--prefix", prefix)
    before = (prefix / "conda-meta/jax-feedstock").read_text()
    write(tmp_path, "train.py", "import jax\nfrom toolz import no_such_name\n")
    done = tool("create", tmp_path, "--prefix", prefix, env=NO_DRIVER, check=False)
    assert done.returncode == 4
    assert "`from toolz import no_such_name` (train.py:2) fails" in done.stderr
    assert (prefix / "conda-meta/jax-feedstock").read_text() == before
    tool("create", tmp_path, "--prefix", prefix, "--no-prove", env=NO_DRIVER)


def test_a_known_package_that_a_top_script_imports_and_the_list_forgets_is_added(tmp_path):
    write(tmp_path, "train.py", "import jax\nimport tqdm\nimport torch\nimport nobodys_module\n")
    write(tmp_path, "extras/plots/draw.py", "import matplotlib\n")
    report = created(tmp_path, "jax", "--dry-run")
    assert [package["name"] for package in report["pypi"]] == ["tqdm"]
    assert "tqdm is added, for `import tqdm` (train.py:2), which nothing declares." in report["reasons"]


def test_with_no_code_at_the_top_the_nearest_scripts_count(tmp_path):
    write(tmp_path, "experiments/train.py", "import jax\nimport tqdm\n")
    write(tmp_path, "extras/plots/draw.py", "import matplotlib\n")
    assert [package["name"] for package in created(tmp_path, "jax", "--dry-run")["pypi"]] == ["tqdm"]


@full
def test_a_module_that_another_flavour_of_its_package_has_is_not_added_twice(tmp_path):
    write(tmp_path, "train.py", "import jax, cv2")
    assert "opencv-python-headless" not in created(tmp_path, "jax\nopencv-python", "--dry-run")["versions"]


@full
@pytest.mark.parametrize(("requirements", "release"), [("flax==0.12.12", "0.12.1"), ("evosax", "0.12.2")])
def test_a_cap_holds_unless_nothing_reaches_the_name_that_is_missing(tmp_path, requirements, release):
    write(tmp_path, "constraints.txt", "flax==0.12.12\njax<=0.12.2")
    assert created(tmp_path, f"{requirements}\n-c constraints.txt", "--dry-run")["release"] == release


@full
@pytest.mark.parametrize(
    "requirements",
    [pytest.param("jax-md==0.2.5", id="a library is ahead"), pytest.param("objax==1.6.0", id="setup.py")],
)
def test_what_an_old_library_needs_is_of_its_time(tmp_path, requirements):
    assert created(tmp_path, requirements, "--prefix", tmp_path / "env")["device"] == "cpu"


@full
def test_the_same_files_are_not_proved_twice_but_a_changed_one_is(tmp_path):
    wheel = toy_wheels.wheel(tmp_path / "wheels", "counting", "1", "py3-none-any", files={"counting.py": COUNTING})
    file = write(tmp_path, "requirements.txt", f"jax\n--find-links {wheel.parent}\ncounting")
    settings = NO_DRIVER | {"COUNT": tmp_path / "count", "UV_CACHE_DIR": tmp_path / "uv"}
    for name in ("first", "second"):
        tool("create", file, "--prefix", tmp_path / name, env=settings)
    assert (tmp_path / "count").read_text() == "."
    (module,) = tmp_path.glob("second/lib/python3.??/site-packages/counting.py")
    assert list(module.parent.glob("__pycache__/counting.*"))
    module.write_text("raise OSError('edited')")  # and with it uv's cache
    assert "edited" in tool("create", file, "--prefix", tmp_path / "third", env=settings, check=False).stderr
