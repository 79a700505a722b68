"""Install one output's wheel into $PREFIX: `repack.py PART [PROJECT...]`.

Nothing of the target platform is run, so any machine can package any.
"""

import ast
import base64
import csv
import hashlib
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from typing import NoReturn

from elftools.elf.constants import P_FLAGS
from elftools.elf.elffile import ELFFile
from packaging.version import Version
from pinned_wheel import Table, unpack
from ruamel.yaml import YAML

RECIPE = Path(__file__).parents[1]
# The function that plugin-driver-check.patch defines anew, and the first release that has it.
PRELOADER, PRELOADS_FROM = "_load_nvidia_libraries", Version("0.6.2")
HAS_CUDA_PATH = Version("0.4.16")  # what jax-cuda-path.patch changes; earlier releases have no CUDA plugin
GUARDS = ("conda_cudnn", "conda_tools")  # in runtime/
TOOLS = ("ptxas", "nvlink")  # that conda_tools.py puts on PATH


def is_elf(path: Path) -> bool:
    with path.open("rb") as stream:
        return stream.read(4) == b"\x7fELF"


def relink(library: Path, site: Path, prefix: Path) -> None:
    """Strip, and replace Bazel's and pip's search folders with the environment's lib/."""
    if not os.environ.get("JAX_KEEP_SYMBOLS"):
        subprocess.run(["llvm-strip", "--strip-unneeded", library], check=True)  # after patchelf it would do damage
    old = subprocess.run(["patchelf", "--print-rpath", library], check=True, capture_output=True, text=True).stdout
    folders = [
        Path(os.path.normpath(entry.replace("$ORIGIN", str(library.parent))))
        for entry in old.strip().split(":")
        if entry.startswith("$ORIGIN")
    ]
    folders = [folder for folder in folders if folder.is_relative_to(site) and any(folder.glob("*.so*"))]
    rpath = dict.fromkeys(f"$ORIGIN/{os.path.relpath(folder, library.parent)}" for folder in [*folders, prefix / "lib"])
    # DT_RPATH wins over LD_LIBRARY_PATH; DT_RUNPATH, patchelf's default, loses to it.
    subprocess.run(["patchelf", "--force-rpath", "--set-rpath", ":".join(rpath), library], check=True)


def clear_executable_stack(library: Path) -> None:
    """glibc 2.41 refuses to open a library that asks for one. Some ask only because an assembly file lacked a note."""
    with library.open("r+b") as stream:
        file = ELFFile(stream)
        for number, segment in enumerate(file.iter_segments()):
            if segment["p_type"] == "PT_GNU_STACK" and segment["p_flags"] & P_FLAGS.PF_X:
                segment.header["p_flags"] &= ~P_FLAGS.PF_X
                stream.seek(file["e_phoff"] + number * file["e_phentsize"])
                stream.write(file.structs.Elf_Phdr.build(segment.header))


def relink_all(site: Path, prefix: Path) -> None:
    for path in sorted(site.rglob("*")):
        if path.is_file() and is_elf(path):  # Mach-O and PE files stay as they are, signatures and all
            relink(path, site, prefix)
            clear_executable_stack(path)


def stale(patch: str, cause: str) -> NoReturn:
    sys.exit(f"error: {patch} no longer applies: {cause}. Read its header, then renew it or remove it.")


def apply_patch(patch: str, folder: Path) -> None:
    command = ["patch", "-p1", "--batch", "--forward", "--fuzz=0", "--no-backup-if-mismatch"]
    if subprocess.run([*command, "--input", RECIPE / "patches" / patch], cwd=folder).returncode:
        stale(patch, "the lines that it changes have gone")


def patch_loader(loader: Path, version: Version) -> None:
    """The patch shadows a function by name, which `patch` cannot check: it must be there, ahead of its caller."""
    patch = "plugin-driver-check.patch"
    module = ast.parse((loader / "__init__.py").read_bytes())
    defined = [node.name for node in module.body if isinstance(node, ast.FunctionDef)]
    apply_patch(patch, loader)
    if version >= PRELOADS_FROM and PRELOADER not in defined[: defined.index("initialize")]:
        stale(patch, f"upstream no longer defines {PRELOADER} ahead of initialize")


def pjrt_home(prefix: Path, project: str) -> Path:
    """The PJRT library's folder. It lies as deep as any site-packages, so one RPATH serves it and the links to it."""
    return prefix / "lib" / project / "site-packages"


def add_pjrt_loader(wheel: Path, site: Path, home: Path, version: Version) -> None:
    """Give this Python the PJRT wheel's few Python files, and links to its libraries."""
    unpack(wheel, site, lambda name: not name.endswith(".so"))
    with zipfile.ZipFile(wheel) as archive:
        for name in filter(lambda name: name.endswith(".so"), archive.namelist()):
            (site / name).symlink_to(os.path.relpath(home / name, (site / name).parent))
    (loader,) = site.glob("jax_plugins/xla_cuda*")
    patch_loader(loader, version)
    shutil.copyfile(RECIPE / "runtime" / "conda_driver.py", loader / "conda_driver.py")


def add_guards(site: Path, prefix: Path) -> None:
    """They run before any of the plugin's extensions is imported."""
    (plugin,) = site.glob("jax_cuda*_plugin")
    for name in GUARDS:
        shutil.copyfile(RECIPE / "runtime" / f"{name}.py", plugin / f"{name}.py")
    with (plugin / "__init__.py").open("a") as stream:
        stream.write(f"\nfrom . import {', '.join(GUARDS)}\n")
    (links := plugin / "conda_bin").mkdir()
    for name in TOOLS:
        (links / name).symlink_to(os.path.relpath(prefix / "bin" / name, links))


def rewrite_record(dist_info: Path) -> None:
    """Tell pip what the files hold now, and that conda installed them."""
    site, record = dist_info.parent, dist_info / "RECORD"
    (dist_info / "INSTALLER").write_text("conda")  # to the byte what conda-build writes
    names = {row[0] for row in csv.reader(record.read_text().splitlines()) if row}
    folders = {(site / name).parent for name in names}
    added = [path for folder in folders for path in (*folder.glob("conda_*.py"), *folder.glob("__init__.py"))]
    names |= {str(path.relative_to(site)) for path in (*added, dist_info / "INSTALLER")}
    with record.open("w", newline="") as stream:
        writer = csv.writer(stream, lineterminator="\n")
        for name in sorted(names):
            if (site / name).is_symlink() or site / name == record:
                writer.writerow([name, "", ""])
            elif (site / name).is_file():
                data = (site / name).read_bytes()
                digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
                writer.writerow([name, f"sha256={digest}", len(data)])


def collect_licences(wheel: Path, folder: Path, place: str = ".dist-info/") -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    with zipfile.ZipFile(wheel) as archive:
        for name in archive.namelist():
            if place in name and re.match(r"LICENSE|AUTHORS|\w*NOTICE", Path(name).name):
                (folder / Path(name).name).write_bytes(archive.read(name))
    if not any(folder.glob("LICENSE*")):
        sys.exit(f"error: {wheel.name} holds no licence")


def finish(site: Path, prefix: Path) -> None:
    """For one Python's package. A client compiles a noarch package itself."""
    for dist_info in site.glob("*.dist-info"):
        rewrite_record(dist_info)
    # In a bare process: before 3.11 the bytes depend on what else is loaded, so an edit here would change packages.
    options = ["-q", "-s", str(prefix), "--invalidation-mode", "checked-hash"]
    subprocess.run([sys.executable, "-B", "-S", "-m", "compileall", *options, site], env={"PYTHONHASHSEED": "0"})


def main(part: str, *projects: str) -> None:
    prefix, work = Path(os.environ["PREFIX"]), Path(os.environ["SRC_DIR"])
    release, platform, free_threaded = (os.environ[key] for key in ("jax_version", "target_platform", "free_threaded"))
    table = Table(RECIPE / "releases" / f"{release}.yaml", platform, work)
    minor = f"{sys.version_info.minor}{'t' if free_threaded.lower() == 'true' else ''}"
    abi, site = f"cp3{minor}", prefix / "lib" / f"python3.{minor}" / "site-packages"
    if part != "jax":  # conda-build moves a noarch package's files
        site = prefix / YAML(typ="base").load(RECIPE / "platforms.yaml")[platform].get("site", site)
    if part == "jax":
        licensed = table.wheel("jax", "py3")
        unpack(licensed, site)
        if Version(os.environ["PKG_VERSION"]) >= HAS_CUDA_PATH:
            apply_patch("jax-cuda-path.patch", site)
        rewrite_record(next(site.glob("*.dist-info")))
    elif part == "core":
        licensed = table.wheel("jaxlib", abi)
        unpack(licensed, site)
        relink_all(site, prefix)
        finish(site, prefix)
    elif part == "addon":  # its terms allow no change, so it is not relinked
        licensed = table.wheel(projects[0], abi)
        unpack(licensed, site)
        finish(site, prefix)
    elif part == "pjrt":
        licensed = table.wheel("jaxlib", abi)  # the CUDA wheels hold no licence; jaxlib's covers the same source
        home = pjrt_home(prefix, projects[0])
        unpack(table.wheel(projects[0], "py3"), home, lambda name: name.endswith(".so"))
        relink_all(home, prefix)
    else:
        licensed, (kernels, pjrt) = table.wheel("jaxlib", abi), projects
        unpack(table.wheel(kernels, abi), site)
        relink_all(site, prefix)
        add_pjrt_loader(table.wheel(pjrt, "py3"), site, pjrt_home(prefix, pjrt), Version(os.environ["PKG_VERSION"]))
        add_guards(site, prefix)
        finish(site, prefix)
    collect_licences(licensed, work / "licenses", f"{projects[0]}/" if part == "addon" else ".dist-info/")


if __name__ == "__main__":
    main(*sys.argv[1:])
