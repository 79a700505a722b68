"""Wine 10, from Debian 13 in a folder of the cache. Debian 12's Wine 8 crashes on JAX."""

import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from jax_feedstock.core import storage
from jax_feedstock.core.places import cache

from .checkout import run
from .cluster import from_debian

COMPILER = "gcc-mingw-w64-x86-64-win32"
ROOT = cache() / "test-debian-13"
# The mounts end with the namespace, and so does Wine's server.
ENTER = (
    'mount --bind "$1" "$0/mnt" && mount --rbind /dev "$0/dev" && mount -t proc proc "$0/proc" && shift && exec "$@"'
)
NETWORK = ("etc/hosts", "etc/resolv.conf", "etc/ssl/certs/ca-certificates.crt")  # Wine reads them too
SETTINGS = {
    "WINEPREFIX": "/mnt/wine",
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml=",  # Wine's own ucrtbase lacks crealf
    "PATH": "/usr/sbin:/usr/bin:/sbin:/bin",
    "HOME": "/mnt",
    "XDG_RUNTIME_DIR": "/mnt",
    "LANG": "C.UTF-8",
    "SSL_CERT_FILE": r"Z:\etc\ssl\certs\ca-certificates.crt",
}


def _install():
    from_debian("debootstrap", "debootstrap")
    with storage.locked(ROOT.with_suffix(".lock"), "Wine"):  # another worker may be installing it
        if (ROOT / ".complete").exists():
            return
        shutil.rmtree(ROOT, ignore_errors=True)
        run("unshare", "--mount", "debootstrap", "--variant=minbase", "trixie", ROOT)
        apt = ["apt-get", "install", "--yes", "--no-install-recommends", "wine", "wine64", COMPILER]
        run("chroot", ROOT, *apt, env={"DEBIAN_FRONTEND": "noninteractive", "PATH": SETTINGS["PATH"]})
        (ROOT / ".complete").touch()


@dataclass(frozen=True)
class Windows:
    folder: Path  # it is Z:\mnt there, and where commands start
    has_network: bool = False

    @classmethod
    def start(cls, folder, has_network=False):
        _install()
        windows = cls(folder, has_network)
        for name in NETWORK if has_network else ():
            (ROOT / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(f"/{name}", ROOT / name)
        windows.run("wineboot", "--init")
        return windows

    def install_library(self, source, name):
        """Compile it into System32."""
        shutil.copy(source, ROOT / "tmp/library.c")
        run("chroot", ROOT, "/usr/bin/x86_64-w64-mingw32-gcc", "-shared", "-o", f"/tmp/{name}", "/tmp/library.c")
        shutil.move(ROOT / "tmp" / name, self.folder / "wine/drive_c/windows/system32" / name)

    def run(self, *command, env=None, check=True):
        """Output goes to pipes, and input comes from one: Python cannot use Wine's other handles."""
        inside = ["chroot", ROOT, "sh", "-c", 'cd /mnt; wine "$@"; status=$?; wineserver -w; exit $status', "sh"]
        namespaces = ["unshare", "--mount", *([] if self.has_network else ["--net"]), "--pid", "--fork", "--kill-child"]
        words = list(map(str, [*namespaces, "sh", "-c", ENTER, ROOT, self.folder, *inside, *command]))
        options = {"input": "", "capture_output": True, "errors": "replace", "timeout": 1800}
        done = subprocess.run(words, env=SETTINGS | (env or {}), **options)
        assert not check or done.returncode == 0, f"{command}\n{done.stdout[-4000:]}\n{done.stderr[-4000:]}"
        return done
