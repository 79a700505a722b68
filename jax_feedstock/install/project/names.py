"""The names of projects' files. This module imports nothing, as `create` needs it before all else."""

# In the order in which a folder's are taken: the more exact first.
NAMES = (
    *("pixi.lock", "conda-lock.yml", "uv.lock", "pylock.toml"),
    *("environment.yml", "environment.yaml", "pixi.toml", "poetry.lock", "pyproject.toml", "requirements.txt"),
    *("setup.py", "setup.cfg", "Pipfile.lock", "Pipfile"),
)
THE_CODE = "the code"  # in messages, it stands for the file of a folder that has none
# Where the environment goes without --prefix: the name that editors give a conda environment, and one to spare.
PREFIX_NAMES = (".conda", ".jax-conda")
# The files that each lock is made from.
MANIFESTS = {
    "pixi.lock": ("pixi.toml", "pyproject.toml"),
    "uv.lock": ("pyproject.toml",),
    "poetry.lock": ("pyproject.toml",),
    "Pipfile.lock": ("Pipfile",),
}
