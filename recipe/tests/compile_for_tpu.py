"""libtpu compiles a sharded matmul for four chips that are not here. Run it through isolated.sh."""

import jax
import numpy as np
from jax.experimental import topologies
from jax.sharding import Mesh, NamedSharding, PartitionSpec

chips = topologies.get_topology_desc("v5e:2x2", "tpu").devices
mesh = Mesh(np.reshape(chips, (2, 2)), ("x", "y"))
matrix = jax.ShapeDtypeStruct((1024, 1024), np.float32, sharding=NamedSharding(mesh, PartitionSpec("x", "y")))
program = jax.jit(lambda a, b: a @ b).lower(matrix, matrix).compile().as_text()
assert "all-gather" in program or "collective-permute" in program or "all-reduce" in program, program
print(f"jax {jax.__version__} compiles for {len(chips)} of {chips[0].device_kind}")
