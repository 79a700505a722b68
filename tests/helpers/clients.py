"""The real conda clients."""

import asyncio
import json
import os
import shutil
import sys
from pathlib import Path

import rattler
from rattler.exceptions import SolverError

from jax_feedstock.core.places import cache
from jax_feedstock.maintain import toolenv

from .checkout import run

# Tests run side by side, and conda and micromamba cannot share a package cache safely.
PACKAGES = cache() / f"test-pkgs-{os.environ.get('PYTEST_XDIST_WORKER', 'gw0')}"
TIGHT_DISK, LARGE_CACHE = 40e9, 4e9  # bytes
PIXI_CACHE = cache() / "test-pixi"
SYSTEMS = {
    "linux": {"__glibc": "2.28", "__linux": "5", "__unix": "0"},
    "osx": {"__osx": "14.0", "__unix": "0"},
    "win": {"__win": "0"},  # as an older client reports it
}


class UnsolvableError(Exception):
    pass


def program(name, *specs):
    """A program from the tool environment, or from an environment of its own."""
    prefix = toolenv.ensure(f"test-{name}", specs) if specs else Path(sys.prefix)
    return prefix / "bin" / name


def client(name):
    specs = {"mamba": ["mamba 2.*"], "pixi": ["pixi"], "conda-lock": ["conda-lock 4.*"], "conda-26.7": ["conda 26.7.*"]}
    return program(name.removesuffix("-26.7"), *specs.get(name, []))


def arm_emulator():
    """qemu, and the variables that it needs."""
    qemu = program("qemu-execve-aarch64", "qemu-execve-aarch64", "sysroot_linux-aarch64 2.28.*")
    return qemu, {"QEMU_LD_PREFIX": qemu.parents[1] / "aarch64-conda-linux-gnu/sysroot"}


def compile_library(source, library, *flags):
    compiler = shutil.which("cc") or program("gcc", "gcc")
    library.parent.mkdir(parents=True, exist_ok=True)
    run(compiler, "-shared", "-fPIC", "-o", library, source, *flags)
    return library


def channel_flags(channels):
    names = [channel.as_uri() if isinstance(channel, Path) else channel for channel in channels]
    return ["--override-channels", *(word for name in [*names, "conda-forge"] for word in ("-c", name))]


def change(name, verb, prefix, channels, *specs, cuda="", **options):
    """`create`, `install`, `update` or `remove`."""
    command = [
        client(name),
        verb,
        "--yes",
        "--quiet",
        "--prefix",
        prefix,
        *([] if verb == "remove" else channel_flags(channels)),
        *specs,
    ]
    return run(*command, env={"CONDA_OVERRIDE_CUDA": cuda}, **options)


def create(prefix, channel, *specs, cuda="", using="micromamba"):
    change(using, "create", prefix, [channel], *specs, cuda=cuda)
    return prefix


def installed(prefix):
    records = (json.loads(path.read_text()) for path in prefix.glob("conda-meta/*.json"))
    return {record["name"]: record for record in records}


def solve(name, channels, *specs, platform="linux-64", cuda="", priority="strict", system=None):
    """Each chosen package's version and build string."""
    system = SYSTEMS[platform.partition("-")[0]] | (system or {})
    if name == "rattler":
        records = rattler_solve(channels, specs, platform, system | ({"__cuda": cuda} if cuda else {}))
        return {record.name.normalized: (str(record.version), record.build) for record in records}
    variables = {f"CONDA_OVERRIDE_{key[2:].upper()}": value for key, value in system.items() if key != "__unix"}
    variables |= {"CONDA_OVERRIDE_CUDA": cuda, "CONDA_SUBDIR": platform}
    variables |= {"CONDA_CHANNEL_PRIORITY": priority, "MAMBA_CHANNEL_PRIORITY": priority}  # each reads only its own
    command = [client(name), "create", "--name", "unused", "--dry-run", "--json", "--platform", platform]
    done = run(*command, *channel_flags(channels), *specs, env=variables, check=False)
    if done.returncode:
        raise UnsolvableError(done.stdout + done.stderr)
    links = json.loads(done.stdout)["actions"]["LINK"]
    return {link["name"]: (link["version"], link["build_string"]) for link in links}


def rattler_solve(channels, specs, platform, system, **options):
    virtual = [
        rattler.GenericVirtualPackage(rattler.PackageName(name), rattler.Version(version), "0")
        for name, version in system.items()
    ]
    sources = [*(channel.as_uri() for channel in channels), "conda-forge"]
    request = rattler.solve(
        sources,
        [rattler.MatchSpec(spec) for spec in specs],
        gateway=rattler.Gateway(),  # the default one would remember a channel as it was before a later build
        platforms=[platform, "noarch"],
        virtual_packages=virtual,
        **options,
    )
    try:
        return asyncio.run(request)
    except SolverError as failure:
        raise UnsolvableError(str(failure)) from None


def make_room():
    """Each set of NVIDIA's libraries adds gigabytes to this worker's package cache."""
    is_tight = PACKAGES.is_dir() and shutil.disk_usage(PACKAGES).free < TIGHT_DISK
    if is_tight and int(run("du", "--summarize", "--bytes", PACKAGES).stdout.split()[0]) > LARGE_CACHE:
        shutil.rmtree(PACKAGES)
