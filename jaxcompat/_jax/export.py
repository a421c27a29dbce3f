"""Serialized exports. Reading them needs the optional package `flatbuffers`."""

from __future__ import annotations

from typing import Any

from jaxcompat._jax.borrowing import Function, borrow, defer

Table: type[Any] = borrow("jax._src.export.serialization_generated.Exported")
deserialize_exported: Function = borrow("jax._src.export.serialization._*")

defer(globals())
