"""Time JAX at work, and print the milliseconds as JSON."""

import json
import time
from collections.abc import Callable
from typing import Any

start = time.perf_counter()
import jax  # noqa: E402
import jax.numpy as jnp  # noqa: E402

results = {"import jax": 1000 * (time.perf_counter() - start)}


def best(repeats: int, function: Callable[..., Any], *arguments: Any) -> float:
    times = []
    for _ in range(repeats):
        begun = time.perf_counter()
        jax.block_until_ready(function(*arguments))
        times.append(1000 * (time.perf_counter() - begun))
    return min(times)


def loss(weights: list[Any], batch: Any) -> Any:
    for layer in weights:
        batch = jnp.tanh(batch @ layer)
    return (batch**2).mean()


def train(weights: list[Any], batch: Any) -> list[Any]:
    return [layer - 0.01 * change for layer, change in zip(weights, jax.grad(loss)(weights, batch), strict=True)]


matrix = jax.random.normal(jax.random.key(0), (1024, 1024))
layers, inputs = [matrix[:512, :512] / 20] * 3, matrix[:256, :512]
images, kernels = matrix.reshape(16, 16, 64, 64), matrix[:48, :96].reshape(32, 16, 3, 3)
results["First compile"] = best(1, jax.jit(train), layers, inputs)
results["Matmul"] = best(20, jax.jit(jnp.matmul), matrix, matrix)
results["Convolution"] = best(20, jax.jit(lambda x, k: jax.lax.conv(x, k, (1, 1), "SAME")), images, kernels)
results["Training step"] = best(20, jax.jit(train), layers, inputs)
print(json.dumps(results))
