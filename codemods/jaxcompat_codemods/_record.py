"""Writes down the era, and what is still to do, before `migrate` edits a project."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from jaxcompat._era import migration
from jaxcompat._era.migration import File, Record
from jaxcompat._era.project import sources_of
from jaxcompat._project import root
from jaxcompat_codemods._files import storage
from jaxcompat_codemods._files.document import FileError
from jaxcompat_codemods._model import Options
from jaxcompat_codemods._results import FileResult
from jaxcompat_codemods._settings import Configuration


def record_migration(
    named: Iterable[Path],
    results: Iterable[FileResult],
    options: Mapping[Path, Options],
    configuration: Configuration,
) -> list[Path]:
    """Returns the records that changed. Raises ValueError if one cannot be read or written."""
    by_home: dict[Path, list[FileResult]] = defaultdict(list)
    for result in results:
        if options[result.path].as_of and result.path.suffix in (".py", ".ipynb"):
            by_home[_home_of(result.path.resolve().parent)].append(result)
    written = []
    for home, own in by_home.items():
        old = migration.read(home)
        if old is None and not any(each.change for each in own):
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


def _home_of(folder: Path) -> Path:
    """The nearest folder that has a record already, or else the top of the project."""
    folders = root.project_folders(folder)
    recorded = (each for each in folders if (each / migration.FILE_NAME).exists())
    return next(recorded, None) or root.project_of(folder)


class _Project:
    def __init__(self, home: Path, record: Record, configuration: Configuration) -> None:
        self._home, self._configuration = home, configuration
        self.record = {path: each for path, each in record.items() if (home / path).exists()}

    def update(
        self, named: list[Path], results: list[FileResult], options: Mapping[Path, Options]
    ) -> None:
        eras = {each.path.resolve(): str(options[each.path].as_of) for each in results}
        users = [] if root.is_shared(self._home) else self._users_of_jax(self._home)
        for name in users:
            self.record.setdefault(name, File())
        # What the migrated files import ran on the same JAX, and may lose its only date with them.
        for path in (each for each in named if each.is_relative_to(self._home)):
            era = next((era for file, era in eras.items() if file.is_relative_to(path)), None)
            for name in self._users_of_jax(path) if era else ():
                if self.record.get(name, File()).written_for is None:
                    self.record[name] = File(era)
        for result in results:
            name = result.path.resolve().relative_to(self._home).as_posix()
            if name in self.record or result.change or result.findings:
                self.record[name] = _after(
                    result, options[result.path], self.record.get(name, File())
                )

    def _users_of_jax(self, path: Path) -> list[str]:
        files = (Path(each.file) for each in sources_of(path) if each.uses_jax)
        own = (file for file in files if file.is_relative_to(self._home) and file.is_file())
        wanted = (file for file in own if not self._configuration.excludes(file, False))
        return [file.relative_to(self._home).as_posix() for file in wanted]


def _after(result: FileResult, options: Options, before: File) -> File:
    added, removed = before.added, before.removed
    if result.change:
        with suppress(FileError):  # Writing the file will fail too, and name the cause.
            old = storage.read(result.path)
            new = result.change.applied_to(old)
            added, removed = migration.marks_of(new, old), migration.marks_of(old, new)
    is_left = any(not each.fixable for each in result.findings) or bool(options.select)
    is_done = not is_left and not any(each.is_error for each in result.problems)
    return File(str(options.as_of), str(options.target[-1]) if is_done else None, added, removed)
