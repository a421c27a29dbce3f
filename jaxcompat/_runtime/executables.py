"""A folder of compiled programs, which stays within a size and survives crashes and races.

JAX's own folder needs `filelock` to have a limit, reads every entry for each one that it adds,
and never replaces an entry that was only half written.
"""

from __future__ import annotations

import hashlib
import os
import platform
import shutil
import sys
import tempfile
import zlib
from contextlib import suppress
from functools import cache
from itertools import takewhile
from pathlib import Path

_MOST_BYTES = 512 * 2**20
_FORMAT = 1
_KEPT_FREE = 2**30
_BLOCK = 4096
# The compilers read these too, and JAX's key leaves them out.
_VARIABLES = ("XLA_", "TF_", "NVIDIA_TF32_", "NPROC")
_ABOUT_THE_CPU = ("model", "flags", "Features", "CPU part")


class Executables:
    """Stores compiled programs in a folder. A damaged, full or read-only one only costs time."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._added: int | None = None
        """This process has written this many bytes since it last measured the folder."""

    def _file(self, key: str) -> Path:
        variables = sorted(each for each in os.environ.items() if each[0].startswith(_VARIABLES))
        whole = ascii((_FORMAT, key, variables, _machine(), _libraries()))
        return self._folder / hashlib.sha256(whole.encode()).hexdigest()

    def get(self, key: str) -> bytes | None:
        file = self._file(key)
        try:
            saved = zlib.decompress(file.read_bytes())  # This checks the length and a checksum.
        except (OSError, zlib.error):
            return None
        with suppress(OSError):
            os.utime(file)
        return saved

    def put(self, key: str, saved: bytes, most_bytes: int | None = None) -> None:
        most_bytes = _MOST_BYTES if most_bytes is None else most_bytes
        # A program this large holds a data set, and is quicker to compile than to compress.
        if len(saved) > most_bytes // 16:
            return
        with suppress(OSError):
            # Whoever can write here can run code, and a program holds arrays of the user's.
            self._folder.mkdir(mode=0o700, exist_ok=True)
            if shutil.disk_usage(self._folder).free > _KEPT_FREE:
                packed = zlib.compress(saved, 1)
                self._make_room(_on_disk(len(packed)), most_bytes)
                self._write(self._file(key), packed)

    def _write(self, file: Path, packed: bytes) -> None:
        """Writes a draft and renames it.

        If the process is killed, the draft is cleared away later like any old entry.
        """
        with tempfile.NamedTemporaryFile(dir=self._folder, delete=False) as draft:
            draft.write(packed)
        Path(draft.name).replace(file)

    def _make_room(self, size: int, most_bytes: int) -> None:
        """Clears an eighth of the limit at a time, so that few writes have to list the folder."""
        share = most_bytes // 8
        if self._added is not None and self._added + size <= share:
            self._added += size
            return
        self._added, entries = size, []
        for file in self._folder.iterdir():
            with suppress(FileNotFoundError):  # Another process is making room too.
                status = file.stat()
                entries.append((status.st_mtime_ns, _on_disk(status.st_size), file))
        room = most_bytes - share
        for _, taken, file in sorted(entries, reverse=True):
            room -= taken
            if room < 0:
                file.unlink(missing_ok=True)


def _on_disk(size: int) -> int:
    return -(-size // _BLOCK) * _BLOCK


@cache
def _machine() -> list[str]:
    """Describes the kind of CPU and the number of cores, since code is compiled for both."""
    if sys.platform != "linux":
        return [platform.node(), platform.processor(), str(os.cpu_count())]
    try:
        with Path("/proc/cpuinfo").open(errors="replace") as lines:
            cpu = [line for line in takewhile(str.strip, lines) if line.startswith(_ABOUT_THE_CPU)]
    except OSError:
        cpu = []
    return [*(cpu or [platform.node()]), str(len(os.sched_getaffinity(0)))]


@cache
def _libraries() -> list[object]:
    """Describes the builds of jaxlib and cuDNN, which can change while JAX's release does not."""
    jaxlib = Path(str(sys.modules["jaxlib"].__file__))
    try:
        names = sorted(os.listdir(jaxlib.parents[1]))  # noqa: PTH208
        built = jaxlib.stat().st_mtime_ns
    except OSError:
        return [str(jaxlib)]
    compilers = (name for name in names if name.startswith(("jax", "nvidia", "libtpu")))
    return [built, *(name for name in compilers if name.endswith(".dist-info"))]
