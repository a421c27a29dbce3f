"""Reads files within their limits, and replaces them whole or not at all."""

from __future__ import annotations

import os
import signal
import stat
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from jaxcompat_codemods._files import formats
from jaxcompat_codemods._files.document import FileError, Splice, spliced

STOPPING_SIGNALS = [each for each in signal.Signals if each.name in ("SIGHUP", "SIGINT", "SIGTERM")]


class Change(NamedTuple):
    """What to do to a file. Far smaller than its new contents, so that a run can hold them all."""

    checksum: int
    encoding: str
    splices: tuple[Splice, ...]

    def applied_to(self, data: bytes) -> bytes:
        if zlib.crc32(data) != self.checksum:
            raise FileError("something else changed it during the run")
        text = data.decode(self.encoding, "surrogateescape")
        return formats.encode(spliced(text, self.splices), self.encoding)


def digest(data: bytes) -> str:
    return blake2b(data, digest_size=16).hexdigest()


def read(path: Path) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise FileError("it is not a regular file")
        formats.check_size(status.st_size, formats.size_limit(formats.kind_of(path)))
        return path.read_bytes()
    except OSError as error:
        raise FileError(f"it cannot be read: {error.strerror}") from None


def between(path: Path, first: Change | None, second: Change | None) -> Change:
    """What turns the result of one change of the file into that of another."""
    data = read(path)
    old, new = (each.applied_to(data) if each else data for each in (first, second))
    return Change(zlib.crc32(old), "latin-1", (Splice(0, len(old), new.decode("latin-1")),))


def write(path: Path, change: Change) -> None:
    old = read(path)
    data = change.applied_to(old)
    if not os.access(path, os.W_OK):
        raise FileError("it is read-only")
    try:
        with _signals_put_off():
            if path.stat().st_nlink > 1:
                _overwrite(path, old, data)
            else:
                _replace(path.resolve(), data)
    except OSError as error:
        raise FileError(f"it cannot be written: {error.strerror}") from None


def put(path: Path, data: bytes) -> None:
    """Writes a file of our own, whole or not at all. Raises OSError."""
    if path.is_symlink():
        raise OSError(0, "it is a link")
    with _signals_put_off():
        is_new = not path.exists()
        path.touch()
        try:
            _replace(path, data)
        except OSError:
            if is_new:
                path.unlink()
            raise


@contextmanager
def _signals_put_off() -> Iterator[None]:
    caught: list[int] = []
    handlers = {}
    with suppress(ValueError):  # Only the main thread handles signals.
        for number in STOPPING_SIGNALS:
            handlers[number] = signal.signal(number, lambda arrived, _: caught.append(arrived))
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        for arrived in caught:
            signal.raise_signal(arrived)


def _overwrite(path: Path, old: bytes, new: bytes) -> None:
    """A new file would be parted from this one's other hard links."""

    def fill(data: bytes) -> None:
        with path.open("r+b") as file:
            file.write(data)
            file.truncate()
            os.fsync(file.fileno())

    try:
        fill(new)
    except OSError:
        fill(old)  # It fits into the room that it had.
        raise


def _replace(path: Path, data: bytes) -> None:
    import tempfile

    status = path.stat()
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=".jaxcompat-", suffix=".tmp")
    temporary = Path(name)
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(descriptor)
        if hasattr(os, "chown"):
            with suppress(PermissionError):  # Only root may give a file away.
                os.chown(temporary, status.st_uid, status.st_gid)
        temporary.chmod(stat.S_IMODE(status.st_mode))
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)
