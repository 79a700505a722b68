"""The installed tool on Windows, under Wine, and on ARM, under qemu. Nothing here runs macOS."""

import shutil
from pathlib import Path

import pytest
from helpers import clients, servers, wine
from helpers.checkout import PROGRAMS, build_wheel, run

from jax_feedstock.core.channel import access
from jax_feedstock.core.places import program
from jax_feedstock.core.prefix_layout import Layout

ARM = r":arm:M:18:\xb7\x00:"  # an ELF header's machine


def python_for(platform, prefix):
    create = [clients.client("micromamba"), "create", "--yes", "--no-pyc", "--platform", platform, "--prefix", prefix]
    run(*create, *clients.channel_flags([]), "python=3.13", env={"CONDA_OVERRIDE_GLIBC": "2.28"})


@pytest.mark.full
def test_on_windows(checkout, tmp_path):
    wheel = build_wheel(checkout, tmp_path / "dist")
    python_for("win-64", tmp_path / "python")
    shutil.copy(PROGRAMS / "use_the_tool.py", tmp_path)
    windows = wine.Windows.start(tmp_path, has_network=True)
    windows.run(r"python\python.exe", "-m", "venv", "tool")
    windows.run(r"tool\Scripts\pip.exe", "install", "--no-compile", rf"dist\{wheel.name}")
    # rattler has Windows check a certificate, and Wine's check fails on one that names no list of revocations.
    with servers.relay(access.address(access.FORGE).rpartition("/")[0]) as mirror:
        command = (r"tool\Scripts\python.exe", "use_the_tool.py", ".")
        said = windows.run(*command, env={"CONDA_CHANNEL_ALIAS": mirror}).stdout
    assert said.splitlines()[-1].startswith("Windows AMD64: JAX")


@pytest.mark.full
def test_on_arm(checkout, tmp_path):
    wheel, tool = build_wheel(checkout, tmp_path / "dist"), tmp_path / "tool/bin/python"
    python_for("linux-aarch64", tmp_path / "python")
    qemu, variables = clients.arm_emulator()
    system = shutil.copytree(variables["QEMU_LD_PREFIX"] / "lib64", tmp_path / "system/lib64", symlinks=True)
    shutil.copy(tmp_path / "python/lib/libgcc_s.so.1", system)  # every Linux has it, and uv needs it
    (tmp_path / "system/lib").symlink_to(system)
    variables["QEMU_LD_PREFIX"] = system.parent
    # In this namespace alone, the kernel starts each ARM program through qemu.
    script = 'mount -t binfmt_misc none "$0" && printf %s "$1" > "$0/register" && shift && exec "$@"'
    arm = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, "/proc/sys/fs/binfmt_misc", f"{ARM}:{qemu}:"]
    if run(*arm, "true", check=False).returncode:
        pytest.skip("needs user namespaces, and Linux 6.7")
    run(*arm, tmp_path / "python/bin/python", "-m", "venv", "--without-pip", tmp_path / "tool", env=variables)
    run(*arm, program("uv"), "pip", "install", "--python", tool, wheel, env=variables)
    said = run(*arm, tool, PROGRAMS / "use_the_tool.py", tmp_path, env=variables).stdout
    assert said.splitlines()[-1].startswith("Linux aarch64: JAX")


def test_windows_has_its_own_layout(tmp_path):
    for name in ("Lib/site-packages/x.py", "etc/conda/activate.d/x.bat", "etc/conda/activate.d/x.sh"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    layout = Layout(tmp_path, is_windows=True)
    found = [layout.python, *layout.sites, *layout.hooks, layout.post_link_script("x")]
    expected = ["python.exe", "Lib/site-packages", "etc/conda/activate.d/x.bat", "Scripts/.x-post-link.bat"]
    assert [path.relative_to(tmp_path) for path in found] == list(map(Path, expected))
    assert {tmp_path, tmp_path / "Scripts", tmp_path / "Library/bin"} < set(layout.programs)
    assert Layout(tmp_path, is_windows=False).sites == []
