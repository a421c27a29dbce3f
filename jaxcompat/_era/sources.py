"""Which files make up a piece of code, and what was read from each."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from jaxcompat._era.distributions import installed_in
from jaxcompat._era.model import Evidence, Source
from jaxcompat._project.cache import Cache, stamp_of


def read(file: Path, kept: Cache) -> Source:
    def from_disk() -> Source:
        try:
            return from_text(file.read_bytes(), str(file))
        except OSError:
            return Source(str(file))

    source = Source(*kept.get(str(file), stamp_of([file]), from_disk))
    return source._replace(evidence=[Evidence(*each) for each in source.evidence])


def from_text(data: bytes, name: str) -> Source:
    # Imported late: with a warm cache, nothing is parsed and the catalog is not loaded.
    from jaxcompat._era import names

    return names.read(data, name)


def with_imports(start: Iterable[Source], top: Path, kept: Cache) -> list[Source]:
    """These sources, and all below `top` that they import, directly or not."""
    found = {source.file: source for source in start}
    pending = list(found.values())

    @cache
    def own_names(folder: Path) -> set[str]:
        try:
            names = os.listdir(folder)  # noqa: PTH208
        except OSError:
            return set()
        return set(names).difference(*(each.top_level for each in installed_in(folder, names)))

    @cache
    def search_path(folder: Path) -> list[Path]:
        above = [each for each in folder.parents if each.is_relative_to(top)]
        return [base for each in (folder, *above) for base in (each, each / "src")]

    @cache
    def files_of(module: str, folder: Path) -> list[Path]:
        parts = module.lstrip(".").split(".")
        if level := len(module) - len(module.lstrip(".")):
            bases = [folder, *folder.parents][level - 1 : level]
        else:
            bases = [] if parts[0] == "jax" else search_path(folder)
        return next(filter(None, (list(along(parts, base)) for base in bases)), [])

    def along(parts: list[str], folder: Path) -> Iterator[Path]:
        for part in parts:
            if f"{part}.py" in own_names(folder):
                yield folder / f"{part}.py"
            if part not in own_names(folder):
                return
            folder /= part
            if "__init__.py" in own_names(folder):
                yield folder / "__init__.py"

    while pending:
        source = pending.pop()
        folder = Path(source.file).parent
        for file in (file for module in source.imports for file in files_of(module, folder)):
            if str(file) not in found:
                found[str(file)] = read(file, kept)
                pending.append(found[str(file)])
    return list(found.values())
