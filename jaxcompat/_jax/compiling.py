"""The step from a lowered program to an executable, and JAX's means of saving its result."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any, NamedTuple

from jaxcompat._catalog.releases import release
from jaxcompat._jax.borrowing import borrow, defer
from jaxcompat._jax.versions import at_least

compiler: ModuleType = borrow("jax._src.*")
get_cache_key: Callable[..., str] = borrow("jax._src.compilation_cache.*")
config: Any = borrow("jax.*")
distributed: ModuleType = borrow("jax.*")

COMPILE = "compile_or_get_cached"
"""Every program passes through this function of `compiler`."""
STAGES = "jax._src.stages"
"""This module asks for a program when the user calls `lower(...).compile()`."""

FIRST_WITH_CONCURRENT_CPU = release("0.4.32")
"""In earlier releases, XLA ran the steps of a program on the CPU one after another."""
HAS_SCHEDULERS = at_least("0.10.2", "jaxlib")
SEQUENTIAL_SCHEDULER = "xla_cpu_scheduler_type", "CPU_SCHEDULER_TYPE_MEMORY_OPTIMIZED"

# From 0.7.2 to 0.10.1, XLA may log an error about the CPU's features whenever it loads a program.
# Before 0.10.0, loading a large program can overflow the stack on macOS.
LOADS_EXECUTABLES = at_least("0.10.2", "jaxlib") or (
    at_least("0.6.2") and not at_least("0.7.2", "jaxlib") and sys.platform != "darwin"
)

# Each of these asks for JAX's own cache, for none, or for the compiler to be seen at work.
_OWN_CHOICES = ("jax_dump_ir_to", "jax_enable_pgle", "jax_compilation_cache_expect_pgle")
_LEAST_SECONDS, _DEFAULT_LEAST_SECONDS = "jax_persistent_cache_min_compile_time_secs", 1.0


class Limits(NamedTuple):
    least_seconds: float
    least_bytes: int
    most_bytes: int | None
    """This limit is for the whole cache, where the others are for each program."""


def limits_of_cache() -> Limits | None:
    """Reads the limits that the user's flags set for our cache, or None if they rule it out."""
    flags = sys.modules[__name__].config.values
    if flags["jax_compilation_cache_dir"] is not None or not flags["jax_enable_compilation_cache"]:
        return None
    if any(map(flags.get, _OWN_CHOICES)):
        return None
    seconds, most = flags[_LEAST_SECONDS], flags["jax_compilation_cache_max_size"]
    is_chosen = seconds != _DEFAULT_LEAST_SECONDS or _LEAST_SECONDS.upper() in os.environ
    least_bytes = flags["jax_persistent_cache_min_entry_size_bytes"]
    return Limits(seconds if is_chosen else 0, least_bytes, None if most == -1 else most)


class Request(NamedTuple):
    """Holds the arguments of `COMPILE`. If JAX passes any other, we leave the call alone."""

    backend: Any
    computation: Any
    compile_options: Any
    host_callbacks: Any
    executable_devices: Any
    devices: Any = None
    pgle_profiler: Any = None

    def chooses(self, option: str) -> bool:
        """Tells whether the user has set an XLA option whose name starts with `option`."""
        named = (name for name, _ in self.compile_options.env_option_overrides)
        flags = os.environ.get("XLA_FLAGS", "").strip()
        is_in_a_file = bool(flags) and not flags.startswith("-")
        return is_in_a_file or f"--{option}" in flags or any(n.startswith(option) for n in named)

    def key(self) -> str:
        """Adds the devices to JAX's key, which covers the program, options and releases."""
        devices = self.executable_devices if self.devices is None else self.devices
        hashed = sys.modules[__name__].get_cache_key
        own = hashed(self.computation, devices, self.compile_options, self.backend)
        return f"{own} {[device.id for device in self.executable_devices]}"

    def saved(self, executable: Any) -> bytes:
        return self.backend.serialize_executable(executable)

    def loaded(self, saved: bytes) -> Any:
        devices, options = self.executable_devices, self.compile_options
        return self.backend.deserialize_executable(saved, devices, options)


defer(globals())
