"""A team's machines, mirrors and weeks, on one jax.lock."""

import difflib
import json
import re
import shutil
import sys

import pytest
import tomllib
from helpers import bundles, clients, cluster, servers, toy_wheels
from helpers.checkout import ROOT, VERSION
from helpers.lab import PASSWORD, source_tree
from helpers.owners import WRONG_HASH, User, installed, spoil, toys, versions

pytestmark = pytest.mark.full
NO_NETWORK = ["unshare", "--map-root-user", "--net"]
BOTH = "channels: [<second>]\ndependencies: [python=3.13, jax, lab-c-locked, {pip: [lab-locked]}]\n"


def lock(user, *arguments, check=True):
    """From the lab's channel, which has the CPU build alone, so that it is quick."""
    return user.tool("lock", "--channel", user.lab.source, "--no-prove", *arguments, check=check)


def text_of(user):
    return (user.project / "jax.lock").read_text()


def plan(user, *arguments):
    """With JAX from upstream's wheels."""
    return json.loads(user.tool("create", "--dry-run", "--json", *arguments).stdout)


def test_one_lock_gives_each_driver_its_build_and_the_same_versions(user, lab):
    user.write({"environment.yml": BOTH})
    with lab.earlier():
        said = user.tool("lock", "--no-prove").stdout
    assert "for linux-64 (cpu, cuda12, cuda13)" in said
    assert "Every target has the same versions" in said
    before, first = text_of(user), plan(user, "--locked")
    assert toys(versions(first)) == {"lab-locked": "1.0", "lab-c-locked": "1.0"}
    assert "/pypi/" not in before
    assert str(user.folder) not in before
    mirror = lab.with_password(PASSWORD)
    for is_mirrored in (False, True):
        if is_mirrored:
            index = lab.index("public", mirror)
            user.set(PIP_INDEX_URL=index, UV_DEFAULT_INDEX=index, CONDA_CHANNEL_ALIAS=f"{mirror}/conda")
        for driver, build in (("", "cpu"), ("12.0", "cuda12"), ("12.9", "cuda12"), ("13.1", "cuda13")):
            user.set(CONDA_OVERRIDE_CUDA=driver)
            asked = len(lab.requests)
            found = plan(user, "--locked")
            assert versions(found).items() >= versions(first).items()
            assert found["accelerator"] == build
            assert next(record for record in found["conda"] if record["name"] == "jaxlib")["build"].startswith(build)
            assert not [path for path in lab.requests[asked:] if "/conda/" in path]
    assert text_of(user) == before


def test_a_locked_build_suits_the_gpu_or_is_refused(user, driver):
    user.write({"environment.yml": "dependencies: [jax]"})
    user.tool("lock", "--no-prove")
    assert "this cuBLAS is unsafe" in plan(user, "--cuda", "13.0")["reasons"][-1]
    for capability, build in ((70, "cuda12"), (100, "cuda13")):
        user.set(CONDA_OVERRIDE_CUDA=None, **driver(13000, capability))
        assert plan(user, "--locked")["accelerator"] == build
    user.set(**driver(12090, 100))
    assert "libcublas 12.9" in user.message_of(user.tool("create", "--dry-run", check=False))


def test_behind_another_mirror_the_locked_files_are_installed_and_then_need_no_network(user, lab):
    user.write({"environment.yml": BOTH})
    with lab.earlier():
        lock(user)
    mirror, asked = lab.with_password(PASSWORD), len(lab.requests)
    index = lab.index("public", mirror)
    user.set(PIP_INDEX_URL=index, UV_DEFAULT_INDEX=index, CONDA_CHANNEL_ALIAS=f"{mirror}/conda")
    user.create("--locked")
    expected = {"lab-locked": "1.0 from public", "lab-c-locked": "1.0 from second"}
    assert installed(user.prefix) == expected
    assert any(path.startswith("/guarded/pypi/public/files/lab_locked-1.0") for path in lab.requests[asked:])
    assert clients.installed(user.prefix)["python"]["url"].startswith(lab.url)
    if user.run(*NO_NETWORK, "true", check=False).returncode:
        pytest.skip("needs a network namespace")
    shutil.rmtree(user.prefix)
    command = [sys.executable, "-m", "jax_feedstock", "create", "--locked", "-p", user.prefix, "-c", lab.source]
    assert "no network" not in user.run(*NO_NETWORK, *command, PYTHONPATH=ROOT).stderr
    assert installed(user.prefix) == expected


def test_a_changed_file_changes_little_and_only_an_upgrade_moves_the_rest(user, lab):
    user.write({"environment.yml": BOTH})
    with lab.earlier():
        user.create()
        assert not (user.project / "jax.lock").exists()
        assert "there is no" in user.message_of(user.create("--locked", check=False))
        lock(user)
    before = text_of(user)
    user.write({"environment.yml": "# ours\r\n" + BOTH.replace("\n", "\r\n")})
    user.create("--locked")

    user.write({"environment.yml": BOTH.replace("[lab-locked]", "[lab-locked, lab-added]")})
    for done in (user.create("--locked", check=False), lock(user, "--locked", check=False), user.convert(check=False)):
        assert "+ pypi: lab-added" in user.message_of(done)
    assert text_of(user) == before
    assert json.loads(user.create("--json").stdout)["moved"] == ["lab-added 1.0 added"]
    added = text_of(user)
    assert [line[0] for line in difflib.ndiff(before.split("\n"), added.split("\n")) if line[0] in "+-"] == ["+"] * 6
    assert "lab-locked==1.0" in user.convert().stdout

    assert "Did you mean lab-locked?" in user.message_of(lock(user, "--upgrade-package", "lab-lockd", check=False))
    said = lock(user, "--upgrade-package", "Lab_Locked").stdout
    assert re.findall(r".* -> .*", said) == ["  lab-locked 1.0 -> 2.0"]
    assert json.loads(user.create("--upgrade", "--json").stdout)["moved"] == ["lab-c-locked 1.0 -> 2.0"]
    assert toys(installed(user.prefix)) == {"lab-locked": "2.0", "lab-c-locked": "2.0", "lab-added": "1.0"}

    user.write({"jax.lock": added})  # as `git checkout` would
    user.create()
    assert toys(installed(user.prefix)) == {"lab-locked": "1.0", "lab-c-locked": "1.0", "lab-added": "1.0"}

    user.run(user.prefix / "bin/python", "-m", "pip", "install", "lab-plain")
    user.create("--locked")
    assert "lab-plain" in installed(user.prefix)
    user.run(user.prefix / "bin/python", "-m", "pip", "install", "lab-locked==2.0")
    assert "clashes with jax.lock: lab-locked 2.0" in user.message_of(user.create(check=False))


def test_with_no_lock_one_package_moves_and_the_first_lock_keeps_the_environments_versions(user, lab):
    user.write({"environment.yml": BOTH})
    user.prefix = user.project / "env"
    with lab.earlier():
        user.create()
    assert json.loads(user.create("--upgrade-package", "lab-c-locked", "--json").stdout)["moved"] == [
        "lab-c-locked 1.0 -> 2.0"
    ]
    lock(user)
    shutil.rmtree(user.prefix)
    assert toys(versions(user.plan("--locked"))) == {"lab-locked": "1.0", "lab-c-locked": "2.0"}


def test_folders_commits_and_guarded_indexes_hold_in_another_clone(user, lab, tmp_path):
    lines = [
        f"--extra-index-url {lab.index('extra', lab.with_password('${LAB_PASSWORD}'))}",
        "--find-links wheels",
        *("jax", "lab-extra==1.0", "lab-near", "-e ./own", "lab-tag @ git+<tagged>@main", "lab-url @ <wheel>"),
    ]
    user.write({"requirements.txt": "\n".join(lines), **source_tree("lab-own", "folder", within="own")})
    toy_wheels.wheel(user.project / "wheels", "lab-near", "1", "py3-none-any", files={"lab_near.py": "ORIGIN = 'here'"})
    user.set(LAB_PASSWORD=PASSWORD)
    with lab.earlier():
        lock(user)
    for private in (PASSWORD, str(tmp_path), "/pypi/public"):
        assert private not in text_of(user)
    colleague = User(lab, tmp_path / "far/away")
    shutil.copytree(user.project, colleague.project, dirs_exist_ok=True)
    shutil.rmtree(user.project)
    colleague.set(LAB_PASSWORD=PASSWORD)
    colleague.create("--locked")
    assert installed(colleague.prefix) == {
        "lab-extra": "1.0 from extra",
        "lab-near": "1 from here",
        "lab-own": "1.0 from folder, editable",
        "lab-tag": "1.0 from first commit",
        "lab-url": "1.0 from loose",
    }
    colleague.write({"requirements.txt": "\n".join([*lines, "lab-added"])})
    assert re.findall(r"(?m)^  lab-.*", lock(colleague).stdout) == ["  lab-added 1.0 added"]
    shutil.rmtree(colleague.prefix)


def test_an_owners_lock_holds_and_the_lock_follows_it(user, lab):
    head = '[project]\nname = "a"\nversion = "1"\nrequires-python = ">=3.13"\n'
    tables = (
        '[project.optional-dependencies]\ndocs = ["lab-docs"]\nlint = ["lab-lint"]\n'
        '[tool.uv.sources]\nlab-explicit = { index = "private" }\n'
        '[[tool.uv.index]]\nname = "private"\nurl = "<private>"\nexplicit = true\n'
    )
    user.write({"pyproject.toml": f'{head}dependencies = ["lab-locked", "lab-explicit"]\n{tables}'})
    with lab.earlier():
        lock(user, "--extra", "docs")
    expected = {"lab-locked": "1.0", "lab-explicit": "1.0", "lab-docs": "1.0"}
    user.set(UV_DEFAULT_INDEX=lab.index("public", lab.with_password(PASSWORD)))
    assert toys(versions(user.plan("--locked"))) == expected
    user.set(UV_DEFAULT_INDEX="<public>")

    before = text_of(user)
    assert toys(versions(user.plan("--extra", "lint"))).items() >= {"lab-locked": "1.0", "lab-lint": "1.0"}.items()
    assert "asks for something else" in user.refusal("--extra", "lint", "--locked")
    assert text_of(user) == before

    with lab.earlier():
        user.uv("lock")
    assert "Nothing moved" in lock(user, "pyproject.toml", "--upgrade").stdout
    assert toys(versions(user.plan("--locked"))) == expected
    user.uv("lock", "--upgrade")
    assert "+ pypi locked: lab-locked==2.0" in user.refusal("--locked")
    assert "lab-locked 1.0 -> 2.0" in lock(user).stdout


def test_a_file_that_is_dropped_or_changed_is_named_and_nothing_stands_in(user, tmp_path):
    index = servers.Index(tmp_path / "index")
    toy_wheels.wheel(index.folder, "lab-brief", "1", "py3-none-any")
    with servers.serving(index.handler()) as url:
        user.write({"requirements.txt": f"--extra-index-url {url}/simple\njax\nlab-brief\n"})
        lock(user)
        before = text_of(user)
        (entry,) = tomllib.loads(before)["pypi"]
        spoil(user.project / "jax.lock", entry["wheels"][0]["hashes"]["sha256"])
        assert f"the lock has {WRONG_HASH}" in user.refusal()
        user.write({"jax.lock": before})
        user.set(UV_CACHE_DIR=tmp_path / "empty")
        (index.folder / "lab_brief-1-py3-none-any.whl").rename(index.folder / "lab_brief-1-py2.py3-none-any.whl")
        toy_wheels.wheel(index.folder, "lab-brief", "2", "py3-none-any")
        message = user.refusal()
        assert "lab_brief-1-py3-none-any.whl, which no index" in message
        assert "lock --upgrade-package lab-brief" in message
        user.write({"requirements.txt": "jax\nlab-on-no-index\n"})
        assert "no release fits" in user.message_of(lock(user, check=False))
        assert text_of(user) == before


def test_other_hashes_of_jax_and_a_dropped_conda_package_are_named(user, lab):
    user.write({"environment.yml": BOTH})
    lock(user)
    before = text_of(user)
    jax = next(entry for entry in tomllib.loads(before)["jax"] if entry["name"] == "jax")
    spoil(user.project / "jax.lock", jax["sha256"])
    assert f"the lock has {WRONG_HASH}" in user.refusal()
    spoil(user.project / "jax.lock", jax["wheels"][0]["hashes"]["sha256"])
    assert f"jax-{VERSION}-py3-none-any.whl has" in user.message_of(user.tool("create", "--dry-run", check=False))
    toy = next(entry for entry in tomllib.loads(before)["conda"] if entry["name"] == "lab-c-locked")
    user.write(
        {"jax.lock": before.replace("lab-c-locked-2.0-0", "lab-c-locked-2.0-1").replace(toy["sha256"], WRONG_HASH)}
    )
    assert "lab-c-locked-2.0-1.tar.bz2, which no index" in user.refusal()


def test_platforms_share_the_newest_version_that_all_have_and_a_forced_difference_is_told(user):
    for name, version, tag in (
        ("both", "1", "any"),
        ("both", "2", "linux_x86_64"),
        *(("apart", n, "any") for n in "12"),
    ):
        toy_wheels.wheel(user.project / "wheels", f"lab-{name}", version, f"py3-none-{tag}")
    lines = [
        "-f wheels",
        "jax",
        "lab-both",
        "lab-apart<2; sys_platform=='darwin'",
        "lab-apart>=2; sys_platform=='linux'",
    ]
    user.write({"requirements.txt": "\n".join(lines)})
    user.set(PIP_INDEX_URL=None, UV_DEFAULT_INDEX=None)
    user.tool("lock", "--no-prove", "--platform", "osx-arm64")
    assert "lock --platform linux-64" in user.message_of(user.tool("create", "--dry-run", check=False))
    toy_wheels.wheel(user.project / "wheels", "lab-both", "3", "py3-none-any")
    said = user.tool("lock", "--no-prove", "--platform", "linux-64").stdout
    assert " -> " not in said
    assert "linux-64 (cpu, cuda12, cuda13) and osx-arm64 (cpu)" in said
    assert re.findall(r"(?m)^  (?:lab-|jax:|python:|numpy:).*", said) == ["  lab-apart: 2 on linux-64; 1 on osx-arm64"]
    assert toys(versions(plan(user, "--locked"))) == {"lab-both": "1", "lab-apart": "2"}
    user.set(CONDA_OVERRIDE_GLIBC="2.12")
    assert "CONDA_OVERRIDE_GLIBC=2.12 jax-feedstock lock" in user.message_of(
        user.tool("create", "--dry-run", check=False)
    )


@pytest.mark.parametrize(
    ("line", "builds", "on_a_gpu"), [("jax==0.4.30", "cpu, cuda12", "cuda12"), ("jax==0.3.17", "cpu", "cpu")]
)
def test_a_build_that_the_release_lacks_is_left_out_and_named(user, line, builds, on_a_gpu):
    user.write({"requirements.txt": line})
    user.set(PIP_INDEX_URL=None, UV_DEFAULT_INDEX=None)
    said = user.tool("lock", "--no-prove").stdout
    assert f"for linux-64 ({builds})" in said
    assert re.search(r"It has no cuda(13)? build for linux-64", said)
    found = plan(user, "--locked", "--cuda", "13.1")
    assert (f"jax=={found['release']}", found["accelerator"]) == (line, on_a_gpu)


def test_what_the_proof_finds_is_kept_through_a_change(user):
    sources = {"1": "ORIGIN = 'wheels'", "2": "import jax\njax.jit(lambda x: x.no_such_name)(1)"}
    for version, source in sources.items():
        toy_wheels.wheel(
            user.project / "wheels", "lab-shaky", version, "py3-none-any", ["jax"], {"lab_shaky.py": source}
        )
    user.write({"requirements.txt": "-f wheels\nlab-shaky==2\n", "train.py": "import lab_shaky\n"})
    assert "lab_shaky" in user.message_of(user.tool("lock", "--channel", user.lab.source, check=False))
    assert not (user.project / "jax.lock").exists()

    user.set(PIP_INDEX_URL=None, UV_DEFAULT_INDEX=None)
    user.write({"requirements.txt": "jax\n", "train.py": ""})
    command = f"python -c 'import jax; assert jax.__version__ != \"{VERSION}\"'"
    user.tool("lock", "--check", command)
    found = tomllib.loads(text_of(user))
    (release,) = {target["jax"] for target in found["targets"].values()}
    assert VERSION in found["findings"]["ruled_out"]
    user.write({"requirements.txt": "jax\ntqdm\n"})
    user.tool("lock", "--no-prove")
    assert plan(user, "--locked")["release"] == release != VERSION
    assert f"jax {release} -> {VERSION}" in user.tool("lock", "--no-prove", "--upgrade").stdout


def test_a_project_trains_from_its_image_on_the_locked_versions(user, lab):
    guide = (ROOT / "docs/locking.md").read_text()
    train = re.search(r"```python\n(.*?)```", guide, re.S)[1]
    listing = "from importlib.metadata import version\nprint(version('jax'), version('optax'), version('numpy'))\n"
    user.set(PIP_INDEX_URL=None, UV_DEFAULT_INDEX=None)
    user.write({"requirements.txt": "jax\noptax==0.2.8\n", "train.py": train + listing})
    user.tool("lock", "--python", "3.13", "--no-prove")
    user.write({"requirements.txt": "jax\noptax\n"})
    user.tool("lock")
    locked = versions(plan(user, "--locked"))
    user.bundle("requirements.txt", "--image", user.folder / "lab.sif")
    image = [*cluster.apptainer(), "exec", f"--bind={user.folder}", "lab.sif"]
    said = bundles.offline(user.folder, *image, "python", user.project / "train.py").stdout
    assert said == f"trained on the cpu: loss 0.0000\n{VERSION} 0.2.8 {locked['numpy']}\n"
