name: build

on:
  pull_request:
  push:
    branches: [main]
  workflow_dispatch:
    inputs:
      release:
        description: The releases to build and publish, such as 0.9.2 or supported (default, the recipe's)
        default: ""

permissions:
  contents: read

env:
  RELEASE: ${{ inputs.release }}

jobs:
  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: .ci/run

  configs:
    runs-on: ubuntu-24.04
    outputs:
      jobs: ${{ steps.list.outputs.jobs }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - id: list
        run: |
          python build-locally.py --list --json --all ${RELEASE:+--release "$RELEASE"} > configs.txt
          echo "jobs=$(tail -n 1 configs.txt)" >> "$GITHUB_OUTPUT"

  build:
    needs: configs
    strategy:
      fail-fast: false
      matrix:
        include: ${{ fromJSON(needs.configs.outputs.jobs) }}
    runs-on: ${{ matrix.runner }}
    env:
      CONFIG: ${{ matrix.config }}
      RELEASE: ${{ matrix.release }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: python build-locally.py "$CONFIG" --release "$RELEASE" --compression publish --test all
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.release }}-${{ matrix.config }}
          path: build_artifacts/
          compression-level: 0

  publish:
    needs: [check, build]
    # CHANNEL_DIR is the channel's folder on a runner of your own: see docs/publishing.md.
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request' && vars.CHANNEL_DIR
    runs-on: [self-hosted, linux]
    env:
      CHANNEL_DIR: ${{ vars.CHANNEL_DIR }}
      CHANNEL_URL: ${{ vars.CHANNEL_URL }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: built
      # The CPU configs go first, so that a machine with no GPU never finds a jax that it cannot install.
      - run: |
          for source in built/*cpu built/*osx* built/*cuda*; do
            if [ -d "$source" ]; then
              python3 -m jax_feedstock publish "$source" "$CHANNEL_DIR" ${CHANNEL_URL:+--url "$CHANNEL_URL"}
            fi
          done
