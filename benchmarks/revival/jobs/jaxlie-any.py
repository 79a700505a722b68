"""Go from a twist to a rigid transform and back."""

import jax
import jax.numpy as jnp
from jaxlie import SE3


@jax.jit
def there_and_back(twist):
    pose = SE3.exp(twist)
    return (pose @ pose @ pose.inverse()).log()


twist = jnp.array([1.0, 2.0, 3.0, 0.1, 0.2, 0.3])
assert jnp.allclose(there_and_back(twist), twist, atol=1e-3)
