"""Parameter types that several commands share."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from jaxcompat._catalog.releases import Release, known_release
from jaxcompat._project.files import Unreadable, is_regular


class ReleaseType(click.ParamType):  # type: ignore[type-arg]  # Not generic in older click.
    name = "release"

    def convert(
        self, value: str | Release, param: click.Parameter | None, ctx: click.Context | None
    ) -> Release:
        try:
            return known_release(str(value))
        except ValueError as error:
            self.fail(str(error), param, ctx)


RELEASE = ReleaseType()


class AsOfType(click.ParamType):  # type: ignore[type-arg]
    """Checks the text and keeps it, so that `era_of` can say how it was understood."""

    name = "release|date|installed"

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        from jaxcompat._era import parse_as_of

        try:
            parse_as_of(value)
        except ValueError as error:
            self.fail(str(error), param, ctx)
        return value


AS_OF = AsOfType()


class ExistingPath(click.Path):
    """Says why a path cannot be reached, where click would say that it does not exist."""

    def __init__(self, **options: Any) -> None:
        super().__init__(exists=True, path_type=Path, **options)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        def refuse(problem: Unreadable) -> None:
            self.fail(str(problem), param, ctx)

        is_regular(Path(value), refuse)
        return super().convert(value, param, ctx)
