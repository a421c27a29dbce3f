"""Run the user-facing tests in CHECKOUT, a tag of jax-ml/jax, under `jaxcompat run`.

Only tests that pass on the real release count. Exits with 1 if any other fails for a reason that
known_differences.toml does not give.
"""

from __future__ import annotations

import re
import subprocess
import sys
from collections import Counter
from fnmatch import fnmatch
from pathlib import Path

import click

from tools.old_suites import known, suite
from tools.old_suites.results import Results

Tests = dict[str, list[str]]

_WITH_ENTRIES = Path(__file__).with_name("with_entries.py")


def _require_release(python: Path, release: str) -> None:
    ask = [str(python), "-c", "from importlib.metadata import version; print(version('jax'))"]
    found = subprocess.run(ask, capture_output=True, text=True).stdout.strip()
    if found != release:
        raise click.ClickException(f"{python} has JAX {found or 'missing'}, not {release}")


def _run(chosen: Tests, real: Results, ours: Results, quick: bool, keep: bool) -> Tests:
    """Returns the tests that count. The real release is asked about each test at most once."""

    def may_count(file: str, test: str) -> bool:
        return not real.has_run(file, test) or real.outcome(file, test).passed

    def is_due(file: str, test: str) -> bool:
        return may_count(file, test) and not (keep and ours.outcome(file, test).passed)

    def needs_asking(file: str, test: str) -> bool:
        return not real.has_run(file, test) and not (quick and ours.outcome(file, test).passed)

    for results, is_wanted in ((ours, is_due), (real, needs_asking)):
        results.run({f: [test for test in chosen[f] if is_wanted(f, test)] for f in chosen}, real)
    return {
        file: [
            test
            for test in tests
            if (real if real.has_run(file, test) else ours).outcome(file, test).passed
            and not needs_asking(file, test)
        ]
        for file, tests in chosen.items()
    }


def _report(counted: Tests, real: Results, ours: Results, verbose: bool) -> bool:
    differences = known.differences()
    total = Counter[str]()
    rows = []
    for file, tests in counted.items():
        tally = Counter[str]()
        for test in tests:
            outcome, method = ours.outcome(file, test), real.tests[file][test]
            if outcome.passed:
                tally["passed"] += 1
            elif any(each.explains(file, method, outcome.detail) for each in differences):
                tally["known"] += 1
            else:
                tally["unexplained"] += 1
                detail = outcome.detail if verbose else outcome.detail.partition("\n")[0][:200]
                click.echo(f"{outcome.kind.upper()} {file} {test}: {detail}")
        rows.append((file, tally))
        total += tally
    click.echo(f"{'':40}{'counted':>8}{'passed':>8}{'known':>8}{'other':>8}")
    for name, tally in [*rows, ("total", total)]:
        counts = tally.total(), tally["passed"], tally["known"], tally["unexplained"]
        click.echo(f"{name:40}" + "".join(f"{count:8}" for count in counts))
    if not total:
        raise click.ClickException("no test of the sample passes on the real release")
    click.echo(f"Score: {total['passed'] / total.total():.1%} of {total.total()} tests")
    return not total["unexplained"]


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("checkout", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option(
    "--real",
    "python",
    required=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="An interpreter with that release of JAX, and absl-py.",
)
@click.option("--file", "patterns", multiple=True, metavar="GLOB", help="Only these test files.")
@click.option("-k", "keyword", default="", metavar="REGEX", help="Only tests whose names match.")
@click.option("--cases", default=1, type=click.IntRange(1), help="JAX_NUM_GENERATED_CASES.")
@click.option("--share", default=1.0, type=click.FloatRange(0, 1), help="Sample this share.")
@click.option(
    "--per-method",
    type=click.IntRange(1),
    help="Sample methods, and this many cases of each. It finds more faults, but skews the score.",
)
@click.option("--seed", default=0, help="Chooses the sample.")
@click.option("--quick", is_flag=True, help="Ask the real release only about our failures.")
@click.option("--keep-passes", is_flag=True, help="Do not rerun what passed under jaxcompat.")
@click.option(
    "--cache",
    default=Path.home() / ".cache" / "jaxcompat" / "old-suites",
    type=click.Path(file_okay=False, path_type=Path),
    help="Where results are kept.",
)
@click.option("-v", "--verbose", is_flag=True, help="Show tracebacks.")
def main(
    checkout: Path,
    python: Path,
    patterns: tuple[str, ...],
    keyword: str,
    cases: int,
    share: float,
    per_method: int | None,
    seed: int,
    quick: bool,
    keep_passes: bool,
    cache: Path,
    verbose: bool,
) -> None:
    release = suite.release_of(checkout)
    _require_release(python, release)
    folder = cache / "v1" / f"{release}-{cases}"
    real = Results([str(python.absolute())], checkout, cases, folder / "real.jsonl")
    shim = [sys.executable, "-m", "jaxcompat", "run", "--as-of", release, str(_WITH_ENTRIES)]
    ours = Results(shim, checkout, cases, folder / "jaxcompat.jsonl")
    if not keep_passes:
        ours.forget()
    files = [f for f in suite.files_of(checkout) if any(fnmatch(f, p) for p in patterns or ["*"])]
    real.find_tests(file for file in files if file not in real.tests)
    for file in set(files) - real.tests.keys():
        reason = real.problems[file].partition("\n")[0]
        click.echo(f"{file} does not load on the real release: {reason}", err=True)
    chosen = {
        file: [
            test
            for test in suite.sample(file, real.tests[file], share, per_method, seed)
            if re.search(keyword, test)
        ]
        for file in files
        if file in real.tests
    }
    counted = _run(chosen, real, ours, quick, keep_passes)
    raise SystemExit(0 if _report(counted, real, ours, verbose) else 1)


if __name__ == "__main__":
    main()
