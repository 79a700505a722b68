"""The lock's text, what it calls a change, and which lock is a file's. Nothing is solved."""

import difflib
import shutil
from dataclasses import replace

import pytest
import tomllib
from helpers import projects
from helpers.checkout import refusal
from helpers.projects import TARGET, write

from jax_feedstock.core import storage
from jax_feedstock.core.errors import InputError
from jax_feedstock.install.choice.findings import Addition, Findings
from jax_feedstock.install.lock import changes, finding, meaning, text
from jax_feedstock.install.lock.model import Lock, Locked
from jax_feedstock.install.lock.places import Places

SHA = "ab" * 32


def conda(name, version):
    fields = {"name": name, "version": version, "build": "0", "build_number": 0, "subdir": "noarch"}
    return fields | {"channel": "conda-forge", "fn": f"{name}-{version}-0.conda", "sha256": SHA}


def wheel(name, version, sha256=SHA):
    files = [{"name": f"{name}-{version}-py3-none-any.whl", "hashes": {"sha256": sha256}}]
    return {"name": name, "version": version, "wheels": files}


def target(name, *more, pypi=(), requirements=("pypi: jax",)):
    platform, accelerator = name.split("/")
    return Locked(
        platform=platform,
        accelerator=accelerator,
        release="0.12.1",
        python="3.13",
        system="2.28",
        requirements=list(requirements),
        jax=[wheel("jax", "0.12.1")],
        conda=[*more, conda("python", "3.13.5")],
        pypi=list(pypi),
        overridden=[],
    )


def lock_of(*targets, **fields):
    platforms = sorted({target.platform for target in targets})
    return Lock(
        **{"file": "requirements.txt", "platforms": platforms, "extras": [], "groups": []} | fields, targets=[*targets]
    )


LOCK = lock_of(
    target("linux-64/cpu", pypi=[wheel("tqdm", "4.1")]),
    target("linux-64/cuda12", conda("libcublas", "12.9"), pypi=[wheel("tqdm", "4.1")]),
    target("linux-64/cuda13", conda("libcublas", "13.2"), pypi=[wheel("tqdm", "4.1")]),
    target("osx-arm64/cpu", pypi=[wheel("tqdm", "4.0")], requirements=["conda: libcxx", "pypi: jax"]),
    findings=Findings(
        ruled_out=("0.9.0", "0.12.2"),
        dates={"flax": "2024-03-31"},
        moved={"chex": ""},
        added=(Addition("setuptools", "", 'a "b"/é.py', 3, "pkg_resources"),),
    ),
)
TEXT = text.dumps(LOCK)


@pytest.mark.parametrize("encoded", [TEXT.encode(), TEXT.replace("\n", "\r\n").encode("utf-8-sig")], ids=["lf", "crlf"])
def test_a_lock_reads_as_it_was_written(tmp_path, encoded):
    assert text.read(write(tmp_path, "jax.lock", encoded)) == LOCK


def test_it_is_sorted_toml_whatever_the_order_of_the_solvers():
    backwards = [replace(one, conda=one.conda[::-1]) for one in reversed(LOCK.targets)]
    assert text.dumps(replace(LOCK, targets=backwards)) == TEXT
    assert [entry["name"] for entry in tomllib.loads(TEXT)["conda"]] == ["libcublas", "libcublas", "python"]


def test_a_new_library_adds_its_own_lines_once():
    def with_chex(one):
        return replace(one, pypi=[wheel("chex", "1"), *one.pypi], requirements=[*one.requirements, "pypi: chex"])

    after = text.dumps(replace(LOCK, targets=list(map(with_chex, LOCK.targets))))
    changed = [line for line in difflib.ndiff(TEXT.splitlines(), after.splitlines()) if line[0] in "+-"]
    assert [line[0] for line in changed] == ["+"] * 6


def test_a_lock_that_is_cut_anywhere_says_so(tmp_path):
    for size in range(0, len(TEXT) - 1, 23):
        with pytest.raises(InputError, match=r"(?s)is cut short.*git checkout -- jax\.lock"):
            text.read(write(tmp_path, "jax.lock", TEXT[:size]))


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ('file = "', '<<<<<<< HEAD\na = 1\n=======\n>>>>>>> main\nfile = "', r"line 3: .*merge.*--theirs jax.lock"),
        ("format = 1", "format = 2\n???", "format 2, from a newer jax-feedstock.*Upgrade"),
        (f'sha256 = "{SHA}"\n', "", "damaged.*'sha256' is missing"),
        (f'{{ sha256 = "{SHA}" }}', '{ md5 = "0" }', "damaged.*'sha256' is missing"),
        ('fn = "python', 'fn = "../python', "damaged.*not what belongs there"),
        ('file = "', 'file = "../', "damaged.*not what belongs there"),
        ('\ntargets = ["osx-arm64/cpu"]', "", "damaged.*has tqdm twice"),
        ('platforms = ["linux-64", "osx-arm64"]', 'platforms = "linux-64"', "damaged.*not a list"),
        ('dates]\nflax = "2024-03-31"', "dates]\nflax = 3", "damaged.*not what belongs there"),
        pytest.param(TEXT, "<html></html>", "is no lock of this tool's", id="html"),
    ],
)
def test_a_bad_lock_is_named_with_its_fix(tmp_path, old, new, expected):
    assert old in TEXT
    with pytest.raises(InputError, match=f"(?s){expected}"):
        text.read(write(tmp_path, "jax.lock", TEXT.replace(old, new)))


def test_a_command_stops_at_a_bad_lock_and_leaves_it(tmp_path):
    write(tmp_path, "requirements.txt", "jax\n")
    path = write(tmp_path, "jax.lock", TEXT[:900])
    assert "is cut short" in refusal("lock", tmp_path)
    assert path.read_text() == TEXT[:900]


def test_a_write_that_fails_leaves_the_old_lock(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    path = write(tmp_path, "jax.lock", TEXT)
    monkeypatch.setattr(storage.os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        text.write(replace(LOCK, extras=["gpu"]), path)
    assert list(tmp_path.iterdir()) == [path]
    assert path.read_text() == TEXT


def test_a_lock_keeps_the_line_ends_that_git_gave_it(tmp_path):
    path = write(tmp_path, "jax.lock", TEXT.replace("\n", "\r\n"))
    assert not text.write(LOCK, path)
    assert text.write(replace(LOCK, extras=["gpu"]), path)
    assert b'extras = ["gpu"]\r\n' in path.read_bytes()


def test_differences_and_moves_name_their_targets():
    assert changes.differences(LOCK) == ["tqdm: 4.1 on linux-64; 4.0 on osx-arm64"]
    cpu, cuda12, cuda13, _ = (replace(one, pypi=[wheel("tqdm", "4.2")]) for one in LOCK.targets)
    after = lock_of(cpu, replace(cuda12, conda=cpu.conda), cuda13)
    assert changes.between(LOCK, after) == [
        "libcublas 12.9 removed, on linux-64/cuda12",
        "tqdm 4.1 -> 4.2",
        "the target osx-arm64/cpu removed",
    ]


def test_a_new_lock_takes_other_bytes_under_an_old_name_only_when_asked():
    after = lock_of(target("linux-64/cpu", pypi=[wheel("tqdm", "4.1", "cd" * 32)]))
    with pytest.raises(InputError, match="--upgrade-package tqdm"):
        changes.require_same_files(LOCK, after, [])
    changes.require_same_files(LOCK, after, ["tqdm"])


def asked(folder, name, content, *folders):
    locked = target("linux-64/cpu", pypi=[{"name": "own", "directory": {"path": path}} for path in folders])
    return meaning.lines(projects.read(folder, name, content), locked, TARGET.machine)


@pytest.mark.parametrize(
    ("name", "before", "same", "other"),
    [
        ("requirements.txt", "jax\nTqdm>=4,<5\n", "\ufeff# mine\r\ntqdm <5, >=4  # bars\r\njax", "jax\ntqdm>=4\n"),
        ("requirements.txt", "jax\na; os_name=='nt'", 'a ; os_name == "nt"\njax', "jax\na; os_name=='posix'"),
        ("requirements.txt", "jax[cuda12,k8s]", "jax[k8s, cuda12]", "jax[k8s]"),
        (
            "requirements.txt",
            "-i https://a:b@x.invalid\njax",
            "jax\n-i https://c:d@x.invalid/",
            "-i https://y.invalid\njax",
        ),
        (
            "requirements.txt",
            "a @ git+https://x.invalid/a@v1",
            "git+https://x.invalid/a@v1#egg=a",
            "a @ git+https://x.invalid/a@v2",
        ),
        (
            "environment.yml",
            "dependencies: [jax, a>=1]",
            "name: b\ndependencies:\n- a >=1\n- jax",
            "dependencies: [jax, a]",
        ),
        (
            "environment.yml",
            "channels: [a, b]\ndependencies: [jax]",
            "dependencies: [jax]\nchannels: [a, b]",
            "channels: [b, a]\ndependencies: [jax]",
        ),
    ],
)
def test_only_a_files_meaning_counts(tmp_path, name, before, same, other):
    lines = asked(tmp_path, name, before)
    assert asked(tmp_path, name, same) == lines
    assert asked(tmp_path, name, other) != lines


def test_the_needs_of_a_local_package_count_and_its_version_does_not(tmp_path):
    def lines(version, need):
        write(
            tmp_path, "own/pyproject.toml", f'[project]\nname = "own"\nversion = "{version}"\ndependencies = ["{need}"]'
        )
        return asked(tmp_path, "requirements.txt", "jax", "./own")

    assert lines("1", "tqdm") == lines("2", "tqdm") != lines("2", "chex")


def test_the_users_own_constraints_do_not_count(tmp_path, monkeypatch):
    monkeypatch.setenv("PIP_CONSTRAINT", str(write(tmp_path, "mine.txt", "tqdm<4")))
    constrained = projects.read(tmp_path, "requirements.txt", "jax")
    assert "tqdm" in [line.name for line in constrained.pypi]
    assert meaning.lines(constrained, LOCK.targets[0], TARGET.machine) == ["pypi: jax"]


def test_sources_are_named_as_the_file_names_them_and_found_again_elsewhere(tmp_path, monkeypatch):
    content = (
        "-i https://ann:made-up@x.invalid/simple\n--extra-index-url=https://y.invalid/${LAB_TOKEN}/simple\n"
        f"--extra-index-url https://z.invalid/simple?token=made-up\n-f ../beside\n-f {tmp_path}/site/wheels\njax\n"
    )
    for folder in ("site/wheels", "here/beside", "here/project"):
        (tmp_path / folder).mkdir(parents=True)
    shutil.copytree(tmp_path / "here", tmp_path / "far/away")
    for folder, token in (("here", "made-up-1"), ("far/away", "made-up-2")):
        monkeypatch.setenv("LAB_TOKEN", token)
        project = projects.read(tmp_path / folder / "project", "requirements.txt", content)
        places, sources = Places(project), [*project.indexes.searched, *project.indexes.links]
        assert list(map(places.name, sources)) == [
            "https://y.invalid/${LAB_TOKEN}/simple",
            "https://z.invalid/simple",
            "https://x.invalid/simple",
            "../beside",
            f"<wheels {storage.digest(f'{tmp_path}/site/wheels')[:8]}>",
        ]
        assert [places.address(places.name(source)) for source in sources] == sources


@pytest.mark.parametrize(
    ("files", "given", "read", "path", "is_found"),
    [
        ("requirements.txt environment.yml", ".", "requirements.txt", "jax.lock", True),
        ("requirements.txt", "jax.lock", "requirements.txt", "jax.lock", True),
        ("requirements.txt environment.yml", "environment.yml", "environment.yml", "jax.environment.yml.lock", False),
        ("requirements.txt train.py", "train.py", "train.py", "jax.train.py.lock", False),
        ("pyproject.toml", "pyproject.toml", "pyproject.toml", "jax.lock", True),  # it has taken the other's place
        ("pyproject.toml", ".", ".", "jax.lock", True),
    ],
)
def test_a_lock_belongs_to_one_file(tmp_path, files, given, read, path, is_found):
    for name in files.split():
        write(tmp_path, name, "")
    write(tmp_path, "jax.lock", TEXT)
    assert finding.find(tmp_path / given) == (tmp_path / read, tmp_path / path, LOCK if is_found else None)
