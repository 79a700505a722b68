"""Finish an environment that micromamba has filled. Its own Python runs this: `finish_bundle.py STAGE FINAL`.

That Python may be as old as 3.7, for this script and for those beside it.
"""

import compileall
import json
import os
import py_compile
import re
import runpy
import subprocess
import sys
import sysconfig
from pathlib import Path

SCRIPTS = Path(__file__).absolute().parent
BUNDLE = SCRIPTS.parent
LOCAL = ("extracted_package_dir", "package_tarball_full_path", "link")  # the keys that name the unpacking folder


def install_wheels() -> None:
    if (BUNDLE / "wheels.txt").read_text():
        options = ["--isolated", "--quiet", "--no-index", "--no-deps", "--no-cache-dir", "--no-compile"]
        options += ["--root-user-action=ignore", "--require-hashes", "--requirement=wheels.txt"]
        subprocess.run([sys.executable, "-I", "-B", "-m", "pip", "install", *options], cwd=BUNDLE, check=True)


def set_variables(stage: Path, final: Path) -> None:
    module = runpy.run_path(str(SCRIPTS / "variables.py"))
    variables = json.loads((SCRIPTS / "variables.json").read_bytes())
    for name, text in module["startup_files"](variables).items():
        Path(sysconfig.get_path("purelib"), name).write_text(text)
    if variables:
        (stage / "conda-meta/state").write_text(json.dumps({"env_vars": module["constant"](variables, str(final))}))


def settle_records(stage: Path) -> None:
    """So that they name no folder that is about to go, and no time."""
    for path in stage.glob("conda-meta/*.json"):
        record = {key: value for key, value in json.loads(path.read_bytes()).items() if key not in LOCAL}
        record.update(channel="bundle", url=f"bundle/{record['subdir']}/{record['fn']}")
        path.write_text(json.dumps(record, indent=1, sort_keys=True))
    (stage / "conda-meta/history").write_text("")


def compile_modules(stage: Path, final: Path) -> None:
    """Its users may not be able to write to it, and each would then compile every module at each start."""
    # In an image each file has one time, so bytecode that goes by the time is stale. No source can change there either.
    is_image, modes = bool(os.environ.get("BUNDLE_MOUNTED_AT")), py_compile.PycInvalidationMode
    for folder in {path.resolve() for path in stage.glob("lib/python3*") if path.is_dir()}:
        compileall.compile_dir(
            str(folder),
            quiet=2,
            workers=min(os.cpu_count() or 1, 4),
            rx=re.compile(r"/tests?/"),
            ddir=str(final / folder.relative_to(stage.resolve())),
            force=is_image,
            invalidation_mode=modes.UNCHECKED_HASH if is_image else modes.CHECKED_HASH,
        )


def main(stage: Path, final: Path) -> None:
    if os.name == "nt":  # install.cmd installs in place
        install_wheels()
    else:
        relocate = runpy.run_path(str(SCRIPTS / "relocate.py"))
        relocate["mend_python"](stage, final)
        install_wheels()
        relocate["mend_commands"](stage, final)
    set_variables(stage, final)
    settle_records(stage)
    compile_modules(stage, final)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
