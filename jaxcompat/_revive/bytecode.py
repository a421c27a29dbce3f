"""Shares libraries' bytecode between environments, as uv's cache shares their sources.

Compiling JAX takes longer than installing it. Python checks each file against the time and the
size of its source, and replaces a stale one without writing through the link.
"""

from __future__ import annotations

import csv
import hashlib
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from jaxcompat._project import cache
from jaxcompat._revive.switch import files_stamp


def _store() -> Path:
    return cache.folder().with_name("bytecode-1")


def restore(site_packages: Path) -> None:
    """Links in what earlier environments compiled. A failure only costs time."""
    with suppress(OSError, RuntimeError):
        for kept, _ in _releases(site_packages):
            if kept.is_dir():
                os.utime(kept)
                for folder, _, names in os.walk(kept):
                    target = site_packages / os.path.relpath(folder, kept)
                    if names and target.parent.is_dir():
                        _link(Path(folder), target, set(names) - _listed(target))


def keep(site_packages: Path) -> None:
    """Stores what has been compiled so far, and drops what has long gone unused."""
    with suppress(OSError, RuntimeError):
        store = _store()
        store.mkdir(mode=0o700, parents=True, exist_ok=True)
        for kept, sources in _releases(site_packages):
            for folder in {os.path.dirname(source) for source in sources} - {""}:  # noqa: PTH120
                compiled = site_packages / folder / "__pycache__"
                target = kept / folder / "__pycache__"
                if names := {n for n in _listed(compiled) if not _is_shared(compiled / n)}:
                    _link(compiled, target, names)
        for kept in store.iterdir():
            if kept.stat().st_mtime < time.time() - cache.KEPT_FOR_SECONDS:
                shutil.rmtree(kept)


def _releases(site_packages: Path) -> Iterator[tuple[Path, list[str]]]:
    """Each one's folder in the store, which is named for the hashes of its sources, and those."""
    for record in site_packages.glob("*.dist-info/RECORD"):
        lines = record.read_text(encoding="utf-8", errors="replace").splitlines()
        lines = sorted(e for e in lines if ".py," in e and not e.startswith(("..", "/")))
        digest = hashlib.sha256("\n".join(lines).encode()).hexdigest()[:16]
        sources = [row[0] for row in csv.reader(lines)]
        yield _store() / f"{record.parent.stem}-{digest}", sources
    # Our own copy has no record. Its files keep their times, so its bytecode can be shared too.
    ours = [file.relative_to(site_packages) for file in site_packages.glob("jaxcompat/**/*.py")]
    yield _store() / f"jaxcompat-{files_stamp()}", list(map(str, ours))


def _listed(folder: Path) -> set[str]:
    return {file.name for file in folder.glob("*.pyc")}


def _is_shared(file: Path) -> bool:
    return file.stat().st_nlink > 1


def _link(source: Path, target: Path, names: set[str]) -> None:
    target.mkdir(parents=True, exist_ok=True)
    for name in names:
        (target / name).unlink(missing_ok=True)
        os.link(source / name, target / name)
