#!/usr/bin/env bash
set -euo pipefail
mkdir -p "$PREFIX/site-packages/jax_doctor"
cp "$RECIPE_DIR"/doctor/jax_doctor/*.py "$PREFIX/site-packages/jax_doctor/"
