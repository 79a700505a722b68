"""Whether a JAX library of any year since 2021 does its work, after `create` and after uv."""
