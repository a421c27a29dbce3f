"""Building a `WrappedFun` by hand, from a function and its list of transformations."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from typing import Any

from jaxcompat._jax import linear_util as lu
from jaxcompat._legacy.tracing import linear_util


def _wrapped(
    f: Callable[..., Any],
    transforms: Any,
    stores: Any,
    params: Any,
    in_type: Any = None,
    debug_info: Any = None,
) -> Any:
    fun = linear_util.wrap_init(f, dict(params))
    for (stages, static), store in reversed(list(zip(transforms, stores, strict=True))):
        if inspect.isgeneratorfunction(stages):
            run = linear_util._run if store is None else linear_util._run_with_aux
            stages, static = run, (stages, *static)
        fun = fun.wrap(stages, static, store)
    return fun


def new_from_transforms(real: Any, receiver: Any, /, *args: Any, **kwargs: Any) -> Any:
    if "f_transformed" in kwargs or (len(args) > 1 and callable(args[1])):
        return NotImplemented
    fun = _wrapped(*args, **kwargs)
    return real(receiver, **{name: getattr(fun, name) for name in lu.WrappedFun.__slots__})
