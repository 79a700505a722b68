"""Say why JAX does not use the GPU, and which command mends it. Needs only the standard library."""
