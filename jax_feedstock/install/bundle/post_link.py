"""Run the packages' post-link scripts. The environment's Python runs this in its place: `post_link.py PREFIX LOCK`.

micromamba would run them in the staging folder, and would not tell of a failure.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

# As conda does, this runs the script in the activated environment.
ACTIVATED = 'for hook in "$PREFIX"/etc/conda/activate.d/*.sh; do [ ! -f "$hook" ] || . "$hook"; done; . "$0"'


def run(prefix: Path, record: "dict[str, str]") -> int:
    if os.name == "nt":
        script = prefix / f"Scripts/.{record['name']}-post-link.bat"
        command = ["cmd", "/d", "/c", "call", str(script)]
        folders = [prefix, prefix / "Library/bin", prefix / "Scripts"]
    else:
        script = prefix / f"bin/.{record['name']}-post-link.sh"
        command = [shutil.which("bash") or "sh", "-c", ACTIVATED, str(script)]
        folders = [prefix / "bin"]
    if not script.exists():
        return 0
    variables = {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "PYTHONHOME")}
    variables = {
        **variables,
        **dict.fromkeys(("PREFIX", "CONDA_PREFIX", "ROOT_PREFIX"), str(prefix)),
        "PATH": os.pathsep.join([*map(str, folders), os.environ.get("PATH", os.defpath)]),
        "PKG_NAME": record["name"],
        "PKG_VERSION": record["version"],
        "PKG_BUILDNUM": str(record["build_number"]),
    }
    return subprocess.run(command, env=variables, cwd=script.parent, stdin=subprocess.DEVNULL).returncode


def main(prefix: Path, lock: Path) -> None:
    messages = prefix / ".messages.txt"  # where a script leaves what the user should read
    for entry in json.loads(lock.read_bytes())["files"]:  # each comes after what it needs
        if not entry["file"].startswith("packages/"):
            continue
        record = json.loads((prefix / "conda-meta/{name}-{version}-{build}.json".format(**entry)).read_bytes())
        status = run(prefix, record)
        if messages.exists():
            sys.stderr.buffer.write(messages.read_bytes())
            messages.unlink()
        if status:
            sys.exit(f"The post-link script of {entry['name']} failed, with status {status}.")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
