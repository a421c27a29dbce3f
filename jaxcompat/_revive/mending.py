"""Makes the edits that `quirks.MENDS` and `quirks.RESTORED` list."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from datetime import date
from pathlib import Path

from jaxcompat._revive.quirks import MENDS, RESTORED

_CALL = """
from jaxcompat._revive.restored.{} import {} as _restore
_restore(__import__("sys").modules[__name__])
"""


def mend(site_packages: Path, names: Iterable[str]) -> None:
    for each in (each for name in names for each in MENDS.get(name, ())):
        for file in site_packages.glob(each.files):
            if each.old.encode() in (code := file.read_bytes()):
                _rewrite(file, code.replace(each.old.encode(), each.new.encode()))


def restore_names(site_packages: Path, released: Mapping[str, date | None], day: date) -> None:
    """A library lacks a name only if its release is later than the project's `day`."""
    for name, when in released.items():
        for each in RESTORED.get(name, ()):
            is_needed = each.day is None or (when is not None and day < min(when, each.day))
            file, call = site_packages / each.file, _CALL.format(*each.function.split(".")).encode()
            if is_needed and file.is_file() and call not in (code := file.read_bytes()):
                _rewrite(file, code + call)


def _rewrite(file: Path, code: bytes) -> None:
    # The file may be a link into uv's cache, which other environments share.
    draft = file.with_suffix(".new")
    draft.write_bytes(code)
    draft.replace(file)
