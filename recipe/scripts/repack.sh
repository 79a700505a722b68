#!/usr/bin/env bash
set -euo pipefail
PATH="${JAX_BUILD_TOOLS:-$BUILD_PREFIX}/bin:$PATH" python -B "$RECIPE_DIR/scripts/repack.py"
