"""Which of jaxcompat's own code the probes put to the test. `reached/` holds the record."""

import json
import sys
from pathlib import Path

from jaxcompat._catalog import index
from jaxcompat._catalog.model import Patch
from jaxcompat._catalog.releases import NEWEST
from jaxcompat._jax import homes, versions
from jaxcompat._runtime import usage

FOLDER = Path(__file__).with_name("reached")


def own_code(entry):
    """The dotted paths of the code of ours that stands in for JAX's. `_jax` only borrows."""
    if isinstance(entry, Patch):
        return {entry.apply}
    paths = [home.path for home in getattr(entry, "homes", ())]
    paths += [getattr(entry, field, "") for field in ("handler", "replace", "restore", "getter")]
    return {
        path for path in paths if path.startswith(("jaxcompat._legacy", "jaxcompat._backports"))
    }


def installed():
    """The key of this JAX in the record. Some of our code is in use only on older releases."""
    return "newest" if versions.installed() >= NEWEST else str(versions.installed())


def stored(stem):
    """For each probe of a file, and each release that it was watched on, the code it reached."""
    file = FOLDER / f"{stem}.json"
    return json.loads(file.read_text()) if file.exists() else {}


class Watcher:
    """Sees each name when it is first resolved, and each handler when it takes a call.

    A handler that is asked, and leaves the call to JAX, has not been tested.
    """

    def __init__(self):
        # Every patch is loaded at the start, which tests nothing. See `test_patches.py`.
        entries = [entry for entry in index.everything() if not isinstance(entry, Patch)]
        self._code = {path for entry in entries for path in own_code(entry)}
        self._reached = set()
        handlers = {getattr(entry, "handler", "") for entry in entries}
        load = homes.load

        def noting(path):
            self._reached.update({path} - handlers)
            return load(path)

        homes.load, homes.first.__defaults__ = noting, (noting,)
        usage.listeners.append(self._note)

    def _note(self, entry, frame):
        self._reached.add(getattr(entry, "handler", ""))
        if len(getattr(entry, "homes", ())) == 1 and entry.package not in ("jax", "jaxlib"):
            self._reached.add(entry.homes[0].path)  # These are loaded by other means.

    def so_far(self):
        return sorted(self._code & (self._reached | sys.modules.keys()))
