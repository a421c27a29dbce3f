"""Starting backends, and calling what they compiled."""

from __future__ import annotations

import os
import re
import subprocess
import sys
from types import ModuleType
from typing import Any

from jaxcompat._jax.borrowing import borrow, defer
from jaxcompat._jax.versions import at_least

API_IMPORTS_CANONICALIZE_VALUE = at_least("0.8.1")
"""In earlier releases, `vjp` reached `canonicalize_value` through the module `dtypes`."""
RUNS_JIT_APART_FROM_TRACING = at_least("0.9.2")

Client: type[Any] = borrow("jaxlib.xla_client.*")
LoadedExecutable: type[Any] = borrow("jaxlib.xla_client.*")
xla_bridge: ModuleType = borrow("jax._src.*")
pjit: ModuleType = borrow("jax._src.*")
api: ModuleType = borrow("jax._src.*")
dtypes: ModuleType = borrow("jax._src.*")
custom_partitioning: type[Any] = borrow("jax.experimental.custom_partitioning.*")

READ_FLAGS = "from jaxlib import xla_client; xla_client.make_cpu_client()"
"""Running this program makes XLA parse `XLA_FLAGS`."""


def unknown_flags_in(complaint: str) -> list[str]:
    # Older releases go on, after two spaces, with leftovers that include good flags.
    listed = re.search(r"Unknown flags? in XLA_FLAGS: (.*?)(  |$)", complaint, re.MULTILINE)
    return re.findall(r"(?<!\S)--([\w-]+)", listed[1]) if listed else []


def unknown_flags(flags: str) -> list[str]:
    """Finds the flags that XLA refuses.

    XLA ends a process that gives it one, so a child process asks.
    """
    # Without `site`, the child starts no jaxcompat of its own.
    environment = {**os.environ, "XLA_FLAGS": flags, "PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, "-S", "-c", READ_FLAGS]
    done = subprocess.run(command, env=environment, capture_output=True, errors="replace")
    # XLA stops at a choice that it no longer offers, before it looks for unknown flags.
    return re.findall(r"Illegal value for --(\w+)", done.stderr) or unknown_flags_in(done.stderr)


defer(globals())
