"""What every stage uses, and that knows nothing of JAX. All but yamlfile run on a bare Python."""
