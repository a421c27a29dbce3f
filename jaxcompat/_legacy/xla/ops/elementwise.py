"""Arithmetic, comparison and conversion of each element."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import jax.numpy as jnp
from jax import lax

from jaxcompat._jax import jaxlib
from jaxcompat._legacy.xla.graph import XlaOp, record
from jaxcompat._legacy.xla.shapes import XLA_ELEMENT_TYPE_TO_DTYPE, shape_of
from jaxcompat._legacy.xla.stablehlo import emit


def _unary(compute: Callable[[Any], Any]) -> Callable[[XlaOp], XlaOp]:
    return lambda operand: record(compute, operand)


def _raised_to(rank: int, x: Any, dimensions: Sequence[int]) -> Any:
    if x.ndim == rank:
        return x
    sizes = dict(zip(dimensions, x.shape, strict=True))
    return lax.broadcast_in_dim(x, [sizes.get(axis, 1) for axis in range(rank)], dimensions)


def _binary(compute: Callable[[Any, Any], Any]) -> Callable[..., XlaOp]:
    def operation(
        lhs: XlaOp, rhs: XlaOp, broadcast_dimensions: Sequence[int] | None = None
    ) -> XlaOp:
        dimensions = () if broadcast_dimensions is None else tuple(broadcast_dimensions)

        def broadcast_and_compute(x: Any, y: Any) -> Any:
            rank = max(x.ndim, y.ndim)
            if x.ndim != y.ndim and min(x.ndim, y.ndim) != len(dimensions):
                raise TypeError(
                    f"Operands of shapes {x.shape} and {y.shape} need one entry of "
                    f"broadcast_dimensions for each dimension of the smaller, not {dimensions}."
                )
            return compute(_raised_to(rank, x, dimensions), _raised_to(rank, y, dimensions))

        return record(broadcast_and_compute, lhs, rhs)

    return operation


def _power(x: Any, y: Any) -> Any:
    if x.dtype != y.dtype:
        raise TypeError(f"Pow needs operands of one dtype, not {x.dtype} and {y.dtype}.")
    if not jnp.issubdtype(x.dtype, jnp.integer):
        return lax.pow(x, y)
    x, y = jnp.broadcast_arrays(x, y)
    return emit(lambda _, *operands: jaxlib.hlo.PowOp(*operands).results, shape_of(x.aval), x, y)


Abs = _unary(lax.abs)
Acos = _unary(lax.acos)
Acosh = _unary(lax.acosh)
Asin = _unary(lax.asin)
Asinh = _unary(lax.asinh)
Atan = _unary(lax.atan)
Atanh = _unary(lax.atanh)
BesselI0e = _unary(lax.bessel_i0e)
BesselI1e = _unary(lax.bessel_i1e)
Cbrt = _unary(lax.cbrt)
Ceil = _unary(lax.ceil)
Clz = _unary(lax.clz)
Conj = _unary(lambda x: lax.complex(jnp.real(x), -jnp.imag(x)))
Cos = _unary(lax.cos)
Cosh = _unary(lax.cosh)
Digamma = _unary(lax.digamma)
Erf = _unary(lax.erf)
ErfInv = _unary(lax.erf_inv)
Erfc = _unary(lax.erfc)
Exp = _unary(lax.exp)
Expm1 = _unary(lax.expm1)
Floor = _unary(lax.floor)
Imag = _unary(jnp.imag)
IsFinite = _unary(lax.is_finite)
Lgamma = _unary(lax.lgamma)
Log = _unary(lax.log)
Log1p = _unary(lax.log1p)
Neg = _unary(lax.neg)
Not = _unary(lax.bitwise_not)
PopulationCount = _unary(lax.population_count)
Real = _unary(jnp.real)
Reciprocal = _unary(lambda x: lax.div(jnp.ones_like(x), x))
Round = _unary(lax.round)
Rsqrt = _unary(lax.rsqrt)
Sign = _unary(lax.sign)
Sin = _unary(lax.sin)
Sinh = _unary(lax.sinh)
Sqrt = _unary(lax.sqrt)
Square = _unary(lax.square)
Tan = _unary(lax.tan)
Tanh = _unary(lax.tanh)

Add = _binary(lax.add)
And = _binary(lax.bitwise_and)
Atan2 = _binary(lax.atan2)
Complex = _binary(lax.complex)
Div = _binary(lax.div)
Eq = _binary(lax.eq)
Ge = _binary(lax.ge)
Gt = _binary(lax.gt)
Igamma = _binary(lax.igamma)
IgammaGradA = _binary(lax.igamma_grad_a)
Igammac = _binary(lax.igammac)
Le = _binary(lax.le)
Lt = _binary(lax.lt)
Max = _binary(lax.max)
Min = _binary(lax.min)
Mul = _binary(lax.mul)
Ne = _binary(lax.ne)
NextAfter = _binary(lax.nextafter)
Or = _binary(lax.bitwise_or)
Pow = _binary(_power)
RandomGammaGrad = _binary(lax.random_gamma_grad)
Rem = _binary(lax.rem)
ShiftLeft = _binary(lax.shift_left)
ShiftRightArithmetic = _binary(lax.shift_right_arithmetic)
ShiftRightLogical = _binary(lax.shift_right_logical)
Sub = _binary(lax.sub)
Xor = _binary(lax.bitwise_xor)
Zeta = _binary(lambda x, q: lax.zeta(x, q))


def RegularizedIncompleteBeta(a: XlaOp, b: XlaOp, x: XlaOp) -> XlaOp:
    return record(lax.betainc, a, b, x)


def Clamp(min: XlaOp, operand: XlaOp, max: XlaOp) -> XlaOp:
    return record(lax.clamp, min, operand, max)


def Select(pred: XlaOp, on_true: XlaOp, on_false: XlaOp) -> XlaOp:
    def select(which: Any, x: Any, y: Any) -> Any:
        # Any of the three may be a scalar.
        shape = max((which.shape, x.shape, y.shape), key=len)
        return lax.select(which, *(v if v.ndim else lax.broadcast(v, shape) for v in (x, y)))

    return record(select, pred, on_true, on_false)


def ConvertElementType(operand: XlaOp, new_element_type: Any) -> XlaOp:
    dtype = XLA_ELEMENT_TYPE_TO_DTYPE[new_element_type]
    return record(lambda x: lax.convert_element_type(x, dtype), operand)


def BitcastConvertType(operand: XlaOp, new_element_type: Any) -> XlaOp:
    dtype = XLA_ELEMENT_TYPE_TO_DTYPE[new_element_type]
    return record(lambda x: lax.bitcast_convert_type(x, dtype), operand)


def ReducePrecision(operand: XlaOp, exponent_bits: int, mantissa_bits: int) -> XlaOp:
    return record(lambda x: lax.reduce_precision(x, exponent_bits, mantissa_bits), operand)
