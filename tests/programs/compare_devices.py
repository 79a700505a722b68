"""Run one operation on the default device, and compare it with the CPU and with NumPy: `compare_devices.py NAME`."""

import sys

import jax
import jax.numpy as jnp
import numpy as np
import scipy.signal
from jax.experimental import sparse

jax.config.update("jax_default_matmul_precision", "highest")
jax.config.update("jax_bcoo_cusparse_lowering", True)
A, B = np.random.default_rng(0).normal(size=(2, 64, 64)).astype(np.float32)
SPARSE = np.where(abs(A) > 1.5, A, 0)
REGULAR = A + 20 * np.eye(64, dtype=np.float32)


def convolve(image, kernel):
    return jax.lax.conv(image[None, None], kernel[None, None], (1, 1), "VALID")[0, 0]


OPERATIONS = {
    "matmul": (lambda: jax.jit(jnp.matmul)(A, B), A @ B),
    "convolution": (lambda: jax.jit(convolve)(A, B[:5, :5]), scipy.signal.correlate2d(A, B[:5, :5], "valid")),
    "fft": (lambda: jax.jit(jnp.fft.fft2)(A), np.fft.fft2(A)),
    "solve": (lambda: jax.jit(jnp.linalg.solve)(REGULAR, B), np.linalg.solve(REGULAR, B)),
    "sparse": (lambda: sparse.BCOO.fromdense(SPARSE) @ jnp.asarray(B), SPARSE @ B),
    "random": (lambda: jax.random.normal(jax.random.key(0), (4096,)), None),
}
operation, reference = OPERATIONS[sys.argv[1]]
result = operation()
with jax.default_device(jax.devices("cpu")[0]):
    np.testing.assert_allclose(result, operation(), rtol=1e-3, atol=1e-3)
if reference is None:
    assert abs(result.mean()) < 0.1 and abs(result.std() - 1) < 0.1
else:
    np.testing.assert_allclose(result, reference, rtol=1e-3, atol=1e-3)
print(result.devices().pop().platform)
