"""JAX's LAPACK works when PyTorch makes it MKL's."""

import ctypes
import platform

import pytest
from helpers import clients
from helpers.checkout import PROGRAMS, ROOT, VERSION, run, tool
from helpers.doctor import examine
from helpers.projects import write
from jax_plugins import conda_mkl

pytestmark = pytest.mark.skipif(platform.machine() != "x86_64", reason="MKL is only for x86-64")
SPECS = ("python=3.12", "pytorch", "libblas=*=*mkl")
# The first writes to its seventh argument, as MKL's gees does. The second calls one in the same convention.
GEES = """
#define ABI __attribute__((%s))
ABI long gees(long a, long b, long c, long d, long e, long f, int *sdim, long h) { *sdim = 7; return a + d + f + h; }
long call(typeof(gees) *function, int *sdim) { return function(1, 0, 0, 20, 0, 300, sdim, 4000); }
"""


@pytest.mark.parametrize(("convention", "offset"), [("sysv_abi", conda_mkl.SDIM), ("ms_abi", 0x38)])
def test_only_a_null_pointer_is_replaced(tmp_path, convention, offset):
    source = write(tmp_path, "gees.c", GEES % convention)
    library = ctypes.CDLL(clients.compile_library(source, tmp_path / f"{convention}.so"))
    mended = ctypes.c_void_p(conda_mkl.with_sdim(ctypes.cast(library.gees, ctypes.c_void_p).value, offset))
    sdim = ctypes.c_int()
    assert library.call(mended, None) == 4321
    assert library.call(mended, ctypes.byref(sdim)) == 4321
    assert sdim.value == 7


def assert_works_beside_pytorch(prefix):
    assert any(prefix.glob("conda-meta/liblapack-*_mkl.json"))
    run(prefix / "bin/python", PROGRAMS / "schur.py", clean=True)
    run(prefix / "bin/python", ROOT / "jax_feedstock/maintain/libraries/jobs.py", "torch,jax", clean=True)
    assert examine(prefix, "--self-test") == {}


@pytest.mark.full
def test_schur_computes_after_create(tmp_path, prefix):
    file = write(tmp_path, "environment.yml", f"dependencies: [jax={VERSION}, {', '.join(SPECS)}]\n")
    tool("create", file, "--prefix", prefix, env={"CONDA_OVERRIDE_CUDA": ""})
    assert_works_beside_pytorch(prefix)


@pytest.mark.full
def test_schur_computes_from_the_channel(channel, prefix):
    clients.create(prefix, channel, "jax", *SPECS, "--no-pyc")
    assert_works_beside_pytorch(prefix)
