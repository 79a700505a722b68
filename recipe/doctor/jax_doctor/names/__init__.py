"""Which of JAX's names each release has, and which of them some code uses."""
