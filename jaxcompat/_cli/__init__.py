"""The `jaxcompat` command. Each public file here is a subcommand, and defines `command`."""

from __future__ import annotations

import ast
from pathlib import Path
from pkgutil import iter_modules

import click


class _OnDemandGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        names = (module.name for module in iter_modules(__path__))
        return [name.replace("_", "-") for name in names if not name.startswith("_")]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        """Imports only the command that was asked for."""
        match cmd_name:
            case "bisect":
                from jaxcompat._cli.bisect import command
            case "check":
                from jaxcompat._cli.check import command
            case "era":
                from jaxcompat._cli.era import command
            case "explain":
                from jaxcompat._cli.explain import command
            case "from-numpy":
                from jaxcompat._cli.from_numpy import command
            case "matrix":
                from jaxcompat._cli.matrix import command
            case "migrate":
                from jaxcompat._cli.migrate import command
            case "revive":
                from jaxcompat._cli.revive import command
            case "run":
                from jaxcompat._cli.run import command
            case "upgrade":
                from jaxcompat._cli.upgrade import command
            case "verify":
                from jaxcompat._cli.verify import command
            case _:
                return None
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """Lists the commands by their docstrings, since importing them all takes much longer."""
        names = self.list_commands(ctx)
        outlines = [click.Command(name, help=_docstring_of(name)) for name in names]
        click.Group(commands=outlines).format_commands(ctx, formatter)


def _docstring_of(command: str) -> str | None:
    source = Path(__file__).with_name(f"{command.replace('-', '_')}.py").read_bytes()
    functions = (each for each in ast.parse(source).body if isinstance(each, ast.FunctionDef))
    return next(ast.get_docstring(each) for each in functions if each.name == "command")


@click.group(cls=_OnDemandGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="jaxcompat", prog_name="jaxcompat")
def main() -> None:
    """Run old JAX code on today's JAX, migrate it, and test it on many releases."""
