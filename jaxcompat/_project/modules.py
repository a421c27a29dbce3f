"""Which of the project's files an import runs."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import chain, islice
from pathlib import Path

from jaxcompat._project.files import installed_names, names_in


class Modules:
    """Scripts are run from many folders, so each one up to `top` may be on the module path."""

    def __init__(self, top: Path) -> None:
        self._top = top
        self._own_names = cache(_own_names)
        self._names_on_path = cache(self._list_search_path)
        # A new path is slow to hash and to spell, so each one is made once.
        self._child = cache(Path.joinpath)
        self.files_of = cache(self._files_of)

    def _files_of(self, module: str, folder: Path) -> list[Path]:
        """The files that an import runs, if it is written in a file of this folder."""
        parts = module.lstrip(".").split(".")
        if level := len(module) - len(module.lstrip(".")):
            bases = list(islice(chain([folder], folder.parents), level - 1, level))
        else:
            bases = self._holders(parts[0], folder)
        return next(filter(None, (list(self._along(parts, base)) for base in bases)), [])

    def _holders(self, name: str, folder: Path) -> list[Path]:
        bases = [] if name == "jax" else self._names_on_path(folder)
        return [base for base, names in bases if name in names or f"{name}.py" in names]

    def _list_search_path(self, folder: Path) -> list[tuple[Path, set[str]]]:
        return [(base, self._own_names(base)) for base in _search_path(folder, self._top)]

    def _along(self, parts: list[str], folder: Path) -> Iterator[Path]:
        for part in parts:
            if f"{part}.py" in self._own_names(folder):
                yield self._child(folder, f"{part}.py")
            if part not in self._own_names(folder):
                return
            folder = self._child(folder, part)
            if "__init__.py" in self._own_names(folder):
                yield self._child(folder, "__init__.py")


def _own_names(folder: Path) -> set[str]:
    names = names_in(folder)
    return set(names) - installed_names(folder, names)


@cache
def _search_path(folder: Path, top: Path) -> list[Path]:
    is_below = folder != top and folder.is_relative_to(top)
    return [folder, folder / "src", *(_search_path(folder.parent, top) if is_below else ())]
