"""Drops the flags that XLA has retired, any one of which would end the process."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from jaxcompat._catalog import xla_flags
from jaxcompat._jax import backends, patching

Function = Callable[..., Any]

# Most programs set no other flag, and so are spared the process that asks XLA.
_STILL_KNOWN = {"xla_force_host_platform_device_count"}


def drop_when_backends_start() -> None:
    """XLA reads its flags with the first backend, and programs set them up to that moment."""

    def around(start: Function) -> Function:
        def start_without_retired_flags(*args: Any, **kwargs: Any) -> Any:
            _drop_unknown()
            return start(*args, **kwargs)

        return start_without_retired_flags

    patching.wrap(backends.xla_bridge, "_init_backend", around)


@cache
def _drop_unknown() -> None:
    flags = os.environ.get("XLA_FLAGS", "").strip()
    # XLA takes whatever does not start with a dash for the name of a file of flags.
    if not flags.startswith("-") and os.path.isfile(flags):  # noqa: PTH113
        flags = Path(flags).read_text()
    while names := set(xla_flags.names_in(flags)) - _STILL_KNOWN:
        unknown = names.intersection(backends.unknown_flags(flags))
        if not unknown:
            return
        os.environ["XLA_FLAGS"] = flags = xla_flags.without(flags, unknown)
        listed = " ".join(f"--{name}" for name in sorted(unknown))
        print(f"jaxcompat: this XLA refuses {listed}; running without.", file=sys.stderr)


def compile_without_retired_options(real: Function, /, *args: Any, **kwargs: Any) -> Any:
    options = args[1] if len(args) > 1 else kwargs.get("compiler_options")
    if not isinstance(options, dict) or xla_flags.LAST_ACCEPTED.keys().isdisjoint(options):
        return NotImplemented
    try:
        return real(*args, **kwargs)
    except RuntimeError as error:
        refused = [name for name in options if f"No such compile option: '{name}'" in str(error)]
        if not refused or refused[0] not in xla_flags.LAST_ACCEPTED:
            raise
    kwargs["compiler_options"] = {name: options[name] for name in options if name not in refused}
    compiled = compile_without_retired_options(real, args[0], **kwargs)
    return real(args[0], **kwargs) if compiled is NotImplemented else compiled
