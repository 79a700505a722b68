#!/usr/bin/env bash
set -euo pipefail
"$BUILD_PREFIX/bin/python" -B "$RECIPE_DIR/scripts/repack.py"
