rules:
  unpinned-uses:
    config:
      policies:
        actions/*: ref-pin  # GitHub's own; any other action needs a commit hash
