"""Take one project through `lock`, `create` and `run`, on any system: `use_the_tool.py FOLDER`.

The Python that runs this must have the tool installed. The workflows run it on macOS, Windows and ARM.
"""

import json
import os
import platform
import subprocess
import sys
import sysconfig
from pathlib import Path

TRAIN = """\
import os, sys
import jax, six
slope = jax.jit(jax.grad(lambda x: x * x))(3.0)
print(ascii([float(slope), sys.argv[1:], sys.stdin.read().strip(), os.environ["LAB"]]))
sys.exit(7)
"""
FILE = "dependencies: [python=3.13, pip, {pip: [jax, six%s]}]\nvariables: {LAB: ours}\n"
WORDS = ["two words", "a&b", "%PATH%", "$HOME", 'a"b']

project = Path(sys.argv[1], "Zoë's project").absolute()
project.mkdir()
(project / "environment.yml").write_text(FILE % "")
(project / "train.py").write_text(TRAIN)


def tool(*arguments, status=0, text=""):
    print("$ jax-feedstock", *arguments, flush=True)
    command = [str(Path(sysconfig.get_path("scripts"), "jax-feedstock")), *arguments]
    variables = os.environ | {"JAX_FEEDSTOCK_CACHE": str(project.with_name("cache"))}
    done = subprocess.run(command, cwd=project, env=variables, input=text, capture_output=True, errors="replace")
    assert done.returncode == status, ascii(done.stdout + done.stderr).replace(r"\n", "\n")
    return done.stdout


tool("lock", "--no-prove")
report = json.loads(tool("create", "--locked", "--json"))
assert (report["device"], Path(report["lock"]).name) == ("cpu", "jax.lock"), report
assert "is up to date" in tool("create")
assert tool("run", "train.py", *WORDS, status=7, text="typed").strip() == ascii([6.0, WORDS, "typed", "ours"])

notes = Path(report["prefix"], "share/notes.txt")
notes.write_text("mine")
(project / "environment.yml").write_text(FILE % ", tabulate")
assert "a  b" in tool("run", "tabulate", text="a b\n")
assert "tabulate" in (project / "jax.lock").read_text("utf-8")
assert notes.read_text() == "mine"
assert json.loads(tool("run", "jax-doctor", "--json"))["ok"]
tool("cache", "clean")
tool("run", "python", "-c", "import jax, tabulate")
assert sorted(path.name for path in project.iterdir()) == [".conda", "environment.yml", "jax.lock", "train.py"]
print(f"{platform.system()} {platform.machine()}: JAX {report['release']} computes")
