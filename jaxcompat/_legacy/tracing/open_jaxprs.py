"""Open and closed jaxprs, which are one class from 0.11.0, so that `closed.jaxpr` is `closed`.

Code that walks jaxprs unwraps one for as long as it is closed. It is given a twin that is not.
"""

from __future__ import annotations

from typing import Any
from weakref import WeakKeyDictionary, ref

import jax

from jaxcompat._jax import core
from jaxcompat._legacy.class_relations import standing_for

_twins: WeakKeyDictionary[Any, Any] = WeakKeyDictionary()
_closed: WeakKeyDictionary[Any, ref[Any]] = WeakKeyDictionary()


def copy_fields(source: Any, target: Any) -> None:
    for slot in type(source).__slots__:
        if slot != "__weakref__":
            setattr(target, slot, getattr(source, slot))


def forget_traces() -> None:
    """A jaxpr that old code has changed may be in JAX's caches, as a function's trace or a key."""
    if core.CLEARS_CACHES_SAFELY:
        jax.clear_caches()


def opened(closed: Any, todays: Any) -> Any:
    if closed in _closed:
        return closed
    if closed not in _twins:
        twin = _twins[closed] = object.__new__(type(closed))
        copy_fields(closed, twin)
        _closed[twin] = ref(closed)
    return _twins[closed]


def as_open(jaxpr: Any) -> Any:
    """A jaxpr as old code expects an open one, whether or not it is closed here."""
    return opened(jaxpr, jaxpr) if core.JAXPRS_HOLD_CONSTS else getattr(jaxpr, "jaxpr", jaxpr)


def as_closed(jaxpr: Any) -> Any:
    return jaxpr if hasattr(jaxpr, "consts") else core.ClosedJaxpr(jaxpr, ())


def partner_of(jaxpr: Any) -> Any:
    """The twin of a closed jaxpr, or the reverse, if there is one."""
    return _closed[jaxpr]() if jaxpr in _closed else _twins.get(jaxpr)


def without_open_ones(real: type) -> type:
    return standing_for(real, build=_close, excluding=_is_open)


def _close(jaxpr: Any, consts: Any) -> Any:
    return core.ClosedJaxpr(jaxpr, consts)


def _is_open(jaxpr: Any) -> bool:
    return jaxpr in _closed
