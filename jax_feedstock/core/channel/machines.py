"""The machine that a solve is for: its platform, and its virtual packages."""

import ctypes
import os
import re
import runpy
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

import rattler

from .. import places
from ..errors import InputError
from ..model.catalog import Catalog

NEWEST = "99"
CAPPED = {"__glibc": "2.99"}  # conda-forge's packages refuse a glibc 3
USUAL = {"__glibc": "2.28", "__osx": "13.0", "__win": "10"}  # of a machine that nothing is known of
FAMILIES = {"linux": ("__unix", "__linux"), "darwin": ("__unix",), "win32": ()}  # by sys.platform
DRIVER_TIMEOUT = 60  # seconds


@dataclass(frozen=True)
class Machine:
    platform: str
    virtual: Mapping[str, tuple[str, str]]  # each one's version and build
    has_gpu: bool = False  # it is the machine at hand, and has one, even if the driver does not start
    gpus: tuple[str, ...] = ()  # the compute capability of each that the driver lists

    @property
    def capabilities(self) -> tuple[str, ...]:
        """Of its GPUs, as far as they are known. CONDA_OVERRIDE_CUDA_ARCH outranks the driver."""
        return (self.version("__cuda_arch"),) if self.version("__cuda_arch") else self.gpus

    @property
    def packages(self) -> list[rattler.GenericVirtualPackage]:
        oldest = {"__cuda_arch": (min(self.capabilities, key=rattler.Version), "0")} if self.capabilities else {}
        return [
            rattler.GenericVirtualPackage(rattler.PackageName(name), rattler.Version(version), build)
            for name, (version, build) in {**self.virtual, **oldest}.items()
        ]

    def having(self, versions: Mapping[str, str]) -> "Machine":
        """An empty version takes that package away. With another driver it is another machine, of unknown GPUs."""
        virtual = {**self.virtual, **{name: (version, "0") for name, version in versions.items()}}
        virtual = {name: (version, build) for name, (version, build) in virtual.items() if version}
        return Machine(self.platform, virtual) if "__cuda" in versions else replace(self, virtual=virtual)

    def version(self, name: str) -> str:
        return self.virtual[name][0] if name in self.virtual else ""

    def has_driver(self, catalog: Catalog) -> bool:
        return any(name in self.virtual for name in catalog.drivers)


def _drivers(catalog: Catalog) -> list[str]:
    return [name for driver in catalog.drivers for name in (driver, f"{driver}_arch")]


def checked(name: str, version: str) -> str:
    if version and not re.fullmatch(r"\d\d?(\.\d+){0,2}", version):
        fix = "For CUDA, give what nvidia-smi prints, such as 12.9."
        raise InputError(f"{version!r} is no version of {name}.", fix)
    return version


def _overrides(platform: str, catalog: Catalog) -> dict[str, str]:
    """conda's CONDA_OVERRIDE_ variables."""
    system = catalog.platforms[platform].system.name
    versions = {}
    for name in (system, *_drivers(catalog)):
        text = os.environ.get(f"CONDA_OVERRIDE_{name.lstrip('_').upper()}")
        if text or (text == "" and name != system):  # an empty one takes a driver away
            versions[name] = checked(name, text.strip())
    return versions


def _bare(platform: str, catalog: Catalog, system: Mapping[str, str]) -> Machine:
    entry = catalog.platforms[platform]
    family = dict.fromkeys(FAMILIES[entry.markers["sys_platform"]], NEWEST)
    return Machine(platform, {}).having(family | {entry.system.name: system.get(entry.system.name, NEWEST)})


def with_any_driver(machine: Machine, catalog: Catalog) -> Machine:
    return machine.having(dict.fromkeys(_drivers(catalog), NEWEST))


def best(platform: str, catalog: Catalog) -> Machine:
    """With a system and drivers that no floor exceeds."""
    return with_any_driver(_bare(platform, catalog, CAPPED), catalog)


def usual(platform: str, catalog: Catalog) -> Machine:
    """Another machine. It has no driver, unless a variable says so."""
    return _bare(platform, catalog, USUAL).having(_overrides(platform, catalog))


def hides_gpus(variables: Mapping[str, str]) -> bool:
    """CUDA stops reading its list at the first entry that is no GPU, such as -1 or Slurm's NoDevFiles."""
    return not re.match(r"\s*(\d|GPU-|MIG-)", variables.get("CUDA_VISIBLE_DEVICES", "0"))


@cache
def _ask_driver() -> dict[str, Any]:
    """By jax-doctor's probe, in a process of its own, as a driver may crash or hang."""
    try:
        ctypes.CDLL("libcuda.so.1")
    except OSError:
        return {}
    variables = places.users_environment()
    if hides_gpus(variables):  # from this run, but not from the environment's later ones
        del variables["CUDA_VISIBLE_DEVICES"]
    probes = runpy.run_path(str(places.feedstock_root() / "recipe/doctor/jax_doctor/probes.py"))
    return dict(probes["ask"]("driver", env=variables, timeout=DRIVER_TIMEOUT))


def _with_gpus(machine: Machine) -> Machine:
    """rattler tells only of the oldest GPU, and not whether the driver starts."""
    driver = _ask_driver()
    error = driver.get("error") or driver.get("crash")
    if error == "CUDA_ERROR_STUB_LIBRARY":  # a toolkit's, which is on many a login node too
        return replace(machine, has_gpu=Path("/dev/nvidia0").exists())
    if error == "CUDA_ERROR_NO_DEVICE" or not (error or driver.get("gpus")):
        return machine
    gpus = tuple("{}.{}".format(*gpu["compute_capability"]) for gpu in driver.get("gpus", ()))
    return replace(machine, has_gpu=True, gpus=gpus)


def here(platform: str, catalog: Catalog) -> Machine:
    """This machine. For another platform, its driver beside a system that no floor exceeds."""
    overrides = _overrides(platform, catalog)
    detected = [package.into_generic() for package in rattler.VirtualPackage.detect(rattler.VirtualPackageOverrides())]
    virtual = {package.name.normalized: (str(package.version), package.build_string) for package in detected}
    machine = Machine(platform, virtual).having({"__cuda_arch": ""})  # a login node's GPU says nothing of the others
    if platform != catalog.native():
        machine = _bare(platform, catalog, CAPPED).having({name: machine.version(name) for name in catalog.drivers})
    elif "__cuda" not in overrides:
        machine = _with_gpus(machine)
    return machine.having(overrides)
