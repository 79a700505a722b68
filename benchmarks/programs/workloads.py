"""Time JAX at work. For each line of input, a workload's name, this runs it once and prints the milliseconds."""

import importlib
import sys
import time
from collections.abc import Callable
from functools import cache, partial
from typing import Any


@cache
def workloads() -> dict[str, Callable[[], Any]]:
    import jax
    import jax.numpy as jnp

    def loss(weights: list[Any], batch: Any) -> Any:
        for layer in weights:
            batch = jnp.tanh(batch @ layer)
        return (batch**2).mean()

    def train(weights: list[Any], batch: Any) -> list[Any]:
        return [layer - 0.01 * change for layer, change in zip(weights, jax.grad(loss)(weights, batch), strict=True)]

    def convolve(images: Any, kernels: Any) -> Any:
        return jax.lax.conv(images, kernels, (1, 1), "SAME")

    def ready(function: Callable[..., Any], *arguments: Any) -> Callable[[], Any]:
        compiled = partial(jax.jit(function), *jax.block_until_ready(arguments))
        return lambda: jax.block_until_ready(compiled())

    matrix = jax.random.normal(jax.random.key(0), (1024, 1024))
    step = ready(train, [matrix[:512, :512] / 20] * 3, matrix[:256, :512])
    return {
        "First compile": step,
        "Matmul": ready(jnp.matmul, matrix, matrix),
        "Convolution": ready(convolve, matrix.reshape(16, 16, 64, 64), matrix[:48, :96].reshape(32, 16, 3, 3)),
        "Training step": step,
    }


def main() -> None:
    for name in map(str.strip, sys.stdin):
        action = partial(importlib.import_module, "jax") if name == "import jax" else workloads()[name]
        start = time.perf_counter()
        action()
        print(1000 * (time.perf_counter() - start), flush=True)


if __name__ == "__main__":
    main()
