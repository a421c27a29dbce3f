"""Flags, as objects that have a `value` and are context managers."""

from __future__ import annotations

from typing import Any

from jaxcompat._catalog.model import Home
from jaxcompat._jax.borrowing import borrow, defer
from jaxcompat._jax.versions import at_least

_PUBLIC = "jax.*"
_PRIVATE = "jax._src.config.*"

HAS_USER_CONTEXTS = at_least("0.7.2")

make_user_context: Any = borrow(_PUBLIC)
debug_infs: Any = borrow(_PUBLIC, _PRIVATE)
debug_nans: Any = borrow(_PUBLIC, _PRIVATE)
disable_jit: Any = borrow(_PRIVATE)
eager_constant_folding: Any = borrow(_PRIVATE)
enable_x64: Any = borrow(_PUBLIC, _PRIVATE)
legacy_random_uniform: Any = borrow(Home(_PRIVATE, since="0.12.1"))
threefry_partitionable: Any = borrow(_PUBLIC, _PRIVATE)

defer(globals())
