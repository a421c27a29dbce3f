"""XLA's classes and MLIR's dialects."""

from __future__ import annotations

from types import ModuleType
from typing import Any

from jaxcompat._catalog.model import Home
from jaxcompat._jax.borrowing import borrow, defer
from jaxcompat._jax.versions import at_least

_CLIENT = "jaxlib.xla_client.*"

CUSTOM_CALL_TAKES_KEYWORDS = at_least("0.4.18", "jaxlib")
HAS_REAL_BUILDER = not at_least("0.6.1", "jaxlib")
# On 0.4.13, `jax.clear_caches` can crash the process. Releases up to this one were not tried.
CAN_CLEAR_CACHES = at_least("0.4.36")
COMPILING_NEEDS_DEVICES = at_least("0.6.1", "jaxlib")

CompileOptions: type[Any] = borrow(_CLIENT)
DeviceList: type[Any] = borrow(_CLIENT)
HloSharding: type[Any] = borrow(_CLIENT)
OpSharding: type[Any] = borrow(_CLIENT)
PrimitiveType: Any = borrow(_CLIENT)
ProgramShape: type[Any] = borrow(_CLIENT)
Shape: type[Any] = borrow(_CLIENT)
XlaBuilder: type[Any] = borrow(_CLIENT)
XlaComputation: type[Any] = borrow(_CLIENT)
XlaOp: type[Any] = borrow(_CLIENT)
ops: Any = borrow(_CLIENT)
PjitFunction: type[Any] = borrow("jaxlib._jax.*")
extension: ModuleType = borrow(Home("jaxlib._jax", since="0.6.1"), "jaxlib.xla_extension")
jax_jit: ModuleType = borrow("jaxlib._jax.*")
conversions: ModuleType = borrow(
    Home("jaxlib._jax.mlir", since="0.6.1"), "jaxlib.xla_extension.mlir"
)
ir: ModuleType = borrow("jaxlib.mlir.*")
hlo: ModuleType = borrow("jaxlib.mlir.dialects.stablehlo")
func_dialect: ModuleType = borrow("jaxlib.mlir.dialects.func")

defer(globals())
