"""`jaxcompat run`."""

from __future__ import annotations

import click

from jaxcompat._cli._parameters import AS_OF
from jaxcompat._runtime import launch, runner
from jaxcompat._runtime.install import checked_packages


class _RunCommand(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """From `-m` or `-c` on, every word is Python's, as it is after a script's name."""
        options, program = runner.split_at_program(args)
        if program and runner.is_program(program[0]):
            args = [*options, "--", *program]
        return super().parse_args(ctx, args)


@click.command("run", cls=_RunCommand, context_settings={"allow_interspersed_args": False})
@click.option(
    "--as-of",
    type=AS_OF,
    help="The code's JAX. By default it is worked out.",
)
@click.option("--only", multiple=True, metavar="PKG", help="Serve only this package. Repeatable.")
@click.option("--report", is_flag=True, help="End with a table of the old APIs that were used.")
@click.argument(
    "program",
    nargs=-1,
    required=True,
    type=click.UNPROCESSED,
    metavar="(SCRIPT | NOTEBOOK | -m MODULE | -c CODE) [ARGS]...",
)
def command(
    as_of: str | None, only: tuple[str, ...], report: bool, program: tuple[str, ...]
) -> None:
    """Run old JAX code, unmodified, on the installed JAX.

    It behaves like `python`, and covers the program's dependencies and child processes.
    """
    try:
        if only:
            checked_packages(only)
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--only") from None
    if not runner.is_program(program[0]):
        program = ("--", *program)
    launch.start(program, as_of, only, report)
