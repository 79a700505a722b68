"""Write a bundle's folder."""

import json
import re
import shlex
import shutil
from collections.abc import Mapping
from pathlib import Path

from ...core import storage
from ...core.address import Address
from ...core.channel import Record, access, solving, web
from ...core.channel.package import members
from ...core.channel.published import FILE_NAME
from ...core.errors import InputError, NetworkError
from ...core.model.release import STOPGAP
from . import contents, ownership
from .ownership import LICENCES, LOCK, RECORD, SUMS
from .planning import Bundle

HERE = Path(__file__).parent
# The installed Python runs these. In a folder of their own, no module of the user's is imported in Python's place.
SCRIPTS = (
    *(HERE / name for name in ("finish_bundle.py", "post_link.py")),
    *(HERE.parent / "environment" / name for name in ("relocate.py", "startup.py", "variables.py")),
)
INCOMING = ".jax-feedstock-incoming"  # new files wait here, so an earlier bundle installs until all have come
INSTALLED = ("packages/", "wheels/")
LOCKED = ("name", "version", "build", "license", "sha256")
# The files to take out of packages: micromamba, and Microsoft's runtime, which it needs and a bare Windows lacks.
PROGRAMS = {"micromamba": r"(Library/)?bin/micromamba(\.exe)?", "vc14_runtime": r"(msvcp|vcruntime)140\w*\.dll"}


def command(bundle: Bundle, folder: Path) -> str:
    """What installs it, beside the folder."""
    name = folder.resolve().name
    if bundle.is_for_windows:
        return f'"{name}\\install.cmd" env'
    return shlex.join(["sh", f"{name}/install.sh", "env"])


def require_free(folder: Path) -> None:
    is_empty = not folder.exists() or (folder.is_dir() and not any(folder.iterdir()))
    if not is_empty and not ownership.is_bundle(folder):
        raise InputError(f"{folder} holds other files.", "Give a new folder, or that of an earlier bundle.")


def write(bundle: Bundle, folder: Path) -> None:
    downloads, incoming = _downloads(bundle), folder / INCOMING
    texts = _texts(bundle, downloads)
    require_free(folder)
    if not ownership.is_bundle(folder):
        folder.mkdir(parents=True, exist_ok=True)
        (folder / RECORD).touch()
    with storage.locked(folder / ".lock", str(folder)):
        ours = ownership.written(folder)
        wanted = {name: record["sha256"] for name, record in downloads.items()}
        missing = {name: sha256 for name, sha256 in wanted.items() if not ownership.has(folder / name, sha256)}
        client = "micromamba.exe" if bundle.is_for_windows else "micromamba"
        ownership.require_ours(folder, [*missing, *texts, "needs", LICENCES, SUMS, client], ours, downloads)

        for name in missing:
            _fetch(bundle, downloads[name], incoming / name)
        paths = {name: (incoming if name in missing else folder) / name for name in downloads}
        installed = {name: sha256 for name, sha256 in wanted.items() if name.startswith(INSTALLED)}
        inside = [contents.of(paths[name], sha256) for name, sha256 in installed.items()]
        size, files = sum(found.size for found in inside), sum(found.files for found in inside)
        programs = _extract_programs({paths[name]: record for name, record in downloads.items()}, incoming)
        texts["needs"] = f"{bundle.oldest_system} {size // 1000} {files}\n"
        texts[LICENCES] = contents.licence_text({paths[name]: record for name, record in downloads.items()})
        texts[SUMS] = ownership.as_sums((installed | programs).items())
        for name, text in texts.items():
            storage.write(incoming / name, text)

        new = missing | programs | {name: storage.sha256(incoming / name) for name in texts}
        ownership.require_ours(folder, new, ours, downloads)  # the downloads may have taken a long time
        ownership.renew(folder, incoming, new, wanted.items() - missing.items(), ours)
        shutil.rmtree(incoming)


def _downloads(bundle: Bundle) -> dict[str, Record]:
    """By their names in the bundle. The `subdir` of a wheel is "wheels"."""
    groups = {"packages/": bundle.packages, "": bundle.wheels, "base/": bundle.base, ".installer/": [bundle.installer]}
    downloads = {}
    for group, records in groups.items():
        for record in records:
            name = f"{record['subdir']}/{record['fn']}"
            if not re.fullmatch(rf"\w[\w-]*/{FILE_NAME}", name) or not record.get("sha256"):
                raise InputError(
                    f"the index gives {name!r} no plain name, or no sha256.", "Ask for another version of it."
                )
            downloads[group + name] = record
    return downloads


def _texts(bundle: Bundle, downloads: Mapping[str, Record]) -> dict[str, str]:
    """Those that are known before anything is downloaded."""
    texts = {f"install.d/{script.name}": script.read_text("utf-8") for script in SCRIPTS}
    texts["install.d/variables.json"] = json.dumps(dict(bundle.variables), indent=1) + "\n"
    if bundle.is_for_windows:
        texts["install.cmd"] = (HERE / "install.cmd").read_text().replace("\n", "\r\n")
    else:
        texts["install.sh"] = (HERE / "install.sh").read_text()
    texts["machine"] = "{platform_system} {platform_machine}\n".format_map(bundle.markers)
    # pip is shown each file and not the folder, where the user may keep wheels of their own.
    requirement = "--find-links wheels/{fn}\n{name}=={version} --hash=sha256:{sha256}\n"
    texts["wheels.txt"] = "".join(requirement.format_map(wheel) for wheel in bundle.wheels)
    lock = {
        "format": 1,
        "platform": bundle.choice.machine.platform,
        "python": bundle.choice.python,
        "jax": bundle.choice.release,
        "accelerator": bundle.choice.accelerator,
        "files": [
            {"file": name, **{key: record[key] for key in LOCKED if record.get(key)}}
            for name, record in downloads.items()
        ],
    }
    texts[LOCK] = json.dumps(lock, indent=1) + "\n"
    return texts


def _extract_programs(records: Mapping[Path, Record], folder: Path) -> dict[str, str]:
    """Return the sha256 of each, by its name."""
    programs = {}
    for package, record in records.items():
        if record["name"] not in PROGRAMS or package.suffix == ".whl":
            continue
        for tar, member in members(package, "pkg"):
            if re.fullmatch(PROGRAMS[record["name"]], member.name) and (stream := tar.extractfile(member)):
                path = folder / Path(member.name).name
                with storage.replacing(path) as copy:
                    shutil.copyfileobj(stream, copy)
                programs[path.name] = storage.sha256(path)
    return programs


def _fetch(bundle: Bundle, record: Record, path: Path) -> None:
    name, url = f"{record['subdir']}/{record['fn']}", record.get("url", "")
    is_stopgap = solving.is_stopgap(record["name"], record.get("build", ""), bundle.catalog)
    store = bundle.store.within(STOPGAP) if is_stopgap else bundle.store
    for _ in range(2):  # what an earlier run left may be damaged
        if not path.exists() and url.startswith("http"):
            web.download(access.with_secrets(url), path, record["size"])
        elif not path.exists():
            source = Address(url).path if url else store.fetch(name, path.parents[1])
            if source and source != path:
                storage.copy(source, path)
        if not path.exists():
            raise NetworkError(f"{name} is missing from its channel or index.", "Run `verify` on a channel of yours.")
        found = storage.sha256(path)
        if found == record["sha256"]:
            return
        path.unlink()
    raise NetworkError(
        f"{name} has the sha256 hash {found}, but {record['sha256']} is expected.",
        "If the lock file was edited, restore it. If not, do not trust that file. `verify` checks a channel of yours.",
    )
