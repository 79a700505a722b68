"""Install one output's wheel into $PREFIX. Nothing of the target platform is run, so any machine can package any."""

import base64
import compileall
import csv
import hashlib
import os
import py_compile
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from pinned_wheel import obtain, unpack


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


def apply_patch(patch: Path, folder: Path) -> None:
    command = ["patch", "-p1", "--batch", "--forward", "--fuzz=0", "--no-backup-if-mismatch", "--input", str(patch)]
    if subprocess.run(command, cwd=folder).returncode:
        sys.exit(f"error: {patch.name} no longer applies. Read its header, then renew it or remove it.")


def pjrt_home(prefix: Path, package: str) -> Path:
    """The PJRT library's folder. It lies as deep as any site-packages, so one RPATH serves it and the links to it."""
    return prefix / "lib" / f"{package.rpartition('-')[0]}-pjrt" / "site-packages"


def add_pjrt_loader(wheel: Path, site: Path, home: Path, patches: Path) -> None:
    """Give this Python the PJRT wheel's few Python files, and links to its libraries."""
    unpack(wheel, site, lambda name: not name.endswith(".so"))
    with zipfile.ZipFile(wheel) as archive:
        for name in filter(lambda name: name.endswith(".so"), archive.namelist()):
            (site / name).symlink_to(os.path.relpath(home / name, (site / name).parent))
    (loader,) = site.glob("jax_plugins/xla_cuda*")
    apply_patch(patches / "plugin-driver-check.patch", loader)
    shutil.copyfile(patches / "conda_driver.py", loader / "conda_driver.py")


def add_cudnn_guard(site: Path, patches: Path) -> None:
    """Run before any of the plugin's extensions is imported."""
    (plugin,) = site.glob("jax_cuda*_plugin")
    shutil.copyfile(patches / "conda_cudnn.py", plugin / "conda_cudnn.py")
    with (plugin / "__init__.py").open("a") as stream:
        stream.write("\nfrom . import conda_cudnn\n")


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


def collect_licences(wheel: Path, folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    with zipfile.ZipFile(wheel) as archive:
        for name in archive.namelist():
            if ".dist-info/" in name and Path(name).name.startswith(("LICENSE", "AUTHORS", "NOTICE")):
                (folder / Path(name).name).write_bytes(archive.read(name))
    if not any(folder.glob("LICENSE*")):
        sys.exit(f"error: {wheel.name} holds no licence")


def main() -> None:
    package, prefix, work = os.environ["PKG_NAME"], Path(os.environ["PREFIX"]), Path(os.environ["SRC_DIR"])
    patches = Path(__file__).parent.with_name("patches")
    wheel = obtain(os.environ["JAX_WHEEL"], work)
    per_python = package == "jaxlib-core" or package.endswith("-plugin")

    if package.endswith("-pjrt"):
        site = pjrt_home(prefix, package)
        unpack(wheel, site, lambda name: name.endswith(".so"))
    else:
        site = prefix / "lib" / f"python3.{sys.version_info.minor}" / "site-packages"
        unpack(wheel, site)
    for path in sorted(site.rglob("*")):
        if path.is_file() and is_elf(path):  # Mach-O files stay as they are: a change would break their signatures
            relink(path, site, prefix)

    if package == "jax":
        apply_patch(patches / "jax-cuda-path.patch", site)
    if package.endswith("-plugin"):
        add_pjrt_loader(obtain(os.environ["JAX_PJRT_WHEEL"], work), site, pjrt_home(prefix, package), patches)
        add_cudnn_guard(site, patches)
    for dist_info in site.glob("*.dist-info"):
        rewrite_record(dist_info)
    if per_python:  # for a noarch package the client compiles
        mode = py_compile.PycInvalidationMode.CHECKED_HASH
        compileall.compile_dir(site, stripdir=str(prefix), quiet=1, invalidation_mode=mode)
    collect_licences(obtain(os.environ["JAX_LICENCE_WHEEL"], work), work / "licenses")


if __name__ == "__main__":
    main()
