"""Pallas, which is slow to import and which the oldest releases lack."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from jaxcompat._catalog.model import Home
from jaxcompat._jax.borrowing import Function, borrow, defer
from jaxcompat._jax.versions import at_least

_PUBLIC = "jax.experimental.pallas"

HAS_TRITON = not at_least("0.12.2")

module: ModuleType = borrow(_PUBLIC)
TensorCoreMesh: type[Any] = borrow(f"{_PUBLIC}.tpu.*")
Element: type[Any] = borrow(f"{_PUBLIC}.*")
TpuCompilerParams: type[Any] = borrow(
    Home(f"{_PUBLIC}.tpu.TPUCompilerParams", until="0.6.2"), f"{_PUBLIC}.tpu.CompilerParams"
)
TritonCompilerParams: type[Any] = borrow(
    Home(f"{_PUBLIC}.triton.*", until="0.6.2"), f"{_PUBLIC}.triton.CompilerParams"
)
load: Function = borrow("jax._src.pallas.primitives.*")
swap: Function = borrow("jax._src.pallas.primitives.*")

defer(globals())
