"""Have conda-build render meta.yaml: `render_outputs.py RECIPE (RESULT CONFIG OVERRIDES)...`.

For each pair of variant files it writes the outputs that are not skipped, as JSON. Nothing is solved or downloaded.
This is a script because conda-build takes a second to import, and 100 MB that a build can use.
"""

import json
import sys
import warnings
from pathlib import Path
from typing import Any

from conda_build.config import Config
from conda_build.metadata import MetaData
from conda_build.variants import get_package_variants, parse_config_file


def outputs(recipe: MetaData, files: list[str]) -> list[dict[str, Any]]:
    config = Config(variant_config_files=files)
    keys = sorted({key for file in files for key in parse_config_file(file, config)})
    variants = {repr([each.get(key) for key in keys]): each for each in get_package_variants(recipe.path, config)}
    found = []
    for _, variant in sorted(variants.items()):
        recipe.config.variant = variant
        recipe.parse_again(allow_no_other_outputs=True, bypass_env_check=True)
        shared = {key: value for key, value in recipe.meta.items() if key not in ("package", "build", "outputs")}
        for output in recipe.meta["outputs"]:
            output["version"] = output.get("version") or recipe.version()
            output["build"] = {"number": recipe.build_number(), **(output.get("build") or {})}
            if not output["build"].pop("skip", False):
                found.append({"output": output, "shared": shared, "variant": {key: variant.get(key) for key in keys}})
    return found


def main(folder: str, *jobs: str) -> None:
    warnings.simplefilter("ignore")  # one for each script_env variable
    recipe = MetaData(folder)
    for result, *files in zip(jobs[::3], jobs[1::3], jobs[2::3], strict=True):
        Path(result).write_text(json.dumps(outputs(recipe, files), default=sorted))


if __name__ == "__main__":
    main(*sys.argv[1:])
