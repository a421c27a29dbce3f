"""Which files make up a piece of code, and what was read from each."""

from __future__ import annotations

import gc
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from jaxcompat._era.model import Evidence, Source
from jaxcompat._project.cache import Cache, stamp_of
from jaxcompat._project.modules import Modules
from jaxcompat._project.once import remembered
from jaxcompat._project.root import folder_of

_modules_below = remembered(Modules)


def read(file: Path, kept: Cache) -> Source:
    def from_disk() -> Source:
        try:
            return from_text(file.read_bytes(), str(file))
        except OSError:
            return Source(str(file))

    return _loaded(kept.get(str(file), stamp_of([file]), from_disk))


def of_command(code: str, folder: Path, kept: Cache) -> Source:
    """The program of `python -c`. It may hold a secret, so the cache keeps only its digest."""
    from hashlib import blake2b

    data, name = os.fsencode(code), str(folder / "<string>")
    return _loaded(kept.get(name, blake2b(data).hexdigest(), lambda: from_text(data, name)))


def _loaded(stored: Any) -> Source:
    name, imports, uses_jax, evidence, *rest = stored
    return Source(name, imports, uses_jax, [Evidence(*each) for each in evidence], *rest)


def from_text(data: bytes, name: str) -> Source:
    was_collecting = gc.isenabled()
    # A syntax tree has no cycles, and searching it for some takes as long as building it.
    gc.disable()
    try:
        # Imported late: with a warm cache, nothing is parsed and the catalog is not loaded.
        from jaxcompat._era import names

        return names.read(data, name)
    finally:
        if was_collecting:
            gc.enable()


def with_imports(start: Iterable[Source], top: Path, kept: Cache) -> list[Source]:
    """These sources, and all below `top` that they import, directly or not."""
    found = {source.file: source for source in start}
    pending, modules = list(found.values()), _modules_below(top)
    while pending:
        source = pending.pop()
        folder = folder_of(source.file)
        for file in (
            file for module in source.imports for file in modules.files_of(module, folder)
        ):
            if str(file) not in found:
                found[str(file)] = read(file, kept)
                pending.append(found[str(file)])
    return list(found.values())
