# Bounds to mend on packages that are already published. `publish` applies them; docs/publishing.md has an example.
format: 1
patches: []
