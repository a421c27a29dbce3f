"""What the context of a lowering rule, and a stack of names, could be asked."""

from __future__ import annotations

from operator import attrgetter
from typing import Any

from jaxcompat._jax import source_info_util

backend_or_name = property(attrgetter("backend"))
name_stack = property(lambda context: source_info_util.current().name_stack)


def wrap_name(names: Any, name: str) -> str:
    return f"{names}/{name}" if len(names) else name
