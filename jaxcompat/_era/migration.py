"""The record that `migrate` leaves in a project, because its edits remove the signs of age."""

from __future__ import annotations

import json
import zlib
from collections.abc import Container, Iterable, Iterator
from itertools import chain, filterfalse
from pathlib import Path
from typing import Any, NamedTuple

from jaxcompat._catalog.releases import release
from jaxcompat._era.model import Evidence, Source
from jaxcompat._project import root

FILE_NAME = "jaxcompat-migration.json"
_VERSION = 1
_MOST_MARKS = 4
_ONLY_WORDS = bytes(n if bytes([n]).isalnum() or n == ord("_") else ord(" ") for n in range(256))
_WORDS_IN_A_MARK = 4
_mark = "{:08x}".format


class File(NamedTuple):
    """What is known about one file. With no `written_for`, `migrate` has not looked at it."""

    written_for: str | None = None
    migrated_to: str | None = None
    """None while there is something left to do."""
    added: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    """Checksums of some text that the edits added and removed, which tell if they were undone."""
    libraries: tuple[str, ...] = ()
    """The releases that it was written for, as in `flax==0.5.3`, of those that were declared."""

    def is_migrated(self, file: Path) -> bool:
        if self.migrated_to is None or not (self.added or self.removed):
            return self.migrated_to is not None
        try:
            marks = set(map(_mark, map(zlib.crc32, _runs_in(file.read_bytes()))))
        except OSError:
            return False
        return not marks.isdisjoint(self.added) or marks.isdisjoint(self.removed)


Record = dict[str, File]
"""By path from the record's folder."""


def marks_of_edit(old: bytes, new: bytes) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Marks of what the edit added, and marks of what it removed."""
    before, after = dict.fromkeys(_runs_in(old)), dict.fromkeys(_runs_in(new))
    return _marks_of(after, but_not=before), _marks_of(before, but_not=after)


def _marks_of(runs: Iterable[bytes], but_not: Container[bytes]) -> tuple[str, ...]:
    """The marks are spread over the file, so that no small edit takes them all away."""
    own = list(filterfalse(but_not.__contains__, runs))
    return tuple(_mark(zlib.crc32(run)) for run in own[:: -(-len(own) // _MOST_MARKS) or 1])


def _runs_in(data: bytes) -> Iterator[bytes]:
    """Each word with the few that follow it. Formatters leave words alone."""
    # A notebook's JSON spells each line end as an escape, whose `n` is no word.
    words = data.replace(b"\\n", b" ").translate(_ONLY_WORDS).split()
    # The padding gives an edit at either end of the file a mark to remove.
    words = [b"^", *words, b"$"]
    whole = zip(*(words[start:] for start in range(_WORDS_IN_A_MARK)), strict=False)
    last = words[1 - _WORDS_IN_A_MARK :]
    return map(b" ".join, chain(whole, (last[start:] for start in range(len(last)))))


def read(folder: Path) -> Record | None:
    """Raises ValueError for a record that is damaged, or too new."""
    file = folder / FILE_NAME
    if not file.is_file():
        return None
    try:
        stored = json.loads(file.read_bytes())
        if stored["version"] != _VERSION:
            raise ValueError(f"its version is {stored['version']}; upgrade jaxcompat")
        record = {path: _loaded(each) for path, each in stored["files"].items()}
    except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
        raise ValueError(
            f"cannot read {file}: {error}. Restore it, or name the era with --as-of."
        ) from None
    return record


def home_of(folder: Path) -> Path:
    """The nearest folder that has a record already, or else the top of the project."""
    recorded = (each for each in root.project_folders(folder) if (each / FILE_NAME).exists())
    return next(recorded, None) or root.project_of(folder)


def _loaded(stored: dict[str, Any]) -> File:
    file = File(**stored)
    old, new = (each and str(release(each)) for each in (file.written_for, file.migrated_to))
    pins = (each.split("==") for each in file.libraries)
    libraries = tuple(f"{package}=={release(version)}" for package, version in pins)
    return File(old, new, tuple(file.added), tuple(file.removed), libraries)


def text_of(record: Record) -> str:
    """A line for each file, which merges well."""
    rows = (
        f"    {json.dumps(path)}: {json.dumps({k: v for k, v in each._asdict().items() if v})}"
        for path, each in sorted(record.items())
    )
    files = ",\n".join(rows)
    return f'{{\n  "version": {_VERSION},\n  "files": {{\n{files}\n  }}\n}}\n'


def evidence_for(sources: list[Source], folders: list[Path]) -> Evidence | None:
    """The release of the part that is still to do. Failing that, the target, as a lower bound."""
    for folder in folders:
        if record := read(folder):
            files = (Path(each.file) for each in sources)
            paths = (f.relative_to(folder).as_posix() for f in files if f.is_relative_to(folder))
            if found := _evidence({p: record[p] for p in paths if p in record}, folder):
                return found
    return None


def _evidence(record: Record, folder: Path) -> Evidence | None:
    dated = [each for each in record.values() if each.written_for]
    if not dated:
        return None
    place = str(folder / FILE_NAME)
    to_do = {path: each for path, each in record.items() if not each.is_migrated(folder / path)}
    if not to_do:
        target = str(min(release(str(each.migrated_to)) for each in dated))
        text = f"the code was migrated to JAX {target}"
        return Evidence("migration", text, place, points_to=target, since=target)
    deciding = [each for each in to_do.values() if each.written_for] or dated
    jax = min(release(str(each.written_for)) for each in deciding)
    more = f" and {len(to_do) - 1} more are" if len(to_do) > 1 else " is"
    text = f"{min(to_do)}{more} still to be migrated from JAX {jax}"
    return Evidence("migration", text, place, points_to=str(jax))


def after(migration: Evidence, declared: list[Evidence]) -> list[Evidence]:
    """What was declared for the code as it used to be no longer counts."""
    target = release(str(migration.points_to))
    current = (each for each in declared if not each.is_too_old_for(target))
    return [migration, *(e for e in current if not e.points_to or release(e.points_to) >= target)]
