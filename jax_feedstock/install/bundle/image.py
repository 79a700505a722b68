"""Make a bundle into one Apptainer image, with conda-forge's glibc and shell in place of a base image."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from ...core import console, processes, storage
from ...core.channel import installing, machines, solving
from ...core.errors import InputError, ToolError
from ...core.model.catalog import Catalog
from ...core.model.release import TIMELESS
from ...core.places import cache
from ..environment import variables
from .ownership import LICENCES, LOCK
from .planning import Bundle

TOOLS = ("apptainer 1.4.*", "squashfs-tools ==4.7.5")  # the second shapes the bytes
ENV, BASE = "opt/env", "opt/base"
XLA = "name(libjax_common.so) || name(xla_extension.so)"  # of which each start reads about 100 MB
PARTITION = "system"  # the name of the one object in an image of ours
ARCHITECTURES = {"x86_64": "2", "aarch64": "4"}  # as `apptainer sif add` numbers them
FOLDERS = ("dev", "home", "mnt", "proc", "root", "run", "sys", "tmp", "var/tmp", ".singularity.d/libs")
FILES = {  # Apptainer binds the host's over most of those in etc/, but only if they exist
    "etc/group": "root:x:0:\n",
    "etc/hosts": "",
    "etc/localtime": "",
    "etc/nsswitch.conf": "passwd: files\ngroup: files\nhosts: files dns\n",
    "etc/passwd": "root:x:0:0:root:/root:/bin/sh\n",
    "etc/resolv.conf": "",
    ".singularity.d/runscript": '#!/bin/sh\nexec python "$@"\n',
    # Apptainer runs the scripts of env/ in the order of their names.
    ".singularity.d/env/90-environment.sh": f"#!/bin/sh\nexport PATH=/{ENV}/bin:/{BASE}/bin CONDA_PREFIX=/{ENV}\n",
    ".singularity.d/env/99-base.sh": "#!/bin/sh\n# Apptainer applies --env and APPTAINERENV_ after this script.\n",
}


def tools(catalog: Catalog) -> Path:
    """The folder with Apptainer and mksquashfs, which are installed into the cache once."""
    prefix = cache() / "envs" / f"apptainer-{storage.digest(TOOLS)[:8]}"
    with storage.locked(prefix.with_suffix(".lock"), "Apptainer"):
        if not (prefix / ".complete").exists():
            solution = solving.Solver((solving.FORGE,), machines.here(catalog.native(), catalog))(TOOLS)
            if not solution:
                raise ToolError(f"an image needs Apptainer: {solution.cause}.", "Check conda's mirror.")
            with console.step("Install Apptainer (first use only)"):
                installing.install(solution.chosen, storage.fresh_folder(prefix))
            (prefix / ".complete").touch()
    return prefix / "bin"


def require_possible(path: Path, platform: str, catalog: Catalog) -> None:
    if not platform.startswith("linux"):
        raise InputError(f"an image is for Linux, and not for {platform}.", "Leave --image out.")
    if platform != catalog.native():
        raise InputError(
            f"an image for {platform} cannot be made on {catalog.native()}.",
            "Run this on such a machine, or leave --image out.",
        )
    if path.suffix != ".sif" or path.is_dir():
        raise InputError(f"{path} is not the name of an image.", "Give --image a file such as lab.sif.")
    _require_ours(path, catalog)


def _require_ours(path: Path, catalog: Catalog) -> None:
    """An overlay or a signature that the user has added is a second object in the image."""
    if not path.exists():
        return
    with path.open("rb") as stream:
        is_image = b"SIF_MAGIC" in stream.read(64)
    if is_image:
        sif = [str(tools(catalog) / "apptainer"), "sif"]
        objects = subprocess.run([*sif, "list", path.absolute()], capture_output=True).stdout
        first = subprocess.run([*sif, "info", "1", path.absolute()], capture_output=True).stdout
        if len(re.findall(rb"(?m)^\d+ +\|", objects)) == 1 and re.search(rb"Name:\s+%b\n" % PARTITION.encode(), first):
            return
    raise InputError(f"{path} is not an image as `bundle` wrote it.", "Move it away, or give --image another name.")


def write(bundle: Bundle, folder: Path, path: Path) -> str:
    """Return the sha256 of its file system. The rest is a header, to which Apptainer gives an ID and the time."""
    programs, log = tools(bundle.catalog), cache() / "logs" / "image.log"
    settings = {name: value for name, value in os.environ.items() if name != "SOURCE_DATE_EPOCH"}
    folder, path = folder.absolute(), path.resolve()
    mask = os.umask(0o022)
    try:
        with tempfile.TemporaryDirectory(dir=cache()) as work:
            root, system, image = Path(work, "root"), Path(work, PARTITION), Path(work, "image.sif")
            root.mkdir()
            install: list[str | Path] = ["sh", folder / "install.sh", root / ENV]
            processes.run(install, log, "Installing the bundle", settings | {"BUNDLE_MOUNTED_AT": f"/{ENV}"})
            _add_base(bundle, folder, root, log)
            _add_settings(bundle, folder, root)
            _run_post_link_scripts(folder, root, log)

            time = str(int(TIMELESS.timestamp()))
            options = ["-comp", "gzip", "-Xcompression-level", "6"]  # many clusters' kernels read no other kind
            options += ["-noI", "-action", f"uncompressed @ {XLA}"]
            options += ["-all-root", "-no-xattrs", "-no-hardlinks", "-all-time", time, "-mkfs-time", time]
            processes.run([programs / "mksquashfs", root, system, *options], log, "mksquashfs", settings)
            shutil.rmtree(root)
            kind = ["--datatype=4", "--parttype=2", "--partfs=1", "--groupid=1", f"--filename={PARTITION}"]
            kind.append(f"--partarch={ARCHITECTURES[bundle.markers['platform_machine']]}")
            processes.run([programs / "apptainer", "sif", "new", image], log, "apptainer", settings)
            processes.run([programs / "apptainer", "sif", "add", *kind, image, system], log, "apptainer", settings)

            _require_ours(path, bundle.catalog)
            mode = path.stat().st_mode if path.exists() else 0o777 & ~mask
            storage.copy(image, path)
            path.chmod(mode)
            return storage.sha256(system)
    finally:
        os.umask(mask)


def _add_base(bundle: Bundle, folder: Path, root: Path, log: Path) -> None:
    base = root / BASE
    with tempfile.TemporaryDirectory(dir=root.parent) as work:
        packages = [Path(work, record["subdir"], record["fn"]) for record in bundle.base]
        for subdir in {package.parent.name for package in packages}:
            Path(work, subdir).symlink_to(folder / "base" / subdir)  # micromamba reads only plain paths
        explicit = Path(work, "explicit.txt")
        explicit.write_text("\n".join(["@EXPLICIT", *map(Path.as_uri, packages)]))
        Path(shutil.copy(folder / "micromamba", work)).chmod(0o755)
        command: list[str | Path] = [Path(work, "micromamba"), "create", "--no-rc", "--offline", "--yes", "-r", work]
        command += ["--prefix", base, "--relocate-prefix", f"/{BASE}", "--file", explicit]
        processes.run(command, log, "Installing the image's shell", {"CONDA_PKGS_DIRS": f"{work}/pkgs", "HOME": work})
    (sysroot,) = base.glob("*-conda-linux-gnu/sysroot")
    shutil.copytree(sysroot / "lib64", root / "lib64", symlinks=True)
    shutil.copytree(sysroot / "usr/lib/locale/C.utf8", root / "usr/lib/locale/C.utf8")
    for unneeded in (*base.glob("*-linux-gnu"), base / "conda-meta", base / "include"):
        if unneeded.is_symlink():
            unneeded.unlink()
        else:
            shutil.rmtree(unneeded, ignore_errors=True)
    if not (base / "bin/sh").exists():
        (base / "bin/sh").symlink_to("bash")
    for link, target in (("lib", "lib64"), ("bin", f"{BASE}/bin"), ("usr/bin", f"../{BASE}/bin")):
        (root / link).symlink_to(target)


def _add_settings(bundle: Bundle, folder: Path, root: Path) -> None:
    for name in FOLDERS:
        (root / name).mkdir(parents=True)
    template = Path(__file__).with_name("image_variables.sh").read_text()
    project = template.replace("@PROJECT@", variables.shell_script(bundle.variables))
    for name, text in {**FILES, ".singularity.d/env/99-project.sh": project}.items():
        storage.write(root / name, text)
        (root / name).chmod(0o755 if text.startswith("#!") else 0o644)
    for name in (LOCK, LICENCES):
        shutil.copyfile(folder / name, root / "opt" / name)


def _run_post_link_scripts(folder: Path, root: Path, log: Path) -> None:
    """In a mount namespace, where the environment is at the path that it has in the image."""
    scripts = sorted(path.name for path in (root / ENV / "bin").glob(".*-post-link.sh"))
    if not scripts:
        return
    namespace = ["unshare", "--map-root-user", "--mount", "sh", "-c", 'mount --bind "$0" /opt && exec "$@"']
    namespace.append(str(root / "opt"))
    if not shutil.which("unshare") or subprocess.run([*namespace, "true"], capture_output=True).returncode:
        raise ToolError(
            f"{', '.join(scripts)} must run in /{ENV}, and this machine lets `unshare` mount nothing there.",
            "Make the image on a machine that allows user namespaces, or leave --image out.",
        )
    runner = Path(shutil.copy(folder / "install.d/post_link.py", root / "opt"))
    command = [*namespace, f"/{ENV}/bin/python", "-I", "-S", "-B", f"/opt/{runner.name}", f"/{ENV}", f"/opt/{LOCK}"]
    # Bytecode that a script wrote would hold the time.
    processes.run(command, log, "A post-link script", {**os.environ, "PYTHONDONTWRITEBYTECODE": "1"})
    runner.unlink()
