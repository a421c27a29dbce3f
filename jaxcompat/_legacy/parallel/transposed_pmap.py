"""JAX 0.9.2 cannot differentiate its original `pmap`: the transpose binds it as 0.9.1 did."""

from __future__ import annotations

from typing import Any

from jaxcompat._jax import linear_util as lu
from jaxcompat._jax import patching, primitives, shardings


def accept_leading_function() -> None:
    if shardings.CANNOT_TRANSPOSE_PMAP:
        patching.wrap(primitives.xla_pmap_p, "bind", _taking_leading_function)


def _taking_leading_function(real: Any) -> Any:
    def bind(*args: Any, **params: Any) -> Any:
        if args and isinstance(args[0], lu.WrappedFun):
            return real(*args[1:], subfuns=args[:1], **params)
        return real(*args, **params)

    return bind
