"""Makes the edits that `quirks.MENDS` lists."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from jaxcompat._revive.quirks import MENDS


def mend(site_packages: Path, names: Iterable[str]) -> None:
    for each in (each for name in names for each in MENDS.get(name, ())):
        for file in site_packages.glob(each.files):
            if each.old.encode() in (code := file.read_bytes()):
                # The file may be a link into uv's cache, which other environments share.
                draft = file.with_suffix(".new")
                draft.write_bytes(code.replace(each.old.encode(), each.new.encode()))
                draft.replace(file)
