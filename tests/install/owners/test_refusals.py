"""What cannot be honoured is refused by name, and no namesake stands in for it."""

import json

import pytest
from helpers import owners

full = pytest.mark.full
UV = '[project]\nname = "a"\nversion = "1"\ndependencies = ["jax", "lab-missing"]\n\n'
POETRY = '[tool.poetry]\npackage-mode = false\n\n[tool.poetry.dependencies]\npython = "~3.13"\njax = "*"\n'
POETRY_SOURCE = '\n[[tool.poetry.source]]\nname = "public"\nurl = "<public>"\n'
PIXI = '[workspace]\nchannels = ["conda-forge"]\nplatforms = ["linux-64"]\n'
PIXI_PYTHON = f'{PIXI}\n[dependencies]\npython = "3.13.*"\njax = "*"\n'
PIXI_PYPI = f'{PIXI_PYTHON}\n[pypi-options]\nindex-url = "<public>"\n\n[pypi-dependencies]\n'
PIPFILE = '[[source]]\nname = "public"\nurl = "<public>"\nverify_ssl = false\n\n[packages]\n'
CONDA = "channels: [conda-forge]\ndependencies:\n  - jax\n"


def cases(table, quick):
    """The first `quick` of them run by default."""
    return [
        pytest.param(*values, id=name, marks=[] if position < quick else [full])
        for position, (name, values) in enumerate(table.items())
    ]


def uv_index(url, more=""):
    return f'{UV}[[tool.uv.index]]\nname = "lab"\nurl = "{url}"\n{more}'


TIED = 'explicit = true\n\n[tool.uv.sources]\nlab-missing = { index = "lab" }\n'
NOTEBOOK = {"cells": [{"cell_type": "code", "source": ["import jax"]}], "metadata": {}, "nbformat": 4}
OTHER_KINDS = {
    "a notebook": ("analysis.json", json.dumps(NOTEBOOK, indent=1), "notebook"),
    "a Git LFS pointer": (
        "requirements.txt",
        f"version https://git-lfs.github.com/spec/v1\noid sha256:{'0' * 64}\nsize 120\n",
        "Git LFS",
    ),
    "an HTML page": ("environment.yml", "<!DOCTYPE html>\n<html><body>Sign in</body></html>\n", "HTML"),
    "an HTML page as a notebook": ("analysis.ipynb", "<!DOCTYPE html>\n<html></html>\n", "HTML"),
    "an HTML page as requirements": ("requirements.txt", "\n\n<html>\n<head></head>\n</html>\n", "HTML"),
    "a Git LFS pointer as a lock": (
        "pixi.lock",
        f"version https://git-lfs.github.com/spec/v1\noid sha256:{'0' * 64}\nsize 120\n",
        "Git LFS",
    ),
    "a shell script": ("install.sh", "#!/bin/sh\npip install jax\n", "script"),
}


@pytest.mark.parametrize(("name", "text", "kind"), cases(OTHER_KINDS, quick=4))
def test_a_file_of_another_kind_is_named_for_what_it_is(user, name, text, kind):
    user.write({name: text})
    message = user.refusal(name)
    first_line = text.strip().splitlines()[0]
    assert kind in message.replace(first_line, "")


MISSING_PATHS = {
    "uv": ("pyproject.toml", f'{UV}[tool.uv.sources]\nlab-missing = {{ path = "nowhere" }}\n'),
    "pip": ("requirements.txt", "jax\n-e ./nowhere\n"),
    "poetry": ("pyproject.toml", f'{POETRY}lab-missing = {{ path = "nowhere" }}\n{POETRY_SOURCE}'),
    "pixi": ("pixi.toml", f'{PIXI_PYPI}lab-missing = {{ path = "nowhere" }}\n'),
    "PROJECT_ROOT": ("pyproject.toml", UV.replace("lab-missing", "lab-missing @ file:///${PROJECT_ROOT}/nowhere")),
    "a wheel": ("requirements.txt", "jax\n./nowhere/lab_missing-1.0-py3-none-any.whl\n"),
    "-r": ("requirements.txt", "jax\n-r nowhere.txt\n"),
    "-c": ("requirements.txt", "jax\n-c nowhere.txt\n"),
    "a flat index": ("pyproject.toml", uv_index("./nowhere", f'format = "flat"\n{TIED}')),
    "pip under conda": ("environment.yml", f"{CONDA}  - pip:\n      - ./nowhere\n"),
    "pipenv": ("Pipfile", f'{PIPFILE}lab-missing = {{ path = "./nowhere" }}\n'),
}


@pytest.mark.parametrize(("name", "text"), cases(MISSING_PATHS, quick=4))
def test_a_path_that_does_not_exist_is_an_error_with_its_line(user, name, text):
    user.write({name: text})
    owners.assert_names_line(user.refusal(name), user.project / name, "nowhere")


UNKNOWN_KEYS = {
    "uv": ("pyproject.toml", f"{UV}[tool.uv]\nmade-up = true\n"),
    "a Poetry dependency": ("pyproject.toml", f'{POETRY}lab-plain = {{ version = "*", made-up = 1 }}\n{POETRY_SOURCE}'),
    "pixi's workspace": ("pixi.toml", PIXI_PYTHON.replace(PIXI, f"{PIXI}made-up = true\n")),
    "pip": ("requirements.txt", "jax\n--made-up\n"),
    "conda": ("environment.yml", f"{CONDA}made-up: [lab-plain]\n"),
    "a uv index": ("pyproject.toml", uv_index("<team>", "made-up = true\n")),
    "a uv source": ("pyproject.toml", f'{UV}[tool.uv.sources]\nlab-missing = {{ git = "<git>", made-up = "x" }}\n'),
    "a Poetry source": ("pyproject.toml", f"{POETRY}{POETRY_SOURCE}made-up = true\n"),
    "a Poetry group": ("pyproject.toml", f"{POETRY}{POETRY_SOURCE}\n[tool.poetry.group.dev]\nmade-up = true\n"),
    "a pixi table": ("pixi.toml", f'{PIXI_PYTHON}\n[made-up]\nlab-plain = "*"\n'),
    "a pixi dependency": ("pixi.toml", f'{PIXI_PYTHON}numpy = {{ version = "*", made-up = "x" }}\n'),
    "a pixi dependency from PyPI": ("pixi.toml", f'{PIXI_PYPI}lab-plain = {{ version = "*", made-up = "x" }}\n'),
    "pixi's pypi-options": ("pixi.toml", f"{PIXI_PYTHON}\n[pypi-options]\nmade-up = true\n"),
    "another installer under conda": ("environment.yml", f"{CONDA}  - made-up: [lab-plain]\n"),
    "pipenv": ("Pipfile", f'{PIPFILE}lab-plain = {{ version = "*", made-up = "x" }}\n'),
}


@pytest.mark.parametrize(("name", "text"), cases(UNKNOWN_KEYS, quick=5))
def test_an_unknown_key_is_refused_with_its_line(user, name, text):
    user.write({name: text})
    owners.assert_names_line(user.refusal(name), user.project / name, "made-up")


DEAD = "<dead>/pypi/team/simple"
UNREACHABLE = {
    "a uv index": ("pyproject.toml", uv_index(DEAD)),
    "pip's extra index": ("requirements.txt", f"--extra-index-url {DEAD}\njax\nlab-missing\n"),
    "a Poetry source": (
        "pyproject.toml",
        f'{POETRY}lab-missing = {{ version = "*", source = "lab" }}\n{POETRY_SOURCE}'
        f'\n[[tool.poetry.source]]\nname = "lab"\nurl = "{DEAD}"\npriority = "explicit"\n',
    ),
    "a pixi index": ("pixi.toml", f'{PIXI_PYPI}lab-missing = {{ version = "*", index = "{DEAD}" }}\n'),
    "a channel": ("environment.yml", "channels: [<dead>/conda/first, <second>]\ndependencies: [lab-c-private]\n"),
    "git": ("pyproject.toml", f'{UV}[tool.uv.sources]\nlab-missing = {{ git = "<dead>/git/lab-git.git" }}\n'),
    "a URL": ("requirements.txt", "jax\nlab-missing @ <dead>/lab_missing-1.0-py3-none-any.whl\n"),
    "--find-links": ("requirements.txt", "--find-links <dead>/links/\njax\nlab-missing\n"),
}


@pytest.mark.parametrize(("name", "text"), cases(UNREACHABLE, quick=2))
def test_a_source_that_cannot_be_reached_is_an_error(user, lab, name, text):
    user.write({name: text})
    assert lab.dead_url.removeprefix("http://") in user.refusal(name)


def test_a_package_that_its_own_index_lacks_is_an_error(user):
    user.write({"pyproject.toml": uv_index("<private>", TIED)})
    assert "lab-missing" in user.refusal()


WRONG_PASSWORD = {
    "an index with a namesake behind it": ("pyproject.toml", uv_index("<guarded>/pypi/team/simple")),
    "a channel": ("environment.yml", "channels:\n  - <guarded>/conda/first\ndependencies: [jax, lab-c-private]\n"),
    "pip's index": ("requirements.txt", "--index-url <guarded>/pypi/whole/simple\njax\nlab-explicit\n"),
    "pip's extra index": ("requirements.txt", "--extra-index-url <guarded>/pypi/team/simple\njax\nlab-first\n"),
    "a URL": ("requirements.txt", "jax\nlab-url @ <guarded>/pypi/loose/files/lab_url-1.0-py3-none-any.whl\n"),
    "git": ("requirements.txt", "jax\nlab-tag @ git+<guarded>/git/lab-tag.git\n"),
}


@pytest.mark.parametrize(("name", "text"), cases(WRONG_PASSWORD, quick=3))
def test_a_wrong_password_is_refused_by_the_server(user, lab, name, text):
    user.write({name: text.replace("<guarded>", lab.with_password("not-the-password"))})
    message = user.refusal(name)
    assert "refused by the server" in message
    assert "not found" not in message
    assert "not-the-password" not in message
