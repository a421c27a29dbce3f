"""JAX's own primitives, and the helpers that make them."""

from __future__ import annotations

import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

from jaxcompat._catalog.model import Home
from jaxcompat._jax import ad
from jaxcompat._jax.borrowing import Function, borrow, defer
from jaxcompat._jax.versions import at_least

_PRIVATE = "jax._src.lax.lax.*"

HAS_CALL_PRIMITIVES = not at_least("0.11.1")

call_p: Any = borrow(Home("jax._src.core.*", until="0.11.1"))
custom_jvp_call_p: Any = borrow("jax.custom_derivatives.*", "jax._src.custom_derivatives.*")
custom_vjp_call_p: Any = borrow("jax.custom_derivatives.*", "jax._src.custom_derivatives.*")
custom_vjp_call_jaxpr_p: Any = borrow("jax._src.custom_derivatives.*")
jit_p: Any = borrow(
    Home("jax.extend.core.primitives.*", since="0.7.0"),
    Home("jax._src.pjit.*", since="0.7.0"),
    "jax._src.pjit.pjit_p",
)
remat_p: Any = borrow("jax.extend.core.primitives.*", "jax._src.ad_checkpoint.*")
xla_pmap_p: Any = borrow("jax._src.interpreters.pxla.*")
Inline: Any = borrow(Home("jax.*", since="0.11.0"), "jax._src.api.*")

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

_HOMES_OF_PRIMITIVES = (
    "jax.lax",
    "jax._src.custom_derivatives",
    "jax._src.debugging",
    "jax._src.lax.linalg",
    "jax._src.prng",
    "jax._src.random",
    "jax._src.random.core",
    "jax._src.random.prng",
)


def in_equations(name: str) -> Any:
    """Returns the primitive that the installed release puts in a jaxpr for `name`, if any."""
    if name == "jit":
        return sys.modules[__name__].jit_p
    if name == "custom_vjp_call" and ad.STAGES_CUSTOM_VJP_APART:
        name = "custom_vjp_call_jaxpr"
    found = (vars(sys.modules[home]) for home in _HOMES_OF_PRIMITIVES if home in sys.modules)
    return next((names[f"{name}_p"] for names in found if f"{name}_p" in names), None)


def takes_rules_as_functions(primitive: Any) -> bool:
    """Tells whether `bind` takes the primitive's rules as functions, unlike its equation."""
    return primitive.name in ("custom_jvp_call", "custom_vjp_call")


defer(globals())
