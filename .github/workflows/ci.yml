name: CI

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 4 * * *"

permissions:
  contents: read

jobs:
  test:
    name: ${{ matrix.job }} on Node ${{ matrix.node }}
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        job: [unit, browser, install]
        node: [20, 22, 24]
    env:
      CHROMIUM_PATH: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
          check-latest: true
      - name: Draw a fresh seed for the properties
        if: github.event_name == 'schedule'
        run: echo "PROPERTY_SEED=$((RANDOM * 32768 + RANDOM))" | tee -a "$GITHUB_ENV" "$GITHUB_STEP_SUMMARY"
      - name: Install the programs that the checks run
        if: matrix.job == 'browser'
        run: sudo apt-get update -qq && sudo apt-get install -y -qq --no-install-recommends parallel sgt-puzzles
      - run: node scripts/run.mjs check:${{ matrix.job }}
      - if: matrix.job == 'browser'
        run: npm run test:outside
