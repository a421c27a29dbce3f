# Meets each JAX before users do: on the day that it comes out, or as a pre-release.
name: upstream

on:
  schedule:
    - cron: "17 4 * * 1,4"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  upstream:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        environment: [py315-newest, py315-prerelease]
    env:
      ENVIRONMENT: ${{ matrix.environment }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.15"
      - run: pip install tox tox-uv
      - name: Run the tests
        run: tox run -e "$ENVIRONMENT"
      - name: List what the catalog does not know yet
        if: ${{ !cancelled() }}
        run: .tox/"$ENVIRONMENT"/bin/python -m tools.census ahead
