"""Stands for the `None` that an old JVP rule gave as a tangent: harmless until it is needed."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import Any, NoReturn

import jax.numpy as jnp

from jaxcompat._jax import ad, batching, core, mlir
from jaxcompat._legacy.primitives.derivatives import zero_from_primal_value


def _refuse(*args: Any, owner: str, **params: Any) -> NoReturn:
    raise TypeError(f"A derivative needs the tangent that the JVP rule of `{owner}` gave as None.")


class _Undefined:
    """Has a type, as JAX asks of every tangent, and no value."""

    def __init__(self, source: Any, *, aval: Any, owner: str) -> None:
        self.aval, self.shape, self.dtype, self._owner = aval, aval.shape, aval.dtype, owner

    def __array__(self, *args: Any, **kwargs: Any) -> NoReturn:
        _refuse(owner=self._owner)

    def __repr__(self) -> str:
        return f"<the tangent that the JVP rule of `{self._owner}` gives as None>"


def _transpose(cotangent: Any, source: Any, **params: Any) -> list[None]:
    if type(cotangent) is not ad.Zero:
        _refuse(**params)
    return [None]


@cache
def _primitive() -> Any:
    """The primitive takes another tangent, so that JAX keeps it in a computation's linear part."""
    primitive = core.Primitive("undefined_tangent")

    def batch(args: Sequence[Any], axes: Any, **params: Any) -> tuple[Any, None]:
        return primitive.bind(*args, **params), None

    def jvp(primals: Sequence[Any], tangents: Sequence[Any], **params: Any) -> tuple[Any, Any]:
        return primitive.bind(*primals, **params), primitive.bind(*tangents, **params)

    primitive.def_impl(_Undefined)
    primitive.def_abstract_eval(lambda source, *, aval, owner: aval)
    core.pytype_aval_mappings[_Undefined] = lambda undefined: undefined.aval
    ad.primitive_jvps[primitive], ad.primitive_transposes[primitive] = jvp, _transpose
    batching.primitive_batchers[primitive] = batch
    # JAX drops unused equations before it lowers.
    mlir.register_lowering(primitive, _refuse)
    return primitive


def undefined_tangent(owner: Any, primal: Any, tangents: Sequence[Any]) -> Any:
    zero = zero_from_primal_value(primal)
    source = next((each for each in tangents if type(each) is not ad.Zero), None)
    if source is None or not jnp.issubdtype(zero.aval.dtype, jnp.inexact):
        return zero
    return _primitive().bind(source, aval=zero.aval, owner=owner.name)
