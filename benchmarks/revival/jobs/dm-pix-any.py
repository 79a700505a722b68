"""Blur and flip an image, and measure the change."""

import dm_pix as pix
import jax

image = jax.random.uniform(jax.random.PRNGKey(0), (32, 32, 3))
blurred = jax.jit(lambda image: pix.gaussian_blur(image, 1.5, 5))(image)
ssim = jax.jit(pix.ssim)
assert ssim(image, pix.flip_left_right(pix.flip_left_right(image))) > 0.99
assert 0 < ssim(image, blurred) < 0.9
