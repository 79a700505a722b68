"""Which build suits the machine, and the command that installs it."""

from . import facts
from .fault import dotted
from .findings import Findings

# The first cuDNN without Volta, and the oldest compute capability that it serves.
CUDNN_WITHOUT_VOLTA, TURING = (9, 11), (7, 5)


def switch(findings: Findings, variant: str) -> str:
    """The command that installs another variant of the same release."""
    installation = findings.installation
    specs = [f"jaxlib={installation.version('jaxlib')}={variant}*"]
    if variant != "cpu" and findings.gpus and findings.oldest_gpu < TURING:
        specs.append(f"libcudnn<{dotted(CUDNN_WITHOUT_VOLTA)}")
    other = "gpu" if variant == "cpu" else "cpu"
    forcing = [name for name in (f"jax-{other}", f"jaxlib-{other}") if name in installation.records]
    return " && ".join([*([installation.remove(*forcing)] if forcing else []), installation.install(*specs)])


def oldest_build() -> facts.Build:
    return next(iter(facts.builds().values()))


def fitting_variant(findings: Findings) -> str:
    usable = [
        build
        for build in facts.builds().values()
        if findings.driver_cuda >= (build.cuda,)
        and (findings.oldest_gpu >= build.oldest_gpu if findings.gpus else build == oldest_build())
        and findings.installation.numbers("jaxlib") >= build.first_jaxlib
    ]
    present = findings.installation.numbers("cuda-version")[:1]  # what other packages here already use
    in_use = [build for build in usable if present == (build.cuda,)]
    preferred = [build for build in usable if findings.driver_cuda >= build.default_from]
    return (in_use or preferred or usable)[-1].name if usable else "cpu"
