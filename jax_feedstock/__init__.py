"""The maintainer's tool: package index -> release table -> wheelhouse -> conda-build -> channel."""
