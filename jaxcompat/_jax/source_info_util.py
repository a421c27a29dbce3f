"""Where in the program an equation came from."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from jaxcompat._jax.borrowing import Function, borrow, defer

_PUBLIC = "jax.extend.source_info_util.*"
_PRIVATE = "jax._src.source_info_util.*"

NameStack: type[Any] = borrow(_PUBLIC, _PRIVATE)
Scope: type[Any] = borrow(_PRIVATE)
SourceInfo: type[Any] = borrow(_PUBLIC, _PRIVATE)
current: Function = borrow(_PUBLIC, _PRIVATE)
new_name_stack: Function = borrow(_PUBLIC, _PRIVATE)
new_source_info: Function = borrow(_PUBLIC, _PRIVATE)
register_exclusion: Callable[[str], None] = borrow(_PUBLIC, _PRIVATE)

defer(globals())
