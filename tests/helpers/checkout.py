"""Run the tool as a user does, in this checkout or in a copy."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from jax_feedstock.core.recipe import tables, variants
from jax_feedstock.core.recipe.layout import Feedstock

FEEDSTOCK = Feedstock.find()
ROOT = FEEDSTOCK.root
VERSION = variants.recipe_release(FEEDSTOCK)
RELEASE = tables.find(FEEDSTOCK, VERSION)
PYTHONS = variants.configs(FEEDSTOCK)[0].pythons
PROGRAMS = ROOT / "tests" / "programs"


def run(*command, env=None, cwd=None, check=True, clean=False):
    """`clean` is `env -i`: only the given variables."""
    variables = ({} if clean else dict(os.environ)) | {name: str(value) for name, value in (env or {}).items()}
    done = subprocess.run(list(map(str, command)), env=variables, cwd=cwd, capture_output=True, errors="replace")
    assert not check or done.returncode == 0, f"{command}\n{done.stdout[-4000:]}\n{done.stderr[-4000:]}"
    return done


def tool(*arguments, root=ROOT, **options):
    return run(sys.executable, "-m", "jax_feedstock", *arguments, cwd=root, **options)


def refusal(*arguments, **options):
    """The message of a command that must fail cleanly."""
    done = tool(*arguments, check=False, **options)
    assert done.returncode != 0, done.stdout
    assert "Traceback" not in done.stderr, done.stderr
    return done.stderr


def copy_checkout(folder):
    skip = shutil.ignore_patterns(".git", "build_artifacts", "dist", ".*_cache", "__pycache__")
    return Path(shutil.copytree(ROOT, folder, ignore=skip))


def build_wheel(checkout, folder):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, checkout)
    (wheel,) = folder.iterdir()
    return wheel


def as_installed(folder):
    """The command of a copy that is laid out as pip installs it, so it runs in this Python with any cache."""
    package = shutil.copytree(ROOT / "jax_feedstock", folder / "jax_feedstock")
    (package / "bundled").symlink_to(ROOT)
    return [sys.executable, package / "__main__.py"]


def with_tmpfs(folder, options):
    """The start of a command that sees an empty file system, with these mount options, at `folder`."""
    folder.mkdir(exist_ok=True)
    script = f'mount -t tmpfs -o {options} none "$0" && exec "$@"'
    return ["unshare", "--map-root-user", "--mount", "sh", "-c", script, folder]


def edit(path, old, new):
    """Replace the first `old`, which must be there."""
    text = path.read_text()
    assert old in text, f"{path} lacks {old!r}"
    path.write_text(text.replace(old, new, 1))
