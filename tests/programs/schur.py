"""A Schur decomposition in each type, batched, on several threads at once, and left running at exit."""

from concurrent.futures import ThreadPoolExecutor

import jax
import numpy as np

jax.config.update("jax_enable_x64", True)


def check(dtype):
    matrices = np.random.default_rng(0).normal(size=(8, 40, 40)).astype(dtype)
    output = "complex" if np.iscomplexobj(matrices) else "real"
    triangles, vectors = map(np.asarray, jax.jit(jax.vmap(lambda a: jax.scipy.linalg.schur(a, output)))(matrices))
    assert not np.tril(triangles, -2).any()
    np.testing.assert_allclose(vectors @ triangles @ vectors.conj().swapaxes(1, 2), matrices, atol=1e-3)


with ThreadPoolExecutor() as pool:
    list(pool.map(check, [np.float32, np.float64, np.complex64, np.complex128]))
np.testing.assert_allclose(jax.scipy.linalg.sqrtm(np.diag([4.0, 9.0])), np.diag([2, 3]), atol=1e-6)
jax.scipy.linalg.schur(np.random.default_rng(0).normal(size=(50, 100, 100)))
