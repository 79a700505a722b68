"""Which build each solver chooses from the built channel."""

from functools import partial

import pytest
from helpers import stand_ins
from helpers.checkout import VERSION
from helpers.clients import UnsolvableError, solve

CHOICES = {"": "cpu", "11.8": "cpu", "12.0": "cuda12", "12.9": "cuda12", "13.0": "cuda12", "13.1": "cuda13"}


@pytest.fixture(scope="module")
def channels(channel, tmp_path_factory):
    return [channel, stand_ins.write(tmp_path_factory.mktemp("stand-ins"))]


@pytest.fixture(
    params=[
        pytest.param((name, platform), marks=() if quick else pytest.mark.full)
        for name in ("conda", "micromamba", "rattler")
        for platform in ("linux-64", "linux-aarch64")
        for quick in [name == "rattler" or (name, platform) == ("micromamba", "linux-64")]
    ],
    ids="-".join,
)
def choose(request, channels):
    name, platform = request.param
    return partial(solve, name, channels, platform=platform)


def variant(solution):
    accelerator, marker, _ = solution["jaxlib"][1].split("_")
    assert marker == "whl"
    assert {name for name in solution if name.startswith("jax-cuda")} == (
        set() if accelerator == "cpu" else {f"jax-{accelerator}-plugin", f"jax-{accelerator}-pjrt"}
    )
    return accelerator


def cudnn(solution):
    return tuple(map(int, solution["libcudnn"][0].split(".")[:2]))


@pytest.mark.parametrize(("cuda", "expected"), CHOICES.items())
def test_jax_gives_the_build_that_the_driver_serves(choose, cuda, expected):
    solution = choose("jax", cuda=cuda)
    if (cuda, choose.keywords["platform"]) == ("13.0", "linux-aarch64"):
        expected = "cuda13"
    assert variant(solution) == expected
    assert "jax-doctor" in solution
    if expected == "cuda12":
        assert solution["jaxlib"][1].startswith("cuda12_whl_2")
        assert cudnn(solution) < (9, 11)


@pytest.mark.parametrize("cuda", ["12.9", "13.0", "13.1"])
def test_conda_chooses_the_same(channel, cuda):
    assert variant(solve("conda", [channel], "jax", cuda=cuda)) == CHOICES[cuda]


@pytest.mark.parametrize("name", ["jax-gpu", "jaxlib-gpu"])
def test_gpu_packages_fail_without_a_driver_and_say_so(choose, name):
    with pytest.raises(UnsolvableError, match="__cuda"):
        choose(name, cuda="")


@pytest.mark.parametrize(
    ("specs", "cuda", "expected"),
    [
        (["jax-gpu"], "12.9", "cuda12"),
        (["jaxlib-gpu"], "13.1", "cuda13"),
        (["jax-cpu"], "13.1", "cpu"),
        (["jaxlib-cpu"], "12.9", "cpu"),
        (["jax", "jaxlib=*=*cuda*"], "12.9", "cuda12"),
        (["jax", "jaxlib=*=cuda12*"], "13.1", "cuda12"),
        (["jax", "jaxlib=*=cuda13*"], "13.0", "cuda13"),
        (["jax", "jaxlib=*=*cpu*"], "13.1", "cpu"),
    ],
    ids=str,
)
def test_a_variant_can_be_forced(choose, specs, cuda, expected):
    assert variant(choose(*specs, cuda=cuda)) == expected


def test_jax_gpu_fails_where_jax_settles_for_the_cpu(channels):
    assert variant(solve("micromamba", channels, "jax", "cuda-version=11.8", cuda="12.9")) == "cpu"
    with pytest.raises(UnsolvableError):
        solve("micromamba", channels, "jax-gpu", "cuda-version=11.8", cuda="12.9")


def test_a_later_cudnn_for_cuda_12_is_not_taken_unasked(channel, tmp_path):
    channels = [channel, stand_ins.empty_packages(tmp_path, {"libcudnn": "9.99"})]
    assert cudnn(solve("micromamba", channels, "jax", cuda="12.9", priority="disabled")) < (9, 11)


def test_a_package_that_needs_a_newer_cudnn_still_gets_cuda(channels):
    solution = solve("micromamba", channels, "jax", "libcudnn>=9.11", cuda="13.0")
    assert variant(solution).startswith("cuda")
    assert cudnn(solution) >= (9, 11)


@pytest.mark.parametrize("platform", ["osx-arm64", "win-64"])
@pytest.mark.parametrize("name", ["conda", "micromamba", "rattler"])
def test_a_mac_or_windows_gets_the_cpu_build(channels, name, platform):
    solution = solve(name, channels, "jax", platform=platform, cuda="12.9")
    assert (variant(solution), "vc14_runtime" in solution) == ("cpu", platform == "win-64")


def test_a_library_that_is_known_to_break_does_not_get_this_release(channel):
    solve("micromamba", [], "flax=0.12.6")
    with pytest.raises(UnsolvableError):
        solve("micromamba", [channel], f"jax={VERSION}", "flax=0.12.6")
