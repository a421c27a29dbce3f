"""Parameter types that several commands share."""

from __future__ import annotations

import click

from jaxcompat._catalog.releases import Release, known_release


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
