#!/usr/bin/env bash
# Run one of these scripts with the build tools: `run.sh SCRIPT [ARGUMENT...]`.
set -euo pipefail
PATH="${JAX_BUILD_TOOLS:-$BUILD_PREFIX}/bin:$PATH" python -B "$RECIPE_DIR/scripts/$1" "${@:2}"
