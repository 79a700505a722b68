"""What a Python traceback says of its cause."""

import re
from dataclasses import dataclass

ERROR = r"(?m)^(?:E +)?((?:[\w.]*(?:Error|Exception|Exit)\b|Fatal Python error).*)"
# How Python and JAX say that a name is missing, and that name as the table of names has it.
MISSING = (
    (r"No module named '([\w.]+)'", r"import \1"),
    (r"cannot import name '(\w+)' from '([\w.]+)'", r"\2.\1"),
    (r"module '([\w.]+)' has no attribute '(\w+)'", r"\1.\2"),
    (r"`np\.(\w+)` was removed", r"numpy.\1"),
    (r"Unrecognized config option: (\w+)", r"config \1"),
    (r"'Config' object has no attribute '(\w+)'", r"jax.config.\1"),
    (r"AttributeError: `?(jax(?:\.\w+)+)`? (?:was|is|has been) ", r"\1"),
)
KEYWORD = r"(\w+)\(\) got an unexpected keyword argument '(\w+)'"
HOMES = ("jax", "jax.numpy", "jax.lax", "jax.random", "jax.nn", "jax.tree_util")  # of a function that is named alone
NEEDS_A_DEVICE = (
    r"(?i)libcuda|libnvidia|CUDA driver|CUDA-capable|CUDA_ERROR|cudaError|no (cuda |nvidia )?gpus?\b|NVIDIA driver|NVML"
    r"|backend:? '?(gpu|cuda)|(requires?|needs?) (an? )?(cuda|gpu|nvidia)|(CUDA|GPU) (is )?not (available|found)"
)
NEEDS_MPI = r"(?i)libmpi|MPI_Init|MPI library|\bPMIx?[_ ]|\borted?\b|mpirun|mpiexec"
NEEDS_A_DISPLAY = (
    r"(?i)\$DISPLAY|(no|to|open) display|DISPLAY (env|is|not)|NoSuchDisplay|X server|libE?GL[\w-]*\.so|GLFW"
    r"|Qt platform plugin"
)


@dataclass(frozen=True)
class Clue:
    error: str  # the line that says it
    names: tuple[str, ...] = ()  # one of which is missing
    files: tuple[str, ...] = ()  # of the installed packages, outermost first, as paths in site-packages
    line: int = 0  # in the last of them


def of(output: str) -> Clue:
    lines = [line.strip() for line in output.splitlines() if line.strip()]
    errors = re.findall(ERROR, output)
    error = re.sub(r" \([^()]*site-packages[^()]*\)", "", (errors or lines or [""])[-1])  # each try has another path
    names: list[str] = []
    for text in reversed(errors):  # a library may wrap the first error in its own
        for pattern, form in MISSING:
            if found := re.search(pattern, text):
                names.append(found.expand(form))
        if found := re.search(KEYWORD, text):
            names += [f"{home}.{found[1]}({found[2]}=)" for home in HOMES]
    frames = re.findall(r'site-packages[/\\]([^"\s:]+\.py)(?:", line |:)(\d+)', output)
    files = tuple(file.replace("\\", "/") for file, _ in frames)
    return Clue(error[:300], tuple(names), files, int(frames[-1][1]) if frames else 0)


def lack_of_the_machine(output: str, has_gpu: bool) -> str:
    """What the machine lacks, if that is why an import fails. Only the messages count, and not the code they quote."""
    said = "\n".join(line for line in output.splitlines() if not line.startswith("  "))
    if any(re.search(pattern, said) for pattern, _ in MISSING):
        return ""
    if not has_gpu and re.search(NEEDS_A_DEVICE, said):
        return "a GPU"
    if re.search(NEEDS_MPI, said):
        return "MPI"
    return "a display" if re.search(NEEDS_A_DISPLAY, said) else ""
