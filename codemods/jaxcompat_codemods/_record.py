"""Writes down the era, and what is still to do, before `migrate` edits a project."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

from jaxcompat._era import migration
from jaxcompat._era.migration import File, Record
from jaxcompat._era.project import sources_of
from jaxcompat._project import root
from jaxcompat_codemods._files import storage
from jaxcompat_codemods._files.document import FileError
from jaxcompat_codemods._libraries.versions import as_recorded
from jaxcompat_codemods._model import Options
from jaxcompat_codemods._results import FileResult
from jaxcompat_codemods._settings import Configuration


def record_migration(
    named: Iterable[Path],
    results: Iterable[FileResult],
    options: Mapping[Path, Options],
    configuration: Configuration,
    losing_pins: Collection[Path] = (),
) -> list[Path]:
    """Returns the records that changed. Raises ValueError if one cannot be read or written.

    `losing_pins` has the folders and scripts whose requirements are about to change.
    """

    def loses_its_pins(result: FileResult) -> bool:
        return any(map(result.path.is_relative_to, losing_pins))

    home_of = cache(migration.home_of)
    by_home: dict[Path, list[FileResult]] = defaultdict(list)
    for result in results:
        # Code for today's JAX may still be written for an old library.
        is_old = options[result.path].as_of or (loses_its_pins(result) and _is_open(result))
        if is_old and result.path.suffix in (".py", ".ipynb"):
            by_home[home_of(root.folder_of(root.real_path(result.path)))].append(result)
    written = []
    for home, own in by_home.items():
        old = migration.read(home)
        if old is None and not any(each.change or loses_its_pins(each) for each in own):
            continue
        project = _Project(home, old or {}, configuration)
        project.update([each.resolve() for each in named], own, options)
        if project.record != old:
            _write(home / migration.FILE_NAME, migration.text_of(project.record))
            written.append(home / migration.FILE_NAME)
    return written


def _write(file: Path, text: str) -> None:
    try:
        storage.put(file, text.encode())
    except OSError as error:
        raise ValueError(f"cannot write {file}: {error.strerror}") from None


def is_migrated(file: Path) -> bool:
    home = migration.home_of(file.parent)
    with suppress(ValueError):
        found = (migration.read(home) or {}).get(file.relative_to(home).as_posix())
        return bool(found and found.is_migrated(file))
    return False


def users_of_jax(path: Path, configuration: Configuration) -> list[Path]:
    files = (Path(each.file) for each in sources_of(path) if each.uses_jax)
    return [file for file in files if file.is_file() and not configuration.excludes(file, False)]


class _Project:
    def __init__(self, home: Path, record: Record, configuration: Configuration) -> None:
        self._home, self._configuration = home, configuration
        self.record = {path: each for path, each in record.items() if (home / path).exists()}

    def update(
        self, named: list[Path], results: list[FileResult], options: Mapping[Path, Options]
    ) -> None:
        old = [each.path for each in results if options[each.path].as_of]
        eras = {root.real_path(path): _not_begun(options[path]) for path in old}
        users = self._users_of_jax(self._home) if old and not root.is_shared(self._home) else []
        for name in users:
            self.record.setdefault(name, File())
        # What the migrated files import ran on the same JAX, and may lose its only date with them.
        for path in (each for each in named if each.is_relative_to(self._home)):
            era = next((era for file, era in eras.items() if file.is_relative_to(path)), None)
            for name in self._users_of_jax(path) if era else ():
                if era and self.record.get(name, File()).written_for is None:
                    self.record[name] = era
        for result in results:
            name = root.real_path(result.path).relative_to(self._home).as_posix()
            if name in self.record or result.change or result.findings:
                self.record[name] = _after(
                    result, options[result.path], self.record.get(name, File())
                )

    def _users_of_jax(self, path: Path) -> list[str]:
        files = users_of_jax(path, self._configuration)
        return [f.relative_to(self._home).as_posix() for f in files if f.is_relative_to(self._home)]


@cache
def _not_begun(options: Options) -> File:
    return File(str(options.as_of or options.target[-1]), libraries=as_recorded(options))


def _is_open(result: FileResult) -> bool:
    """A doubt that sets the exit status needs the era too, for a later `--run` to settle it."""
    is_in_doubt = any(each.weight == "real" and not each.has_run for each in result.doubts)
    return is_in_doubt or any(not each.fixable for each in result.findings)


def _after(result: FileResult, options: Options, before: File) -> File:
    added, removed = before.added, before.removed
    if result.change:
        with suppress(FileError):  # Writing the file will fail too, and name the cause.
            old = storage.read(result.path)
            new = result.change.applied_to(old)
            added, removed = migration.marks_of_edit(old, new)
    is_left = _is_open(result) or bool(options.select)
    is_done = not is_left and not any(each.is_error for each in result.problems)
    target = str(options.target[-1]) if is_done else None
    return _not_begun(options)._replace(migrated_to=target, added=added, removed=removed)
