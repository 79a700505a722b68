"""What is chosen for a project. Nothing is built or installed."""

import json

import pytest
from helpers import stand_ins
from helpers.checkout import VERSION, refusal, run, tool
from helpers.projects import write

full = pytest.mark.full
NO_DRIVER = {"CONDA_OVERRIDE_CUDA": "", "CONDA_OVERRIDE_GLIBC": "2.31"}


def conda(specs):
    return "environment.yml", specs if "\n" in specs else f"dependencies: [{specs}]\n"


def pip(*lines):
    return "requirements.txt", "\n".join(lines)


def chosen(folder, file, *flags):
    done = tool("create", write(folder, *file), "--dry-run", "--json", *flags, env=NO_DRIVER)
    report = json.loads(done.stdout)
    report["versions"] = {each["name"]: each["version"] for each in (*report["conda"], *report["pypi"])}
    report["said"] = done.stderr
    assert not [
        each for each in report["pypi"] if each["name"].startswith(("jax-cuda", "jaxlib")) or each["name"] == "jax"
    ]
    return report


@pytest.mark.parametrize(
    ("file", "flags", "expected"),
    [
        (conda("python=3.9, jax"), "--cuda 12.9", "0.4.30 3.9 cuda12"),
        (conda("python=3.11, {pip: ['jax[cuda12]==0.5.3']}"), "", "0.5.3 3.11 cuda12"),
        (pip("jax", "numpy==1.26.4"), "", "0.7.1 3.12 cpu"),
        (pip("equinox==0.11.4", "jax[cpu]<0.5"), "--cuda 13.1", "0.4.33 3.12 cpu"),  # its code needs a name of 0.4.33
        pytest.param(conda("python=3.13, jax, gxx"), "--cuda 12.9", f"{VERSION} 3.13 cuda12", marks=full),
        pytest.param(conda("python=3.13, jax-cpu, jax=0.12"), "--cuda 13.1", "0.12.2 3.13 cpu", marks=full),
        pytest.param(conda("python=3.13, jax-tpu"), "--cuda 12.9", f"{VERSION} 3.13 tpu", marks=full),
        pytest.param(conda("python=3.12, blackjax=0.9.6"), "", "0.4.20 3.12 cpu", marks=full),  # solve(sym_pos=)
        pytest.param(pip("blackjax==0.9.6"), "--python 3.12", "0.4.20 3.12 cpu", marks=full),  # on PyPI too
        pytest.param(pip("jax[cuda13]"), "--cuda 12.9", f"{VERSION} 3.14 cuda12", marks=full),
        pytest.param(pip("jax[cuda11_pip]==0.4.14"), "", "0.4.14 3.11 cpu", marks=full),
        pytest.param(pip("jax==0.4.30", "jaxlib==0.4.28"), "", "0.4.30 3.12 cpu", marks=full),
        pytest.param(pip("jax", "promise"), "--release 0.6.2", "0.6.2 3.13 cpu", marks=full),  # it has no wheel
    ],
)
def test_the_newest_release_that_fits(tmp_path, file, flags, expected):
    report = chosen(tmp_path, file, *flags.split()) if "tpu" not in expected else listed(tmp_path, file)
    assert "{release} {python} {accelerator}".format(**report) == expected


@full
def test_a_cap_holds_for_a_conda_library_whose_code_shows_nothing(tmp_path):
    report = chosen(tmp_path, conda("python=3.13, numpyro=0.21.0"))  # an assertion fails from 0.11.1 on
    assert report["release"] == "0.11.0"
    assert "numpyro 0.21.0 is known to break on JAX" in report["said"]


def listed(folder, file, *flags):
    output = tool("build", "--list", "--json", "--for", write(folder, *file), *flags, env=NO_DRIVER).stdout
    (job,) = json.loads(output)
    return job | {"python": job["pythons"], "accelerator": job["config"].rpartition("accelerator")[2]}


def test_a_freeze_keeps_its_pins_and_loses_nvidias_wheels(tmp_path):
    lines = ("jax==0.6.2", "jax-cuda12-plugin==0.6.2", "nvidia-cudnn-cu12==9.10.2.21", "numpy==2.2.6", "scipy==1.15.3")
    report = chosen(tmp_path, pip(*lines))
    assert (report["accelerator"], report["versions"]["numpy"], report["versions"]["scipy"]) == (
        "cuda12",
        "2.2.6",
        "1.15.3",
    )
    assert [each["name"] for each in report["pypi"]] == ["scipy"]  # which conda-forge never built
    assert {note["line"] for note in report["notes"]} == {1, 2, 3, 4}
    assert "here it will run on the CPU" in report["reasons"][-1]
    assert report["download"]["conda"] > 1e9 > report["download"]["jax"] > 1e8 > report["download"]["pypi"] > 1e7


@full
def test_pytorchs_own_nvidia_wheels_stay(tmp_path):
    report = chosen(
        tmp_path, pip("jax[cuda12]==0.6.2", "torch==2.7.0", "nvidia-cudnn-cu12==9.5.1.17", "nvidia-cuda-nvcc-cu12")
    )
    assert ("nvidia-cudnn-cu12" in report["versions"], "nvidia-cuda-nvcc-cu12" in report["versions"]) == (True, False)


def test_a_library_may_bound_jax_and_ask_for_cuda(tmp_path):
    write(
        tmp_path, "lib/pyproject.toml", '[project]\nname = "lib"\nversion = "1"\ndependencies = ["jax[cuda12]<0.6"]\n'
    )
    report = chosen(tmp_path, pip("./lib"))
    assert (report["release"], report["accelerator"], [each["name"] for each in report["pypi"]]) == (
        "0.5.3",
        "cuda12",
        ["lib"],
    )


def test_an_export_keeps_its_versions_as_far_as_jax_allows(tmp_path):
    specs = [
        "jax=0.4.35=pyh0_1",
        "jaxlib=0.4.35=cpu_py311_0",
        "python=3.11.10=h0_0",
        "libgcc-ng=11.2.0=h1234567_1",
        "gone=1=0",
    ]
    report = chosen(tmp_path, conda(f"channels: [defaults]\nprefix: /a\ndependencies: {specs}\n"), "--cuda", "12.9")
    assert (report["release"], report["accelerator"], report["versions"]["python"]) == ("0.4.35", "cpu", "3.11.10")
    assert all(f"`{text}`" in report["said"] for text in (*specs, "defaults", "prefix:"))


def test_a_date_gives_everything_as_it_was(tmp_path):
    run("git", "init", write(tmp_path, *(file := pip("jax", "optax"))).parent)
    assert "git knows no commit" in refusal("create", tmp_path, "--dry-run", "--as-of", "commit")
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    for command in (["add", "--all"], [*identity, "commit", "--message", "a"]):
        run("git", *command, cwd=tmp_path, env={"GIT_COMMITTER_DATE": "2024-03-01T12:00:00Z"})
    report = chosen(tmp_path, file, "--as-of", "commit")
    versions = [report["versions"][name] for name in ("jax", "optax", "numpy", "scipy")]
    assert versions == ["0.4.25", "0.1.9", "1.26.4", "1.12.0"]


def test_build_takes_any_format_and_another_platform(tmp_path):
    channel = stand_ins.write(tmp_path / "stand-ins").as_uri()
    file = "pixi.toml", f'[workspace]\nchannels = ["{channel}"]\n[dependencies]\npython = "3.13.*"\njax = "*"\n'
    assert listed(tmp_path, file, "--platform", "linux_aarch64")["config"] == "linux_aarch64_acceleratorcpu"


@full
@pytest.mark.parametrize("spec", ["python-freethreading", "python=3.14=*_cp314t"])
def test_a_file_may_ask_for_a_free_threaded_python(tmp_path, spec):
    channel = stand_ins.empty_packages(tmp_path / "stand-ins", {"ml_dtypes": "0.5.4"})
    assert (
        listed(tmp_path, conda(f"channels: [{channel.as_uri()}]\ndependencies: [{spec}, jax]\n"))["python"] == "3.14t"
    )


@pytest.mark.parametrize(
    ("file", "words"),
    [
        (
            conda("python=3.10, jax=0.1.77"),
            ["`jax=0.1.77` (environment.yml:1) is older than 0.4.13, the first release here"],
        ),
        (pip("jax==0.5.9"), ["The nearest are 0.5.3 and 0.6.0"]),
        (conda("python=3.9, jax>=0.5, tqdm"), ["together: `python=3.9` (environment.yml:1), `jax>=0.5`"]),
        (conda("jax, tqdm, nmupy"), ["`nmupy` (environment.yml:1) cannot be had: conda-forge has no nmupy"]),
        (conda("jax=0.3.14, nmupy"), ["`nmupy` (environment.yml:1) cannot be had: conda-forge has no nmupy"]),
        (
            conda("dependencies:\n- tqdm\n- jax=0.12.1\n- numpy<2\n"),
            [
                "together: `numpy<2` (environment.yml:4), `jax=0.12.1` (environment.yml:3).",
                "without the bound of `numpy<2`",
            ],
        ),
        (
            pip("tqdm", "jax==0.4.30", "flax==0.12.0"),
            ["together: `flax==0.12.0` (requirements.txt:3), `jax==0.4.30`", "nearest that works", "with flax 0."],
        ),
    ],
)
def test_what_clashes_is_named_with_the_nearest_that_works(tmp_path, file, words):
    message = refusal("create", write(tmp_path, *file), "--dry-run", env=NO_DRIVER)
    assert [each for each in words if each not in message] == [], message


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("build --for a --for b", "--for is given twice"),
        ("build --extra gpu", "--extra goes with --for"),
        ("create --dry-run --accelerator cpu,cuda12", "one accelerator"),
        ("create --dry-run --as-of 03/04/2024", "a day as 2024-03-31"),
        ("create --dry-run --cuda 580.65", "what nvidia-smi prints"),
    ],
)
def test_a_wrong_option_is_refused(tmp_path, flags, cause):
    command, *rest = flags.split()
    assert cause in refusal(command, *([write(tmp_path, *pip("jax"))] * (command == "create")), *rest)
