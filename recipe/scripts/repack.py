"""Install one output's wheels into $PREFIX. meta.yaml names them, as FILE@SHA256.

Nothing of the target platform is run, so any machine can package any.
`create` runs this too, with JAX_INSTALL_ONLY set. Its packages are never shipped, so they need no stripping,
no bytecode and no copy of the licence.
"""

import argparse
import base64
import csv
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from typing import NamedTuple

import edit_wheel
from elftools.elf.constants import P_FLAGS
from elftools.elf.elffile import ELFFile
from pinned_wheel import INSTALL_ONLY, obtain, sha256_of, unpack


class Links(NamedTuple):
    needed: list[str]
    search_path: str  # its RUNPATH, or else its RPATH


def is_elf(path: Path) -> bool:
    with path.open("rb") as stream:
        return stream.read(4) == b"\x7fELF"


def read_links(library: Path) -> Links:
    """patchelf would read the whole file to tell."""
    with library.open("rb") as stream:
        tags = [tag for section in ELFFile(stream).iter_sections("SHT_DYNAMIC") for tag in section.iter_tags()]
    runpaths = [tag.runpath for tag in tags if tag["d_tag"] == "DT_RUNPATH"]
    rpaths = [tag.rpath for tag in tags if tag["d_tag"] == "DT_RPATH"]
    return Links([tag.needed for tag in tags if tag["d_tag"] == "DT_NEEDED"], ":".join(runpaths or rpaths))


def relink(library: Path, search_path: str, site: Path, prefix: Path) -> None:
    """Strip, and replace Bazel's and pip's search folders with the environment's lib/."""
    if not INSTALL_ONLY and not os.environ.get("JAX_KEEP_SYMBOLS"):
        subprocess.run(["llvm-strip", "--strip-unneeded", library], check=True)  # after patchelf it would do damage
    folders = [
        Path(os.path.normpath(entry.replace("$ORIGIN", str(library.parent))))
        for entry in search_path.split(":")
        if entry.startswith("$ORIGIN")
    ]
    folders = [folder for folder in folders if folder.is_relative_to(site) and any(folder.glob("*.so*"))]
    rpath = dict.fromkeys(f"$ORIGIN/{os.path.relpath(folder, library.parent)}" for folder in [*folders, prefix / "lib"])
    # DT_RPATH wins over LD_LIBRARY_PATH; DT_RUNPATH, patchelf's default, loses to it.
    subprocess.run(["patchelf", "--force-rpath", "--set-rpath", ":".join(rpath), library], check=True)


def clear_executable_stack(library: Path) -> bool:
    """glibc 2.41 refuses to open a library that asks for one. Some ask only because an assembly file lacked a note."""
    with library.open("r+b") as stream:
        file = ELFFile(stream)
        for number, segment in enumerate(file.iter_segments()):
            if segment["p_type"] == "PT_GNU_STACK" and segment["p_flags"] & P_FLAGS.PF_X:
                segment.header["p_flags"] &= ~P_FLAGS.PF_X
                stream.seek(file["e_phoff"] + number * file["e_phentsize"])
                stream.write(file.structs.Elf_Phdr.build(segment.header))
                return True
    return False


def relink_all(site: Path, prefix: Path) -> list[Path]:
    """Return the libraries that were changed. Mach-O and PE files stay as they are, signatures and all."""
    libraries = {path: read_links(path) for path in sorted(site.rglob("*")) if path.is_file() and is_elf(path)}
    needed = {name for links in libraries.values() for name in links.needed}
    changed = []
    for path, links in libraries.items():
        # A library with no search path goes by the DT_RPATH of the library that needs it. One such is 300 MB of
        # jaxlib, and to rewrite and hash it would double the time that a user waits for this script.
        can_inherit = INSTALL_ONLY and path.name in needed and not links.search_path
        if not can_inherit:
            relink(path, links.search_path, site, prefix)
        if clear_executable_stack(path) or not can_inherit:
            changed.append(path)
    return changed


def add_loader(wheel: Path, site: Path, home: Path) -> None:
    """Give this Python the PJRT wheel's few Python files, and links to its libraries.

    `home` lies as deep as any site-packages, so one RPATH serves a library and the links to it.
    """
    unpack(wheel, site, lambda name: not name.endswith(".so"))
    with zipfile.ZipFile(wheel) as archive:
        for name in filter(lambda name: name.endswith(".so"), archive.namelist()):
            (site / name).symlink_to(os.path.relpath(home / name, (site / name).parent))


def rewrite_record(dist_info: Path, edited: list[Path], relinked: list[Path]) -> None:
    """Tell pip what the files hold now, and that conda installed them."""
    site, record = dist_info.parent, dist_info / "RECORD"
    (dist_info / "INSTALLER").write_text("conda")  # to the byte what conda-build writes
    rows = {row[0]: row for row in csv.reader(record.read_text().splitlines()) if row}
    rows.update({path.relative_to(site).as_posix(): [] for path in (*edited, dist_info / "INSTALLER")})
    with record.open("w", newline="") as stream:
        writer = csv.writer(stream, lineterminator="\n")
        for name, row in sorted(rows.items()):
            path = site / name
            if path.is_symlink() or path == record:
                writer.writerow([name, "", ""])
            elif not path.is_file():
                continue
            elif INSTALL_ONLY and path not in relinked and row[2:] == [str(path.stat().st_size)]:
                writer.writerow(row)  # upstream has hashed it
            else:
                digest = base64.urlsafe_b64encode(sha256_of(path)).rstrip(b"=").decode()
                writer.writerow([name, f"sha256={digest}", path.stat().st_size])


def collect_licences(wheel: Path, folder: Path, place: str = ".dist-info/") -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    with zipfile.ZipFile(wheel) as archive:
        for name in archive.namelist():
            if place in name and re.match(r"LICENSE|AUTHORS|\w*NOTICE", Path(name).name):
                (folder / Path(name).name).write_bytes(archive.read(name))
    if not any(folder.glob("LICENSE*")):
        sys.exit(f"error: {wheel.name} holds no licence")


def compile_bytecode(site: Path, prefix: Path) -> None:
    """In a bare process: before 3.11 the bytes depend on what else is loaded, so an edit here would change packages."""
    options = ["-q", "-s", str(prefix), "--invalidation-mode", "checked-hash"]
    subprocess.run([sys.executable, "-B", "-S", "-m", "compileall", *options, site], env={"PYTHONHASHSEED": "0"})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("pure", "core", "pjrt", "kernels", "addon"))
    parser.add_argument("site", help="the folder for the files")
    parser.add_argument("pins", nargs="*", help="the wheel; for kernels, the PJRT wheel too")
    parser.add_argument("--links-to", help="for kernels: the folder of the PJRT wheel's libraries")
    parser.add_argument("--licence", nargs="?", help="the wheel whose licence to take, if not the first")
    options = parser.parse_args()
    prefix, work, part = Path(os.environ["PREFIX"]), Path(os.environ["SRC_DIR"]), options.part
    if len(options.pins) != (2 if part == "kernels" else 1):
        sys.exit(f"error: the release table has no wheel of {os.environ['PKG_NAME']} for this platform and Python")
    site, wheels = prefix / options.site, [obtain(pin, work) for pin in options.pins]

    unpack(wheels[0], site, lambda name: part != "pjrt" or name.endswith(".so"))
    relinked = [] if part == "addon" else relink_all(site, prefix)  # an addon's terms allow no change
    if part == "kernels":
        add_loader(wheels[1], site, prefix / options.links_to)
    if part != "pjrt":
        for wheel in wheels:
            (dist_info,) = site.glob(f"{wheel.name.split('-')[0]}-*.dist-info")
            edited = edit_wheel.apply(wheel, site, prefix, os.environ["recipe_revision"])  # noqa: SIM112
            rewrite_record(dist_info, edited, relinked)
    if INSTALL_ONLY:
        return
    if part not in ("pure", "pjrt"):  # a client compiles a noarch package itself
        compile_bytecode(site, prefix)
    licensed = obtain(options.licence, work) if options.licence else wheels[0]
    collect_licences(licensed, work / "licenses", f"{os.environ['PKG_NAME']}/" if part == "addon" else ".dist-info/")


if __name__ == "__main__":
    main()
