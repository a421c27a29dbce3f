"""`jaxcompat run`."""

from __future__ import annotations

import click

from jaxcompat._catalog.releases import Release
from jaxcompat._cli._parameters import RELEASE
from jaxcompat._runtime import runner
from jaxcompat._runtime.install import checked_packages


class _RunCommand(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """From `-m` or `-c` on, every word is Python's, as it is after a script's name."""
        options, program = runner.split_at_program(args)
        if program and runner.is_program(program[0]):
            args = [*options, "--", *program]
        return super().parse_args(ctx, args)


@click.command("run", cls=_RunCommand, context_settings={"allow_interspersed_args": False})
@click.option("--as-of", type=RELEASE, help="Give the results of the JAX the code was written for.")
@click.option("--only", multiple=True, metavar="PKG", help="Serve only this package. Repeatable.")
@click.option("--report", is_flag=True, help="End with a table of the old APIs that were used.")
@click.argument(
    "program",
    nargs=-1,
    required=True,
    type=click.UNPROCESSED,
    metavar="(SCRIPT | -m MODULE | -c CODE) [ARGS]...",
)
def command(
    as_of: Release | None, only: tuple[str, ...], report: bool, program: tuple[str, ...]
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
    runner.become_python(program, str(as_of) if as_of else None, only, report)
