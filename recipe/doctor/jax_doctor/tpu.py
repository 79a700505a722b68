"""Google's TPUs. libtpu asks a cloud metadata address when it loads, which only a TPU host should answer."""

from pathlib import Path

from . import probes

PACKAGE, LIBRARY = "jax-tpu", "libtpu"
PCI = Path("/sys/bus/pci/devices")
GOOGLE = "0x1ae0"  # its disks and network cards have this vendor too, so JAX is asked which are TPUs
ELSEWHERE = {"TPU_SKIP_MDS_QUERY": "1"}


def count(variables: dict[str, str]) -> int:
    """This loads no libtpu."""
    if not any(path.read_text().strip() == GOOGLE for path in PCI.glob("*/vendor")):
        return 0
    return int(probes.ask("tpus", env=variables | ELSEWHERE).get("count", 0))
