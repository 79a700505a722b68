name: update

on:
  schedule:
    - cron: "17 5 * * *"
  workflow_dispatch:

permissions:
  actions: write
  contents: write
  pull-requests: write

jobs:
  update:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: python -m jax_feedstock update
      - name: Open a pull request if anything changed
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          git add recipe .ci_support
          if git diff --cached --quiet; then exit 0; fi
          version=$(basename "$(git diff --cached --name-only -- recipe/releases | head -n 1)" .yaml)
          branch="update-$version"
          git switch --create "$branch"
          git -c user.name='github-actions[bot]' -c user.email='github-actions[bot]@users.noreply.github.com' \
            commit --message "Update to JAX $version"
          git push --force origin "$branch"
          if [ -z "$(gh pr list --head "$branch" --json number --jq '.[].number')" ]; then
            gh pr create --fill --head "$branch"
          fi
          # A pull request that a workflow opens starts no other workflow.
          gh workflow run build.yml --ref "$branch"
