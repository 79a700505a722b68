"""The plugin finds its CUDA libraries and tools in the environment: `cuda_libraries.py cuda12`. No GPU is needed."""

import contextlib
import importlib
import re
import shutil
import sys
from pathlib import Path

versions = importlib.import_module(f"jax_{sys.argv[1]}_plugin._versions")
asked = {name.removesuffix("_get_version") for name in dir(versions) if name.endswith("_get_version")}
asked -= {"cupti", "cuda_driver"}  # CUPTI 13.2 crashes where there is no driver
assert asked, "the plugin no longer reports the versions of its libraries"
for name in asked:
    # Some calls fail with no driver, but only after they have opened their library.
    with contextlib.suppress(RuntimeError, SystemError):
        getattr(versions, f"{name}_get_version")()

loaded = set(
    re.findall(r"/.*/lib(?:cu(?!da\.)|nv(?!idia)|nccl)[^/\n]*\.so[^/\n]*", Path("/proc/self/maps").read_text())
)
expected = [name.replace("cuda_runtime", "cudart") for name in sorted(asked)]
missing = [name for name in expected if not any(f"/lib{name}.so" in path for path in loaded)]
foreign = [path for path in loaded if not Path(path).is_relative_to(Path(sys.prefix).resolve())]
assert not missing and not foreign, f"not loaded: {missing}; from outside the environment: {foreign}"
for tool in ("ptxas", "nvlink"):
    assert Path(sys.prefix, "bin", tool).samefile(shutil.which(tool)), f"PATH leads to another {tool}"
print("\n".join(sorted(loaded)))
