"""Programs that were written against 1.0.0's modules."""

import importlib
from functools import reduce
from pathlib import Path

import pytest
from helpers import toy_wheels as toys
from helpers.checkout import FEEDSTOCK, PYTHONS, VERSION

NAMES = [line.split() for line in Path(__file__).with_name("names-1.0.0.txt").read_text().splitlines()[1:]]


def old(name):
    return importlib.import_module(f"jax_feedstock.{name}")


@pytest.mark.parametrize("line", NAMES, ids=lambda line: line[0])
def test_every_name_is_there(line):
    module = importlib.import_module(line[0])
    assert [
        name for name in line[1:] if not reduce(lambda on, part: getattr(on, part, None), name.split("."), module)
    ] == []


def test_tables_and_plans_have_their_enums():
    platform, accelerator = old("platforms").Platform, old("platforms").Accelerator
    table = old("release").load(FEEDSTOCK.tables()[VERSION])
    assert table.has(platform.LINUX_64, accelerator.CUDA12, "3.13")
    assert not table.has(platform.OSX_ARM64, accelerator.CUDA12, "3.13")
    assert {slot.platform.is_linux for slot in table.wheels} == {True, False}
    assert old("release").slot_of("jaxlib-1-cp313-cp313-macosx_11_0_arm64.whl").platform is platform.OSX_ARM64

    plan = old("matrix").plan(FEEDSTOCK, old("matrix").Selection(platforms=("linux-64",), accelerators=("cuda12",)))
    assert plan.configs[0].accelerator.plugin == "jax-cuda12-plugin"
    assert [task.output.name for task in plan.tasks if task.output.has_own_version] == ["jax-doctor"]
    assert len(plan.wheels(plan.tasks)) == 2 + 2 * len(PYTHONS)


def test_a_release_is_pinned(index, tmp_path):
    toys.release(index.folder, "9.0.0")
    source = old("package_index").PackageIndex(index.url)
    upstream = old("pinning").Upstream(source, old("wheelhouse").Wheelhouse(tmp_path, source))
    table = upstream.pin(upstream.newest(), old("dependencies").NameMap.load(FEEDSTOCK.recipe), None)
    assert table.has("linux-64", "cuda12", "3.12")
    assert old("pinning").missing_wheels(table, None) == []


@pytest.mark.full
def test_one_output_is_built_tested_and_audited(channel, package, tmp_path):
    matrix, builders = old("matrix"), old("conda_build")
    plan = matrix.plan(FEEDSTOCK, matrix.Selection(accelerators=("cpu",), pythons=("3.13",)))
    builder = builders.CondaBuild(FEEDSTOCK, plan.release, tmp_path, builders.Backend.CONDA_BUILD, 1, False, False)
    task = matrix.Task(matrix.Output("jax-cpu", old("platforms").Platform.NOARCH), plan.configs[0], ())
    assert [path.name for path in builder.build(task, tmp_path)] == [package("noarch/jax-cpu-*").name]

    runner = old("package_tests").TestRunner(channel, VERSION, False)
    skip = set(channel.glob("*/*.conda"))
    assert package("noarch/jax-doctor-*") in runner.run(package("linux-64/jaxlib-[0-9]*-cpu*"), "3.13", skip, tmp_path)

    plugin = old("package").Package.read(package("linux-64/jax-cuda12-plugin-*-py313*"))
    binary = next(iter(old("binaries").in_wheel(old("wheelhouse").Wheelhouse.at(None).get(plugin.wheels[0])).values()))
    assert "rpath" in {check.value for check, _ in old("audit.binary_checks").check_elf(plugin, "a/b.so", binary)}
    assert VERSION in old("front_page").render(old("channel").Channel(channel).records().values(), "")
