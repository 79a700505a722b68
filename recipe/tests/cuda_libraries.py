"""The plugin finds its CUDA libraries, all in the environment: `cuda_libraries.py cuda12`. No GPU is needed."""

import contextlib
import importlib
import re
import sys
from pathlib import Path

EXPECTED = ("cudart", "cublas", "cudnn", "cufft", "cusolver", "cusparse")

versions = importlib.import_module(f"jax_{sys.argv[1]}_plugin._versions")
for name in dir(versions):
    if name.endswith("_get_version") and name != "cupti_get_version":  # CUPTI 13.2 crashes where there is no driver
        # Some calls fail with no driver, but only after they have opened their library.
        with contextlib.suppress(RuntimeError, SystemError):
            getattr(versions, name)()

loaded = set(
    re.findall(r"/.*/lib(?:cu(?!da\.)|nv(?!idia)|nccl)[^/\n]*\.so[^/\n]*", Path("/proc/self/maps").read_text())
)
missing = [name for name in EXPECTED if not any(f"/lib{name}.so" in path for path in loaded)]
foreign = [path for path in loaded if not Path(path).is_relative_to(Path(sys.prefix).resolve())]
assert not missing and not foreign, f"not loaded: {missing}; from outside the environment: {foreign}"
print("\n".join(sorted(loaded)))
