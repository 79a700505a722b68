"""Make a prefix like this channel's from pip's JAX, and try it: `python3 stage.py`, in what pack.py packed.

It needs Linux on x86, and Python 3.12 with JAX and a CUDA plugin. docs/testing.md says what the result proves.
"""

import contextlib
import hashlib
import importlib.metadata
import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import zipfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
RECIPE, WORK, PREFIX = HERE / "recipe", HERE / "work", HERE / "prefix"
SITE = PREFIX / "lib/python3.12/site-packages"
INSTALLED = {re.sub(r"[_.]", "-", each.name.lower()): each for each in importlib.metadata.distributions()}
BORROWED = ("numpy", "scipy", "ml-dtypes", "opt-einsum", "absl-py")
ROUNDS = 200


def read_yaml(name):
    from ruamel.yaml import YAML

    return YAML(typ="base").load(RECIPE / name)


def as_wheel(project):
    """The installed files, zipped again."""
    distribution = INSTALLED[project]
    path = WORK / f"{project.replace('-', '_')}-{distribution.version}-py3-none-any.whl"
    with zipfile.ZipFile(path, "w") as archive:
        for file in distribution.files:
            if file.suffix != ".pyc" and file.parts[0] != ".." and file.name not in ("INSTALLER", "REQUESTED"):
                archive.write(file.locate(), str(file))
    with path.open("rb") as stream:
        return f"{path.name}@{hashlib.file_digest(stream, 'sha256').hexdigest()}"


def repack(kernels, pjrt):
    """Run the recipe's own scripts, with the variables that conda-build gives them."""
    wheels = {project: as_wheel(project) for project in ("jax", "jaxlib", kernels, pjrt)}
    site, home, licence = str(SITE.relative_to(PREFIX)), f"lib/{pjrt}/site-packages", ["--licence", wheels["jaxlib"]]
    variables = {"PATH": HERE / "bin", "PYTHONPATH": HERE / "modules", "SRC_DIR": WORK, "JAX_WHEELHOUSE": WORK}
    variables |= {"recipe_revision": read_yaml("conda_build_config.yaml")["recipe_revision"][0]}
    doctor = ["install_doctor.py", "doctor", "accelerators.yaml", "dependencies.yaml", "gpus.yaml"]
    parts = (
        ["pure", site, wheels["jax"]],
        ["core", site, wheels["jaxlib"]],
        ["pjrt", home, wheels[pjrt], *licence],
        ["kernels", site, wheels[kernels], wheels[pjrt], "--links-to", home, *licence],
    )
    for script, *arguments in (*(["repack.py", *part] for part in parts), doctor):
        output = WORK / "output"  # each package is made alone
        command = [sys.executable, RECIPE / "scripts" / script, *arguments]
        subprocess.run(command, env=variables | {"PREFIX": output}, check=True)
        source, target = (output / "site-packages", SITE) if script == doctor[0] else (output, PREFIX)
        shutil.copytree(source, target, symlinks=True, dirs_exist_ok=True)
        shutil.rmtree(output)


def place(source, path):
    """Not a symbolic link, so that the process shows the file as the prefix's."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        os.link(Path(source).resolve(), path)
    except OSError:
        shutil.copy(source, path)


def add_nvidia(suffix):
    """Lay the libraries out as conda-forge does. Return each conda package's version."""
    versions = {}
    for project, providers in read_yaml("dependencies.yaml").items():
        distribution = INSTALLED.get(project) or INSTALLED.get(project + suffix)
        for provider in (each for each in providers if distribution and "libraries" in each):
            name = provider["conda"].split()[0]
            versions[name] = distribution.version
            folder = PREFIX / ("lib" if "cudnn" in name or name == "nccl" else "targets/x86_64-linux/lib")
            for file in (file for file in distribution.files if ".so" in file.name):
                place(file.locate(), folder / file.name)
                if folder != PREFIX / "lib":
                    (PREFIX / "lib" / file.name).symlink_to(os.path.relpath(folder / file.name, PREFIX / "lib"))
            break
    files = [file.locate() for name, each in INSTALLED.items() if name.startswith("nvidia-") for file in each.files]
    for name in ("bin/ptxas", "bin/nvlink", "nvvm/libdevice/libdevice.10.bc"):
        source = next((path for path in files if path.match(name)), Path("/usr/local/cuda", name))
        print(f"{name} is a copy of {source}")
        place(source, PREFIX / name)
    return versions


def write_records(variant, versions):
    (PREFIX / "conda-meta").mkdir()
    for name, version in versions.items():
        record = {"name": name, "version": version, "build": f"{variant}_staged", "depends": []}
        (PREFIX / f"conda-meta/{name}.json").write_text(json.dumps(record))


def make_prefix():
    plugins = {name: entry["plugin"] for name, entry in read_yaml("accelerators.yaml").items() if "plugin" in entry}
    found = [name for name, plugin in plugins.items() if plugin["kernels"] in INSTALLED]
    if sys.version_info[:2] != (3, 12) or not found:
        sys.exit("error: run this with a Python 3.12 that has JAX and its CUDA plugin.")
    variant, plugin = found[0], plugins[found[0]]
    for folder in (WORK, PREFIX):
        shutil.rmtree(folder, ignore_errors=True)
    WORK.mkdir()
    shutil.copytree(HERE / "python", PREFIX)
    SITE.mkdir()
    for name in ("libstdc++.so.6", "libgcc_s.so.1"):
        place(HERE / "lib" / name, PREFIX / "lib" / name)
    for distribution in filter(None, map(INSTALLED.get, BORROWED)):
        for top in {file.parts[0] for file in distribution.files} - {"..", "__pycache__"}:
            (SITE / top).symlink_to(distribution.locate_file(top))
    repack(plugin["kernels"], plugin["pjrt"])
    ours = dict.fromkeys(("jaxlib", "jaxlib-core", plugin["kernels"], plugin["pjrt"]), INSTALLED["jaxlib"].version)
    write_records(variant, ours | {"jax": INSTALLED["jax"].version} | add_nvidia(plugin["suffix"]))
    shutil.rmtree(WORK)


def compare_speed(variables):
    """Two processes take turns call by call."""
    options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    with contextlib.ExitStack() as stack:
        sides = [
            stack.enter_context(subprocess.Popen([python, HERE / "workloads.py"], env=env, **options))
            for python, env in ((PREFIX / "bin/python", variables), (sys.executable, os.environ))
        ]
        for name in ("Matmul", "Training step"):
            times = {side: [] for side in sides}
            for number in range(ROUNDS):
                for side in sides[:: 1 if number % 2 else -1]:
                    side.stdin.write(name + "\n")
                    times[side].append(float(side.stdout.readline()))
            ours, pips = map(statistics.median, times.values())
            print(f"{name}: {ours:.3f} ms staged, {pips:.3f} ms from pip, ratio {ours / pips:.3f}; {ROUNDS} calls each")


def main():
    sys.stdout.reconfigure(line_buffering=True)
    sys.path.insert(0, str(HERE / "modules"))
    make_prefix()
    os.environ["XLA_PYTHON_CLIENT_PREALLOCATE"] = "false"
    variables = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    has_gpu = Path("/dev/nvidiactl").exists()
    doctor = [PREFIX / "bin/python", "-m", "jax_doctor", "--self-test", *(["--require-gpu"] if has_gpu else [])]
    status = subprocess.run(doctor, env=variables).returncode
    if not has_gpu:
        print("There is no GPU, so the checks are compiled for an absent one, and the timings are the CPU's.")
        absent = [PREFIX / "bin/python", HERE / "compile_for_gpu.py", "--checks", "NVIDIA H100 80GB HBM3"]
        status |= subprocess.run(absent, env=variables | {"JAX_SKIP_CUDA_CONSTRAINTS_CHECK": "1"}).returncode
    compare_speed(variables)
    return status


if __name__ == "__main__":
    sys.exit(main())
