"""Keep `jax.scipy.linalg.schur` from crashing under MKL (jax-ml/jax#35134). JAX calls this at its first use.

When jaxlib asks LAPACK's gees for the size of its workspace, it passes a null pointer for SDIM, the seventh argument.
OpenBLAS leaves that alone, and MKL writes to it. jaxlib takes its LAPACK from SciPy's table, once, so it is shown a
gees that fills in the pointer.

That gees is six instructions for x86-64, the only processor that has MKL. A callback into Python would need the GIL,
and would hang a program that ends while XLA still computes.
"""

import ctypes
import mmap
import struct
import sys
from ctypes import c_int, c_size_t, c_void_p, py_object
from pathlib import Path
from typing import Any

FIRST, MENDED_UPSTREAM = (0, 4, 35), (0, 12, 2)  # of jaxlib
ROUTINES = ("sgees", "dgees", "cgees", "zgees")
SDIM = 0x38 if sys.platform == "win32" else 0x08  # where the seventh argument is on the stack


def _executable_page() -> int:
    """It is never freed, as jaxlib keeps the address."""
    if sys.platform == "win32":
        allocate = ctypes.WINFUNCTYPE(c_void_p, c_void_p, c_size_t, c_int, c_int)(
            ("VirtualAlloc", ctypes.windll.kernel32)
        )
        page = allocate(None, mmap.PAGESIZE, 0x3000, 0x40)  # MEM_COMMIT | MEM_RESERVE, PAGE_EXECUTE_READWRITE
    else:
        allocate = ctypes.CFUNCTYPE(c_void_p, c_void_p, c_size_t, c_int, c_int, c_int, c_size_t)(
            ("mmap", ctypes.CDLL(None))
        )
        access = mmap.PROT_READ | mmap.PROT_WRITE | mmap.PROT_EXEC
        page = allocate(None, mmap.PAGESIZE, access, mmap.MAP_PRIVATE | mmap.MAP_ANON, -1, 0)
    if page in (None, c_void_p(-1).value):
        raise OSError("the system gives no executable memory, so jax.scipy.linalg.schur will crash under MKL")
    return int(page)


def with_sdim(gees: int, offset: int = SDIM) -> int:
    """Take the address of a gees, and return that of one which never passes it a null SDIM."""
    page = _executable_page()
    spare = page + mmap.PAGESIZE - 8
    instructions = (
        b"\x48\x83\x7c\x24%c\x00" % offset,  # cmp qword [rsp + offset], 0
        b"\x75\x0f",  # jne, past the next two
        b"\x48\xb8" + struct.pack("<Q", spare),  # mov rax, spare
        b"\x48\x89\x44\x24%c" % offset,  # mov [rsp + offset], rax
        b"\x48\xb8" + struct.pack("<Q", gees),  # mov rax, gees
        b"\xff\xe0",  # jmp rax
    )
    code = b"".join(instructions)
    ctypes.memmove(page, code, len(code))
    return page


def _python_api(name: str, result: Any, *arguments: Any) -> Any:
    """With types of its own, as those of `ctypes.pythonapi` are shared with every other library."""
    return ctypes.PYFUNCTYPE(result, *arguments)((name, ctypes.pythonapi))


def _mended(capsule: object) -> object:
    name = _python_api("PyCapsule_GetName", c_void_p, py_object)(capsule)
    gees = _python_api("PyCapsule_GetPointer", c_void_p, py_object, c_void_p)(capsule, name)
    return _python_api("PyCapsule_New", py_object, c_void_p, c_void_p, c_void_p)(with_sdim(gees), name, None)


def initialize() -> None:
    if not any(Path(sys.base_prefix).glob("conda-meta/mkl-[0-9]*.json")):
        return
    from jax._src import lib

    if not FIRST <= lib.version < MENDED_UPSTREAM:
        return
    from jaxlib.cpu import _lapack
    from scipy.linalg import cython_lapack

    table = cython_lapack.__pyx_capi__
    originals = {name: table[name] for name in ROUTINES}
    table.update({name: _mended(capsule) for name, capsule in originals.items()})
    try:
        _lapack.initialize()
    finally:
        table.update(originals)
