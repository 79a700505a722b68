"""What a plan builds. meta.yaml alone lists the outputs, so conda-build is asked for them."""

import json
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from ..model.plan import Config, Plan
from ..model.platform import NOARCH
from ..model.python import Python
from ..model.release import Release, Slot
from ..support import processes, storage, toolenv
from ..support.errors import InputError
from ..support.places import cache
from . import snapshot, variants
from .layout import Feedstock

RENDERER = Path(__file__).with_name("render_outputs.py")
# The variant keys that the tool sets or that name a config. They show in the outputs that they bear on.
AXES = ("jax_version", "accelerator", "python", "free_threaded", "solver_tier", "skip_outputs")
Rendering = dict[str, Any]  # one output in one variant, as render_outputs.py writes it


@dataclass(frozen=True)
class Output:
    """One output of meta.yaml, for one Python if it has them. Configs that share it give equal Outputs."""

    name: str
    subdir: str
    python: Python | None = None
    accelerator: str | None = None  # where the build string tells it, and the name does not

    def __str__(self) -> str:
        return " ".join(filter(None, (self.name, self.accelerator, self.python and f"py{self.python}", self.subdir)))


@dataclass(frozen=True)
class Task:
    output: Output
    config: Config  # the first that has it, and that builds it
    slots: tuple[Slot, ...]  # the wheels that it repackages
    configs: tuple[str, ...] = ()  # the names of all that have it
    siblings: tuple[str, ...] = ()  # the names of all outputs of `config`
    packages: dict[str, Rendering] = field(default_factory=dict, compare=False)  # by file name

    @property
    def python(self) -> Python:
        return Python(self.output.python or self.config.pythons[0])

    @property
    def sections(self) -> list[dict[str, Any]]:
        """What meta.yaml says of each of its packages."""
        return [rendering["output"] for rendering in self.packages.values()]


def record(task: Task, section: dict[str, Any]) -> dict[str, Any]:
    """What the index will say of one of a task's packages, as far as a solver cares."""
    needs = section.get("requirements", {})
    return {
        "name": section["name"],
        "version": str(section["version"]),
        "build": section["build"]["string"],
        "build_number": int(section["build"]["number"]),
        "subdir": task.output.subdir,
        "depends": sorted(needs.get("run") or ()),
        "constrains": sorted(needs.get("run_constrained") or ()),
    } | ({"track_features": " ".join(features)} if (features := section["build"].get("track_features")) else {})


def overrides(release: Release, python: Python, skipped: Iterable[str] = ()) -> str:
    """The variant file that goes after a rendered config. Block lists: conda-build takes a flow list for a selector."""
    values = {
        "jax_version": release.version,
        "python": python.ordinary.spec,
        "skip_outputs": " ".join(skipped) or "none",
    }
    values |= {"free_threaded": "true"} if python.is_free_threaded else {}
    return "".join(f"{key}:\n  - {json.dumps(value)}\n" for key, value in values.items())


def tasks(feedstock: Feedstock, plan: Plan) -> list[Task]:
    """Each output of the plan once."""
    # A script can read any variant key, so those that a maintainer adds count as inputs.
    extra_keys = [key for key in variants.keys(feedstock) if key not in AXES]
    found: dict[Output, Task] = {}
    for (config, python), result in zip(_pairs(plan), render(feedstock, [plan]), strict=True):
        renderings, build = json.loads(result.read_bytes()), feedstock.catalog.accelerators[config.accelerator].build
        by_output: dict[Output, dict[str, Rendering]] = defaultdict(dict)
        for rendering in renderings:
            output, file = _identify(rendering["output"], config.platform, build, python)
            settings = {key: rendering["variant"].get(key) for key in extra_keys}
            if by_output[output].setdefault(file, rendering | {"variant": settings})["output"] != rendering["output"]:
                raise _ambiguous(output)
        siblings = tuple(sorted({output.name for output in by_output}))
        for output, packages in by_output.items():
            new = Task(output, config, _slots(plan.release, packages.values()), (), siblings, packages)
            task = found.get(output, new)
            if task.sections != new.sections:
                raise _ambiguous(output)
            found[output] = replace(task, configs=tuple(dict.fromkeys([*task.configs, config.name])))
    return list(found.values())


def _identify(section: dict[str, Any], platform: str, accelerator: str, python: Python) -> tuple[Output, str]:
    build = section["build"]
    if not (string := build.get("string")):
        raise InputError(f"the output {section['name']} has no build string.", "Give it a `string` in meta.yaml.")
    output = Output(
        section["name"],
        NOARCH if build.get("noarch") else platform,
        python if "python" in build.get("force_use_keys", ()) else None,
        accelerator if accelerator in string.split("_") else None,
    )
    return output, f"{section['name']}-{section['version']}-{string}.conda"


def _ambiguous(output: Output) -> InputError:
    return InputError(
        f"the output {output} differs between variants that its build string does not tell apart.",
        "In meta.yaml, put the variant key in its `string`; for `python`, list it under `force_use_keys` too.",
    )


def _slots(release: Release, renderings: Iterable[Rendering]) -> tuple[Slot, ...]:
    by_file = {wheel.file: slot for slot, wheel in release.wheels.items()}
    pins = (pin for each in renderings for pin in each["output"].get("about", {}).get("identifiers", ()))
    return tuple(dict.fromkeys(by_file[file] for pin in pins if (file := unquote(pin.partition("@")[0])) in by_file))


def _pairs(plan: Plan) -> list[tuple[Config, Python]]:
    return [(config, python) for config in plan.configs for python in config.pythons]


def render(feedstock: Feedstock, plans: Sequence[Plan]) -> list[Path]:
    """One file for each config and Python. They are kept in the cache, under a hash of all that they come from."""
    recipe = snapshot.files(feedstock.recipe)
    results, missing = [], {}
    for plan in plans:
        common = storage.digest(recipe, repr(plan.release), RENDERER.read_bytes(), sys.prefix)
        for config, python in _pairs(plan):
            pair = (feedstock.ci_support / f"{config.name}.yaml").read_bytes(), overrides(plan.release, python).encode()
            results.append(cache() / "rendered" / f"{storage.digest(common, *pair)}.json")
            if not results[-1].exists():
                missing[results[-1]] = pair
    if missing:
        results[0].parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=results[0].parent) as name:
            folder = Path(name)
            for files in (recipe, *(snapshot.table(plan.narrowed(feedstock.catalog)) for plan in plans)):
                snapshot.write(files, folder / "recipe")
            command = [sys.executable, "-I", "-B", str(RENDERER), "recipe"]
            for number, (result, (variant, changes)) in enumerate(missing.items()):
                files = {f"config-{number}.yaml": variant, f"overrides-{number}.yaml": changes}
                snapshot.write(files, folder)
                command += [result.name, *files]
            variables = toolenv.conda_variables() | {"JAX_BUILD_TOOLS": "kept"}
            processes.run(command, cache() / "logs" / "render.log", "Rendering recipe/meta.yaml", variables, folder)
            for result in missing:
                (folder / result.name).replace(result)
    return results
