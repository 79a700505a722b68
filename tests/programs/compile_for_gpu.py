"""Compile a kernel that needs libdevice for GPUs that are absent: `compile_for_gpu.py [--checks] NAME...`.

`--checks` adds the self-test's, but for the sparse one: cuSPARSE needs a device to size its buffers.
"""

import re
import sys
from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np
from jax.experimental import topologies
from jax_doctor import checks

CAPABILITIES = {"Tesla V100-SXM2-16GB": 7, "NVIDIA H100 80GB HBM3": 9, "NVIDIA B200": 10}
# The least that XLA must know of a GPU. The sizes are an H100's, and bear only on speed.
DESCRIPTION = """
gpu_device_info {{
  cuda_compute_capability {{ major: {major} }}
  threads_per_block_limit: 1024 threads_per_warp: 32 threads_per_core_limit: 2048
  thread_dim_limit_x: 1024 thread_dim_limit_y: 1024 thread_dim_limit_z: 64
  block_dim_limit_x: 2147483647 block_dim_limit_y: 65535 block_dim_limit_z: 65535
  shared_memory_per_block: 49152 shared_memory_per_block_optin: 232448 shared_memory_per_core: 233472
  registers_per_core_limit: 65536 registers_per_block_limit: 65536
  core_count: 132 fpus_per_core: 128 clock_rate_ghz: 1.98
  device_memory_size: 80000000000 memory_bandwidth: 3000000000000 l2_cache_size: 52428800
}}
platform_name: "CUDA" device_description_str: "{name}"
"""
operations = {"libdevice": checks.Operation(lambda x: jnp.sin(x) * jnp.arctan2(x, 2.0), (np.ones(1024, "f"),), None)}
if "--checks" in sys.argv:
    operations |= {name: make() for name, make in checks.OPERATIONS.items() if name != "sparse"}
    operations["pallas"] = checks.pallas(checks.MOSAIC_GPU)
    operations["triton"] = checks.pallas(checks.TRITON)
for name in (name for name in sys.argv[1:] if name != "--checks"):
    description = DESCRIPTION.format(name=name, major=CAPABILITIES[name])
    (device,) = topologies.get_topology_desc(name, "cuda", target_config=description, topology="1x1x1").devices
    mesh = jax.sharding.Mesh([device], "x")
    sharding = jax.NamedSharding(mesh, jax.P())
    for check, operation in operations.items():
        arguments = [jax.ShapeDtypeStruct(each.shape, each.dtype, sharding=sharding) for each in operation.arguments]
        with jax.sharding.use_abstract_mesh(mesh.abstract_mesh):
            text = jax.jit(operation.function).lower(*arguments).compile().as_text()
        print(f"compiled for {name}: {check}", *sorted(set(re.findall(r'custom_call_target="([^"]+)"', text))))
print(*sorted(set(re.findall(r"/.*/lib(?:cu|nv|nccl)[^/\n]*\.so.*", Path("/proc/self/maps").read_text()))), sep="\n")
