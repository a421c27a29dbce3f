"""The Python interface."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from jaxcompat._catalog.releases import NEWEST, known_release
from jaxcompat_codemods._files import formats
from jaxcompat_codemods._files.document import FileError
from jaxcompat_codemods._model import Options
from jaxcompat_codemods._settings import rule_names, target_releases


@dataclass(frozen=True)
class Finding:
    """A use of old JAX. `line` and `column` count from 1, in the source that was given."""

    rule: str
    line: int
    column: int
    message: str
    replacement: str
    fixed: bool


@dataclass(frozen=True)
class Migration:
    source: str
    findings: tuple[Finding, ...]
    needs_jaxcompat: bool


def migrate_source(
    source: str,
    *,
    as_of: str | None = None,
    target: str | None = None,
    no_shim: bool = False,
    mirror: bool = False,
    select: Iterable[str] = (),
    ignore: Iterable[str] = (),
) -> Migration:
    """Migrate the text of a Python module. The options are those of `jaxcompat migrate`.

    Raises ValueError for a wrong option, and for source that cannot be migrated.
    """
    options = options_from(as_of, target, no_shim, select, ignore, mirror)
    return migrate_module(source, options, None)


def options_from(
    as_of: str | None,
    target: str | None,
    no_shim: bool,
    select: Iterable[str],
    ignore: Iterable[str],
    mirror: bool,
) -> Options:
    return Options(
        as_of=None if as_of is None else known_release(as_of),
        target=(NEWEST,) if target is None else target_releases(target),
        no_shim=no_shim,
        mirror=mirror,
        select=rule_names(select),
        ignore=rule_names(ignore),
    )


def migrate_module(source: str, options: Options, path: Path | None) -> Migration:
    from jaxcompat_codemods._migration import transform
    from jaxcompat_codemods._processing import placed_findings, rewrite

    mark = "\ufeff" * source.startswith("\ufeff")
    document = formats.parse(source.removeprefix(mark), formats.kind_of(path) if path else "module")
    try:
        done = rewrite(document, transform, options, path)
    except FileError as error:
        where = f"line {error.place.shown.line}: " if error.place else ""
        raise ValueError(where + error.reason) from None
    findings = tuple(
        Finding(found.rule, *place.shown, found.message, found.replacement, found.fixable)
        for found, place in placed_findings(done, in_result=False)
    )
    return Migration(mark + done.after.text, findings, done.outcome.needs_jaxcompat)
