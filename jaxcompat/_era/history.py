"""A repository's answers, kept until its next commit. Only a new question starts git."""

from __future__ import annotations

import zlib
from datetime import date
from importlib import import_module
from pathlib import Path
from typing import Any

from jaxcompat._era.model import Evidence
from jaxcompat._project.cache import Cache, stamp_of


class History:
    def __init__(self, top: Path, files: list[str], kept: Cache) -> None:
        self._top, self._kept = top, kept
        self._files = sorted(file for file in files if Path(file).is_relative_to(top))
        self._exists = (top / ".git").exists()

    def last_edit(self, before: date | None) -> Evidence | None:
        if not self._exists or not self._files:
            return None
        try:
            found = self._ask("last_edit", self._files, before)
        except OSError as error:
            return Evidence("commit", f"git could not date the code: {error}", is_weak=True)
        return found and Evidence(*found)

    def lacks(self, file: str) -> bool:
        return self._exists and not self._ask("is_committed", Path(file))

    def _ask(self, function: str, *arguments: object) -> Any:
        folder = self._top / ".git"
        if folder.is_file():
            folder = (
                self._top / folder.read_text("utf-8", "replace").removeprefix("gitdir:").strip()
            )
        return self._kept.get(
            f"{function} {zlib.crc32(ascii(arguments).encode())}",
            stamp_of(folder / name for name in ("HEAD", "logs/HEAD", "index", "shallow")),
            lambda: getattr(import_module("jaxcompat._era.git"), function)(self._top, *arguments),
        )
