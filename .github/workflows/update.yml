name: update

on:
  schedule:
    - cron: "17 5 * * *"
  workflow_dispatch:

permissions: {}

jobs:
  # `caps` runs other people's code, so this job may write nothing.
  update:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1  # v7.0.1
        with:
          persist-credentials: false
      - run: |
          python3 -m jax_feedstock update
          python3 -m jax_feedstock caps
          git add recipe .ci_support
          git diff --cached > update.patch
      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f  # v7.0.0
        with:
          name: update
          path: update.patch

  propose:
    needs: update
    if: "!cancelled()"
    runs-on: ubuntu-24.04
    permissions:
      actions: write  # to start the checks, and to keep the schedules on
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1  # v7.0.1
        with:
          persist-credentials: false
      - name: Keep the schedules on, which GitHub ends after 60 days with no activity
        env:
          GH_TOKEN: ${{ github.token }}
        run: for name in update build; do gh api --method PUT "repos/$GITHUB_REPOSITORY/actions/workflows/$name.yml/enable"; done
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c  # v8.0.1
        with:
          name: update
      - name: Open a pull request if anything changed
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          git apply --allow-empty --index --include='recipe/releases/*.yaml' --include='recipe/library_*.yaml' \
            --include='recipe/names/*.txt' --include=recipe/doctor/package.yaml \
            --include=recipe/conda_build_config.yaml --include='.ci_support/*' update.patch
          if git diff --cached --quiet; then exit 0; fi
          version=$(basename "$(git diff --cached --name-only -- recipe/releases | head -n 1)" .yaml)
          branch="update-${version:-caps}"
          # An open one may hold a maintainer's edits.
          if [ -n "$(gh pr list --head "$branch" --json number --jq '.[].number')" ]; then exit 0; fi
          git switch --create "$branch"
          git -c user.name='github-actions[bot]' -c user.email='github-actions[bot]@users.noreply.github.com' \
            commit --message "Update ${version:+to JAX }${version:-the caps}"
          gh auth setup-git
          git push --force origin "$branch"
          gh pr create --fill --head "$branch"
          # Of the events that this token causes, only a dispatch starts a workflow.
          gh workflow run build.yml --ref "$branch"
