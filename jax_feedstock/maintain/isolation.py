"""Run code that is not ours with no network, where the system allows that."""

import shutil
import subprocess
from functools import cache

ISOLATED = ("unshare", "--map-root-user", "--net")
# Cloud clients that a library imports would otherwise ask a metadata address for credentials.
NO_CLOUD = {
    "AWS_EC2_METADATA_DISABLED": "true",
    "NO_GCE_CHECK": "true",
    "GCE_METADATA_HOST": "localhost:1",
    "TPU_SKIP_MDS_QUERY": "1",
}


@cache
def without_network() -> tuple[str, ...]:
    """The start of a command."""
    is_allowed = shutil.which(ISOLATED[0]) and not subprocess.run([*ISOLATED, "true"], capture_output=True).returncode
    return ISOLATED if is_allowed else ()
