"""For `python -m libcst.tool codemod -x jaxcompat_codemods.commands.MigrateCommand`."""

from __future__ import annotations

import argparse
from collections.abc import Iterable
from pathlib import Path

import libcst
from libcst.codemod import CodemodCommand, CodemodContext

from jaxcompat_codemods._api import migrate_module, options_from

__all__ = ["MigrateCommand"]


class MigrateCommand(CodemodCommand):
    """`jaxcompat migrate` as a libcst codemod. What it cannot fix becomes a warning."""

    DESCRIPTION = "Rewrite old JAX code."

    @staticmethod
    def add_args(arg_parser: argparse.ArgumentParser) -> None:
        add = arg_parser.add_argument
        add("--as-of", help="The JAX release that the code was written for.")
        add("--target", help="The release, or the range of releases, that the code must run on.")
        add("--mirror", action="store_true", help="Import jaxcompat to keep every old result.")
        add("--no-shim", action="store_true", help="Never import jaxcompat.")
        add("--select", action="append", default=[], help="Apply only these rules.")
        add("--ignore", action="append", default=[], help="Leave these rules out.")

    def __init__(
        self,
        context: CodemodContext,
        as_of: str | None = None,
        target: str | None = None,
        no_shim: bool = False,
        select: Iterable[str] = (),
        ignore: Iterable[str] = (),
        mirror: bool = False,
    ) -> None:
        super().__init__(context)
        self._options = options_from(as_of, target, no_shim, select, ignore, mirror)

    def transform_module_impl(self, tree: libcst.Module) -> libcst.Module:
        source, filename = tree.code, self.context.filename
        migration = migrate_module(source, self._options, Path(filename) if filename else None)
        for finding in migration.findings:
            if not finding.fixed:
                self.warn(
                    f"{finding.line}:{finding.column}: "
                    f"{finding.rule} {finding.message} {finding.replacement}"
                )
        if migration.source == source:
            return tree
        return libcst.parse_module(migration.source).with_changes(encoding=tree.encoding)
