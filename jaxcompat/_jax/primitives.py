"""JAX's own primitives, and the helpers that make them."""

from __future__ import annotations

from collections.abc import Callable
from types import ModuleType
from typing import Any

from jaxcompat._catalog.model import Home
from jaxcompat._jax.borrowing import Function, borrow, defer
from jaxcompat._jax.versions import at_least

_PRIVATE = "jax._src.lax.lax.*"

HAS_CALL_PRIMITIVES = not at_least("0.11.1")

call_p: Any = borrow(Home("jax._src.core.*", until="0.11.1"))
custom_vjp_call_jaxpr_p: Any = borrow("jax._src.custom_derivatives.*")
jit_p: Any = borrow(
    Home("jax.extend.core.primitives.*", since="0.7.0"),
    Home("jax._src.pjit.*", since="0.7.0"),
    "jax._src.pjit.pjit_p",
)
remat_p: Any = borrow("jax.extend.core.primitives.*", "jax._src.ad_checkpoint.*")
xla_pmap_p: Any = borrow("jax._src.interpreters.pxla.*")

CustomJVPCallPrimitive: type[Any] = borrow(
    "jax.custom_derivatives.custom_jvp_call_p.__class__", "jax._src.custom_derivatives.*"
)
CustomVJPCallPrimitive: type[Any] = borrow(
    "jax.custom_derivatives.custom_vjp_call_p.__class__", "jax._src.custom_derivatives.*"
)
ShardMapPrimitive: type[Any] = borrow("jax._src.shard_map.shard_map_p.__class__")

convert_element_type: Function = borrow("jax._src.lax.lax._*")
naryop: Function = borrow(_PRIVATE)
naryop_dtype_rule: Function = borrow(_PRIVATE)
unop: Function = borrow(_PRIVATE)
unop_dtype_rule: Function = borrow(_PRIVATE)
apply_primitive: Function = borrow("jax.interpreters.xla.*", "jax._src.dispatch.*")
lax: ModuleType = borrow("jax._src.lax.*")
register_call_primitive_rules: Callable[..., None] = borrow(
    "jax.extend.core.*", "jax._src.lax.eval_jaxpr.*"
)

defer(globals())
