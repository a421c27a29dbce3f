"""Flags, as objects that have a `value` and are context managers."""

from __future__ import annotations

from typing import Any

from jaxcompat._jax.borrowing import borrow, defer

_PUBLIC = "jax.*"
_PRIVATE = "jax._src.config.*"

debug_infs: Any = borrow(_PUBLIC, _PRIVATE)
debug_nans: Any = borrow(_PUBLIC, _PRIVATE)
eager_constant_folding: Any = borrow(_PRIVATE)
enable_x64: Any = borrow(_PUBLIC, _PRIVATE)
threefry_partitionable: Any = borrow(_PUBLIC, _PRIVATE)

defer(globals())
