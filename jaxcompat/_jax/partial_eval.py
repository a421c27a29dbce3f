"""Staging and partial evaluation."""

from __future__ import annotations

from functools import cache
from types import ModuleType
from typing import Any

from jaxcompat._catalog.model import Home
from jaxcompat._jax import core
from jaxcompat._jax.borrowing import Function, borrow, defer
from jaxcompat._jax.homes import load

_PRIVATE = "jax._src.interpreters.partial_eval.*"
_PUBLIC = "jax.interpreters.partial_eval.*"

_MODULE = "jax._src.interpreters.partial_eval"


@cache
def name_of_rule_cache() -> str:
    """Finds the name of `module`'s cached function that calls a primitive's abstract evaluation."""
    namespace, known = vars(load(_MODULE)), "_cached_abstract_eval"
    if known in namespace:
        return known
    # Too much depends on it to go by its name alone. It is the one cache that staging consults.
    staging = namespace["DynamicJaxprTrace"].default_process_primitive.__code__
    caches = [name for name in staging.co_names if hasattr(namespace.get(name), "cache_clear")]
    return caches[0] if len(caches) == 1 else known


def _trace_that_instantiates_constants() -> Any:
    (found,) = [kind for kind in core.Trace.__subclasses__() if "instantiate_const" in vars(kind)]
    return found


DynamicJaxprTrace: type[Any] = borrow(_PRIVATE)
JaxprStackFrame: type[Any] = borrow(_PRIVATE)
PartialVal: type[Any] = borrow(_PUBLIC, _PRIVATE)
convert_constvars_jaxpr: Function = borrow(_PUBLIC, _PRIVATE)
custom_partial_eval_rules: dict[Any, Any] = borrow(_PUBLIC, _PRIVATE)
dce_rules: dict[Any, Any] = borrow(_PUBLIC, _PRIVATE)
trace_to_jaxpr: Any = borrow(Home(_PRIVATE, since="0.8.2"))
trace_to_jaxpr_dynamic: Function = borrow(Home(_PUBLIC, since="0.7.2"), _PRIVATE)
trace_to_jaxpr_nounits: Function = borrow(_PUBLIC, _PRIVATE)
JaxprTrace: type[Any] = borrow(_PRIVATE, otherwise=_trace_that_instantiates_constants)
module: ModuleType = borrow(_MODULE)

defer(globals())
