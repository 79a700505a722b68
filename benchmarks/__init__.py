"""This channel, measured beside conda-forge and pip in one run: `python -m benchmarks --help`."""
