"""`jaxcompat bisect`."""

from __future__ import annotations

import textwrap

import click

from jaxcompat._catalog import describe
from jaxcompat._catalog.releases import NEWEST, RELEASES, Release, named_release
from jaxcompat._cli import _environments as shared
from jaxcompat._matrix import bisection, environments


@click.command("bisect", context_settings=shared.OPTIONS_FIRST)
@click.option(
    "--good",
    type=named_release,
    metavar="RELEASE",
    required=True,
    help="A JAX on which the command passes.",
)
@click.option(
    "--bad", type=named_release, metavar="RELEASE", required=True, help="A JAX on which it fails."
)
@shared.with_option
@shared.command_argument
def command(good: Release, bad: Release, also: tuple[str, ...], words: tuple[str, ...]) -> None:
    """Find the release of JAX that broke a command, and show what changed there.

    Exits with 0 if it found the release, and 2 if it could not.
    """
    if good == bad:
        raise click.UsageError("--good and --bad are the same release")
    ends = _installable(good, "--good"), _installable(bad, "--bad")
    workspace = shared.workspace_for(shared.project_here(words, also))
    try:
        boundary = bisection.bisect(*ends, lambda environment: workspace.run(environment, words))
    except bisection.WrongEndError as error:
        raise shared.NoVerdict(str(error)) from None
    _print_boundary(boundary)
    _print_changes(boundary)
    raise SystemExit(2 if boundary.unknown else 0)


def _installable(wanted: Release, option: str) -> environments.Environment:
    try:
        return shared.environment_of(wanted)
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint=option) from None


def _print_boundary(boundary: bisection.Boundary) -> None:
    good, bad = boundary.good.environment, boundary.bad.environment
    low, high = sorted([good.release, bad.release])
    untested = [str(each) for each in RELEASES if low < each < high]
    if boundary.unknown:
        click.echo(f"No verdict: it passes on JAX {good.jax} and fails on {bad.jax}. In between:")
        for environment, status, log in boundary.unknown:
            click.echo(f"  {environment.jax}: {status.value}; see {log}")
    elif untested:
        click.echo(f"It passes on JAX {good.jax} and fails on {bad.jax}.")
        click.echo(f"The releases in between cannot be installed: {', '.join(untested)}.")
    elif high > NEWEST:
        click.echo(f"It passes on JAX {good.jax} and fails on {bad.jax}.")
        click.echo(f"jaxcompat knows no release after {NEWEST}, so any in between was not tried.")
    elif good.release < bad.release:
        click.echo(f"JAX {bad.jax} is the first release that fails; {good.jax} passes.")
    else:
        click.echo(f"JAX {good.jax} is the first release that passes; {bad.jax} fails.")
    if high <= NEWEST and (good.numpy, good.scipy) != (bad.numpy, bad.scipy):
        click.echo(
            f"The two also differ in NumPy ({good.numpy}, {bad.numpy}) "
            f"and SciPy ({good.scipy}, {bad.scipy})."
        )
    click.echo(f"Log of the failure: {boundary.bad.log}")


def _print_changes(boundary: bisection.Boundary) -> None:
    changes = bisection.changes_at(boundary)
    named = bisection.named_in(boundary.bad.log.read_text("utf-8", "replace"), changes)
    silent = [entry for entry in changes if entry.changes_results and entry not in named]
    for heading, entries in (("Named in the failure", named), ("Changed results", silent)):
        if entries:
            click.echo(f"\n{heading}:")
        texts = (f"  {describe.what_changed(e)} {describe.replacement(e)}" for e in entries)
        for text in dict.fromkeys(texts):
            click.echo(text.rstrip())
    others = sorted({entry.path for entry in changes if entry not in named + silent})
    if others:
        click.echo("\nOther changes there (see `jaxcompat explain NAME`):")
        click.echo(textwrap.indent(textwrap.fill(", ".join(others), 98), "  "))
    if not changes:
        click.echo("\nThe catalog has no change there.")
