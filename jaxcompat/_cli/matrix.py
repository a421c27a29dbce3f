"""`jaxcompat matrix`."""

from __future__ import annotations

import click

from jaxcompat._cli import _environments as shared
from jaxcompat._matrix import environments, tox_config
from jaxcompat._matrix.project import Project
from jaxcompat._matrix.requirement import supported_requirement
from jaxcompat._matrix.workspace import Result, Status


@click.command("matrix", context_settings=shared.OPTIONS_FIRST)
@click.option(
    "--jax",
    "wanted",
    metavar="RANGE",
    help="A range ('>=0.5,<0.8') or a list ('0.4.30,0.6.2'). [default: a sample of all]",
)
@click.option("--sample", is_flag=True, help="Only the oldest and the last of each series.")
@shared.with_option
@click.option("--write", is_flag=True, help="Write tox.toml instead of running.")
@shared.command_argument
def command(
    wanted: str | None, sample: bool, also: tuple[str, ...], write: bool, words: tuple[str, ...]
) -> None:
    """Run a command in this project on many releases of JAX.

    Exits with 0 if all pass, 1 if any fails, and 2 if any could not be run.
    """
    try:
        chosen = list(environments.KNOWN_GOOD) if wanted is None else environments.in_range(wanted)
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--jax") from None
    if sample or wanted is None:
        chosen = environments.sampled(chosen)
    project = shared.project_here(words, also)
    if write:
        _write(chosen, project, words)
        return
    workspace = shared.workspace_for(project)
    click.echo(f"Testing on JAX {', '.join(each.jax for each in chosen)}", err=True)
    results = [workspace.run(environment, words) for environment in chosen]
    _print_table(results, project)
    if not all(result.status.is_verdict for result in results):
        raise SystemExit(2)
    raise SystemExit(any(result.status is Status.FAILED for result in results))


def _write(
    chosen: list[environments.Environment], project: Project, words: tuple[str, ...]
) -> None:
    try:
        config = tox_config.render(chosen, project, words)
        with (project.folder / "tox.toml").open("x", encoding="utf-8") as file:
            file.write(config)
    except FileExistsError:
        raise shared.NoVerdict("tox.toml exists, and is left as it is") from None
    except (OSError, ValueError) as error:
        raise shared.NoVerdict(str(error)) from None
    click.echo("Wrote tox.toml. Run it with: tox -c tox.toml")


def _print_table(results: list[Result], project: Project) -> None:
    rows = [("jax", "jaxlib", "Python", "result", "log")]
    for environment, status, log in results:
        versions = (environment.jax, environment.jaxlib, project.python_for(environment))
        rows.append((*versions, status.value, str(log.relative_to(project.folder))))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        click.echo("  ".join(map(str.ljust, row, widths)).rstrip())
    requirement = supported_requirement(results)
    click.echo(f"\nThe results support: {requirement}" if requirement else "\nNo release passed.")
