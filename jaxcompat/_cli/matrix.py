"""`jaxcompat matrix`."""

from __future__ import annotations

import os

import click

from jaxcompat._cli import _environments as shared
from jaxcompat._matrix import environments, output, side_by_side, tox_config
from jaxcompat._matrix.project import Project
from jaxcompat._matrix.workspace import Status


@click.command("matrix", context_settings=shared.OPTIONS_FIRST)
@click.option(
    "--jax",
    "wanted",
    metavar="RANGE",
    help="A range ('>=0.5,<0.8') or a list ('0.4.30,0.6.2'). "
    "[default: a sample of those that the project allows]",
)
@click.option("--sample", is_flag=True, help="Only the oldest and the last of each series.")
@shared.with_option
@click.option(
    "--jobs",
    "-j",
    type=click.IntRange(min=1),
    default=min(4, os.cpu_count() or 1),
    help="How many releases to run at once. [default: one for each core, up to 4]",
)
@click.option("--format", "form", type=click.Choice(["text", "json"]), default="text")
@click.option("--write", is_flag=True, help="Write tox.toml instead of running.")
@click.option("--github", is_flag=True, help="Print a GitHub Actions matrix instead of running.")
@click.argument("words", nargs=-1, metavar="[-- COMMAND...]")
def command(
    wanted: str | None,
    sample: bool,
    also: tuple[str, ...],
    jobs: int,
    form: str,
    write: bool,
    github: bool,
    words: tuple[str, ...],
) -> None:
    """Run a command, by default pytest, in this project on many releases of JAX.

    Exits with 0 if all pass, 1 if any fails, and 2 if any could not be run.
    """
    if write and github:
        raise click.UsageError("--write and --github cannot be combined")
    words = words or ("python", "-m", "pytest")
    project = shared.project_here(words, also)
    chosen = _choose(wanted, project)
    if sample or wanted is None:
        chosen = environments.sampled(chosen)
    if write:
        _write(chosen, project, words)
        return
    if github:
        click.echo(output.for_github(chosen, project))
        return
    workspace = shared.workspace_for(project)
    click.echo(f"Testing on JAX {', '.join(each.jax for each in chosen)}", err=True)
    results = side_by_side.run_all(workspace, chosen, words, jobs)
    click.echo((output.as_json if form == "json" else output.as_text)(results, project))
    if not all(result.status.is_verdict for result in results):
        raise SystemExit(2)
    raise SystemExit(any(result.status is Status.FAILED for result in results))


def _choose(wanted: str | None, project: Project) -> list[environments.Environment]:
    if wanted is not None:
        try:
            return environments.in_range(wanted)
        except ValueError as error:
            raise click.BadParameter(str(error), param_hint="--jax") from None
    if allowed := list(filter(project.allows, environments.KNOWN_GOOD)):
        return allowed
    raise shared.NoVerdict(
        f"the project asks for jax{project.jax} on Python{project.pythons}, "
        "and no known environment has both"
    )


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
