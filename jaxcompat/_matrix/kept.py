"""Where downloads are kept that several projects can share."""

from __future__ import annotations

from pathlib import Path

from jaxcompat._project import cache


def kept_folder(name: str) -> Path:
    folder = cache.folder().with_name(name)
    folder.mkdir(parents=True, exist_ok=True)
    return folder
