#!/usr/bin/env python3
"""Build the channel: the same as `python -m jax_feedstock build`."""

import sys

from jax_feedstock.cli import main

if __name__ == "__main__":
    sys.exit(main(["build", *sys.argv[1:]]))
