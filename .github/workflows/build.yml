# docs/publishing.md has the variables and secrets to set. Only the `publish` job sees a secret or a runner of your own.
name: build

on:
  pull_request:
  push:
    branches: [main]
  schedule:
    - cron: "47 6 * * *"  # to record in the channel that upstream was checked
  workflow_dispatch:
    inputs:
      release:
        description: The releases to build and publish, such as 0.9.2 or all (default, supported)
        default: ""
      failed:
        description: Releases to leave out, as an earlier run could not build them
        default: ""

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}

env:
  # With no channel to compare with, it builds the newest release.
  RELEASE: ${{ inputs.release || vars.RELEASES || (vars.CHANNEL_URL && 'supported') || 'latest' }}
  FAILED: ${{ inputs.failed }}
  CHANNEL_URL: ${{ vars.CHANNEL_URL }}
  PYTHONS: ${{ vars.PYTHONS }}
  MAX_CONFIGS: "16"  # two releases, so that their packages and wheels fit the publishing job's disk

jobs:
  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1  # v7.0.1
        with:
          persist-credentials: false
      # The tests of real wheels need more disk than a hosted runner has. The jobs below test those packages.
      - run: >-
          .ci/run -- -m 'not full and not real' tests/core tests/maintain/audit tests/maintain/channel
          tests/maintain/publish tests/maintain/upstream tests/test_layout.py

  # The installed tool, on each system that its users have.
  install:
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, windows-2025, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1  # v7.0.1
        with:
          persist-credentials: false
      - run: |
          python -m venv "$RUNNER_TEMP/tool"
          PATH="$(cd "$RUNNER_TEMP/tool" && pwd)/$([ "$RUNNER_OS" = Windows ] && echo Scripts || echo bin):$PATH"
          python -m pip install .
          python tests/programs/use_the_tool.py "$RUNNER_TEMP"

  plan:
    runs-on: ubuntu-24.04
    outputs:
      jobs: ${{ steps.list.outputs.jobs }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1  # v7.0.1
        with:
          persist-credentials: false
      - id: list
        run: |
          python3 build-locally.py --list --json --all --release "$RELEASE" --max-configs "$MAX_CONFIGS" \
            ${FAILED:+--except "$FAILED"} ${PYTHONS:+--python "$PYTHONS"} ${CHANNEL_URL:+--missing-from "$CHANNEL_URL"} > jobs.txt
          echo "jobs=$(tail -n 1 jobs.txt)" >> "$GITHUB_OUTPUT"

  build:
    needs: plan
    if: needs.plan.outputs.jobs != '[]'
    strategy:
      fail-fast: false
      matrix:
        include: ${{ fromJSON(needs.plan.outputs.jobs) }}
    runs-on: ${{ matrix.runner }}
    env:
      CONFIG: ${{ matrix.config }}
      RELEASE: ${{ matrix.release }}
      PYTHONS: ${{ matrix.pythons }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1  # v7.0.1
        with:
          persist-credentials: false
      # The artifact has its own folder inside, as download-artifact makes none for a single artifact.
      - run: |
          python3 build-locally.py "$CONFIG" --release "$RELEASE" --python "$PYTHONS" --output "built/$RELEASE-$CONFIG" \
            --compression publish --test all --verbose
      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f  # v7.0.0
        with:
          name: ${{ matrix.release }}-${{ matrix.config }}
          path: built/
          compression-level: 0
          retention-days: 7

  publish:
    needs: [check, plan, build]
    # It runs with nothing built too, for the repodata patches. A release that lacks a failed job's variant is held back.
    if: >-
      github.ref == 'refs/heads/main' && github.event_name != 'pull_request' && (vars.CHANNEL || vars.CHANNEL_DIR)
      && !cancelled() && needs.check.result == 'success' && needs.plan.result == 'success'
    runs-on: ${{ vars.CHANNEL && 'ubuntu-24.04' || fromJSON('["self-hosted", "linux"]') }}
    environment: channel
    permissions:
      contents: read
      id-token: write  # for AWS_ROLE_ARN
    env:
      CHANNEL: ${{ vars.CHANNEL || vars.CHANNEL_DIR }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1  # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c  # v8.0.1
        with:
          path: built
          merge-multiple: true
      - env:
          AWS_ACCESS_KEY_ID: ${{ secrets.AWS_ACCESS_KEY_ID }}
          AWS_SECRET_ACCESS_KEY: ${{ secrets.AWS_SECRET_ACCESS_KEY }}
          ROLE: ${{ vars.AWS_ROLE_ARN }}
          AWS_DEFAULT_REGION: ${{ vars.AWS_REGION || 'us-east-1' }}
          AWS_ENDPOINT_URL: ${{ vars.AWS_ENDPOINT_URL }}
          AWS_EC2_METADATA_DISABLED: "true"
        run: |
          if [ -n "$ROLE" ]; then
            export AWS_ROLE_ARN="$ROLE" AWS_WEB_IDENTITY_TOKEN_FILE="$RUNNER_TEMP/oidc-token"
            curl --silent --show-error --fail --header "Authorization: Bearer $ACTIONS_ID_TOKEN_REQUEST_TOKEN" \
              "$ACTIONS_ID_TOKEN_REQUEST_URL&audience=sts.amazonaws.com" |
              python3 -c 'import json, sys; print(json.load(sys.stdin)["value"], end="")' > "$AWS_WEB_IDENTITY_TOKEN_FILE"
          fi
          shopt -s nullglob
          python3 -m jax_feedstock publish built/*/ "$CHANNEL" --check-upstream ${CHANNEL_URL:+--url "$CHANNEL_URL"}

  carry-on:
    needs: [plan, build, publish]
    if: "!cancelled() && needs.plan.outputs.jobs != '[]' && needs.publish.result == 'success' && vars.CHANNEL_URL"
    runs-on: ubuntu-24.04
    permissions:
      actions: write  # to start the next run
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1  # v7.0.1
        with:
          persist-credentials: false
      # What this run tried and the channel still lacks is left out of the next, so the runs always end.
      - env:
          GH_TOKEN: ${{ github.token }}
          TRIED: ${{ needs.plan.outputs.jobs }}
          BUILD: ${{ needs.build.result }}
        run: |
          releases() { python3 -c 'import json, sys; print(*{job["release"] for job in json.load(sys.stdin)}, sep="\n")' | sort; }
          python3 build-locally.py --list --json --all --release "$RELEASE" ${FAILED:+--except "$FAILED"} \
            ${PYTHONS:+--python "$PYTHONS"} --missing-from "$CHANNEL_URL" > jobs.txt
          tail -n 1 jobs.txt | releases > missing.txt
          echo "$TRIED" | releases > tried.txt
          failed=$(comm -12 missing.txt tried.txt | paste -s -d ,)
          if [ -n "$failed" ] && [ "$BUILD" = success ]; then
            echo "error: CHANNEL_URL does not show what was published." && exit 1
          fi
          if [ -n "$(comm -23 missing.txt tried.txt)" ]; then
            gh workflow run build.yml --field release="$RELEASE" --field failed="$FAILED${FAILED:+${failed:+,}}$failed"
          fi

  host:
    needs: publish
    if: "!cancelled() && needs.publish.result == 'success' && vars.CHANNEL_URL"
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1  # v7.0.1
        with:
          persist-credentials: false
      - run: python3 -m jax_feedstock verify "$CHANNEL_URL" --as-user

  # The one check to require of a pull request. That of a dispatched run does not count there, but a status does.
  result:
    needs: [check, install, plan, build]
    if: always()
    runs-on: ubuntu-24.04
    permissions:
      statuses: write
    steps:
      - env:
          GH_TOKEN: ${{ github.token }}
          STATE: ${{ (contains(needs.*.result, 'failure') || contains(needs.*.result, 'cancelled')) && 'failure' || 'success' }}
        run: |
          if [ "$GITHUB_EVENT_NAME" = workflow_dispatch ]; then
            gh api "repos/$GITHUB_REPOSITORY/statuses/$GITHUB_SHA" --field state="$STATE" --field context=result \
              --field target_url="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/actions/runs/$GITHUB_RUN_ID"
          fi
          test "$STATE" = success
