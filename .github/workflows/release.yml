name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: write
  # The repository's settings must also let Actions create pull requests: see docs/contributing.md.
  pull-requests: write
  # npm's trusted publishing takes this in place of a token.
  id-token: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: pnpm/action-setup@v6
      - uses: actions/setup-node@v7
        with:
          # pnpm publishes through npm, which must be 11.5.1 or later. Node has that from 24.5 on.
          node-version: ^24.5
      - run: pnpm install --frozen-lockfile
      # Opens a pull request for pending changesets, and publishes once it is merged.
      - uses: changesets/action@v1
        with:
          publish: pnpm release:hosted
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
