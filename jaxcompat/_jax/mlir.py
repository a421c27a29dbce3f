"""Lowering to MLIR."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import AbstractContextManager
from types import ModuleType
from typing import Any

from jaxcompat._catalog.model import Home
from jaxcompat._catalog.releases import release
from jaxcompat._jax.borrowing import Function, borrow, defer
from jaxcompat._jax.versions import at_least

_PUBLIC = "jax.interpreters.mlir.*"
_PRIVATE = "jax._src.interpreters.mlir.*"

LOWERS_FOR_SEVERAL_PLATFORMS = at_least("0.4.20")
MERGING_TAKES_SYMBOL_TABLE = at_least("0.4.27")
LOWERINGS_TAKE_TUPLES = not at_least("0.4.31")

FIRST_WITH_CUDA_PLATFORM = release("0.3.11")
"""Before, rules were told "gpu" for both "cuda" and "rocm"."""
FIRST_WITH_TF32 = release("0.4.3")
"""The first in which a program could choose between TF32 and float32 on a GPU."""

LoweringRuleContext: type[Any] = borrow(_PUBLIC, _PRIVATE)
TokenSet: type[Any] = borrow(_PUBLIC, _PRIVATE)
_constant_handlers: dict[type, Any] = borrow(_PRIVATE)
_lowerings: dict[Any, Any] = borrow(_PRIVATE)
_platform_specific_lowerings: dict[Any, dict[Any, Any]] = borrow(_PRIVATE)
_platforms_with_donation: list[str] = borrow(_PRIVATE)
_uncacheable_primitives: set[Any] = borrow(_PRIVATE)
compare_hlo: Function = borrow(_PRIVATE)
dtype_to_ir_type: Function = borrow(_PUBLIC, _PRIVATE)
full_like_aval: Function = borrow(_PRIVATE)
i32_attr: Function = borrow(_PUBLIC, _PRIVATE)
i64_attr: Function = borrow(_PUBLIC, _PRIVATE)
ir_constant: Function = borrow(_PUBLIC, _PRIVATE)
ir_type_handlers: dict[Any, Any] = borrow(_PUBLIC, _PRIVATE)
lower_fun: Function = borrow(_PUBLIC, _PRIVATE)
make_ir_context: Callable[..., AbstractContextManager[Any]] = borrow(_PUBLIC, _PRIVATE)
max_hlo: Function = borrow(_PRIVATE)
merge_mlir_modules: Function = borrow(_PUBLIC, _PRIVATE)
min_hlo: Function = borrow(_PRIVATE)
module_to_bytecode: Callable[..., bytes] = borrow(_PUBLIC, _PRIVATE)
register_lowering: Function = borrow(_PUBLIC, _PRIVATE)
custom_call: Function = borrow(Home("jaxlib.hlo_helpers.*", until="0.4.18"), _PRIVATE)
expand_platform_alias: Callable[[str], list[str]] = borrow("jax._src.xla_bridge.*")
module: ModuleType = borrow("jax._src.interpreters.mlir")

defer(globals())
