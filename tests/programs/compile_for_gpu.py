"""Compile a kernel that needs libdevice for GPUs that are absent: `compile_for_gpu.py NAME...`."""

import re
import sys
from pathlib import Path

import jax
import jax.numpy as jnp
from jax.experimental import topologies

(library,) = Path(sys.prefix).glob("lib/jax-cuda*-pjrt/**/*.so")
descriptions = [text.decode() for text in re.findall(rb"gpu_device_info \{[^\0]*", library.read_bytes())]
for name in sys.argv[1:]:
    description = next(text for text in descriptions if f'device_description_str: "{name}"' in text)
    (device,) = topologies.get_topology_desc(name, "cuda", target_config=description, topology="1x1x1").devices
    mesh = jax.sharding.Mesh([device], "x")
    argument = jax.ShapeDtypeStruct((1024,), jnp.float32, sharding=jax.NamedSharding(mesh, jax.P()))
    compiled = jax.jit(lambda x: jnp.sin(x) * jnp.arctan2(x, 2.0)).lower(argument).compile()
    print("compiled for", name, len(compiled.as_text()))
print(*sorted(set(re.findall(r"/.*/lib(?:cu|nv|nccl)[^/\n]*\.so.*", Path("/proc/self/maps").read_text()))), sep="\n")
