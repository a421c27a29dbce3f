"""Special functions that older JAX lacks. SciPy gives the values, and identities the slopes."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import scipy.special
from jax import Array
from jax.custom_derivatives import SymbolicZero
from jax.scipy import special
from jax.typing import ArrayLike

from jaxcompat._backports._modern import modern
from jaxcompat._backports._shared import inexact

Function = Callable[..., Any]


def _on_host(ufunc: Function, slope: Function, *, is_complex: bool = False) -> Callable[..., Array]:
    """`slope(result, *arguments)` is the derivative in the last argument."""

    def compute(*arguments: Any) -> Any:
        arrays = list(map(np.asarray, arguments))
        wide = [array.astype(np.result_type(array, float)) for array in arrays]
        return np.asarray(ufunc(*wide), arrays[0].dtype)

    @jax.custom_jvp
    def function(*arguments: Array) -> Array:
        like = jax.ShapeDtypeStruct(arguments[0].shape, arguments[0].dtype)
        return modern("jax.pure_callback")(compute, like, *arguments, vmap_method="broadcast_all")  # type: ignore[no-any-return]

    def derivative(arguments: Any, tangents: Any) -> tuple[Array, Array]:
        if not all(isinstance(tangent, SymbolicZero) for tangent in tangents[:-1]):
            raise NotImplementedError("on this JAX, only the last argument can be differentiated")
        result = function(*arguments)
        return result, slope(result, *arguments) * tangents[-1]

    function.defjvp(derivative, symbolic_zeros=True)

    def promoted(*arguments: ArrayLike) -> Array:
        arrays = jnp.broadcast_arrays(*inexact(*arguments))
        return function(*(array + 0j if is_complex else array for array in arrays))

    return promoted


_TWO_BY_ROOT_PI = 2 / math.sqrt(math.pi)


def _gamma_quantile_slope(x: Array, a: Array, _: Array) -> Array:
    return jnp.exp(x - (a - 1) * jnp.log(x) + special.gammaln(a))


dawsn: Function = _on_host(scipy.special.dawsn, lambda y, x: 1 - 2 * x * y)
erfcx: Function = _on_host(scipy.special.erfcx, lambda y, x: 2 * x * y - _TWO_BY_ROOT_PI)
wofz: Function = _on_host(
    scipy.special.wofz, lambda w, z: 1j * _TWO_BY_ROOT_PI - 2 * z * w, is_complex=True
)
gammaincinv: Function = _on_host(scipy.special.gammaincinv, _gamma_quantile_slope)
gammainccinv: Function = _on_host(
    scipy.special.gammainccinv, lambda *values: -_gamma_quantile_slope(*values)
)
betaincinv: Function = _on_host(
    scipy.special.betaincinv,
    lambda x, a, b, _: jnp.exp(
        special.betaln(a, b) - special.xlogy(a - 1, x) - special.xlog1py(b - 1, -x)
    ),
)
ndtri_exp: Function = _on_host(
    scipy.special.ndtri_exp, lambda x, y: math.sqrt(2 * math.pi) * jnp.exp(y + x**2 / 2)
)
owens_t: Function = _on_host(
    scipy.special.owens_t,
    lambda _, h, a: jnp.exp(-(h**2) * (1 + a**2) / 2) / (2 * math.pi * (1 + a**2)),
)
hyp1f1: Function = _on_host(
    scipy.special.hyp1f1, lambda _, a, b, x: a / b * hyp1f1(a + 1, b + 1, x)
)
hyp2f1: Function = _on_host(
    scipy.special.hyp2f1, lambda _, a, b, c, x: a * b / c * hyp2f1(a + 1, b + 1, c + 1, x)
)
iv: Function = _on_host(scipy.special.iv, lambda _, v, z: (iv(v - 1, z) + iv(v + 1, z)) / 2)
jn: Function = _on_host(scipy.special.jv, lambda _, n, z: (jn(n - 1, z) - jn(n + 1, z)) / 2)
yn: Function = _on_host(scipy.special.yv, lambda _, n, z: (yn(n - 1, z) - yn(n + 1, z)) / 2)
kn: Function = _on_host(scipy.special.kv, lambda _, n, z: -(kn(n - 1, z) + kn(n + 1, z)) / 2)
loggamma: Function = _on_host(scipy.special.loggamma, lambda _, x: special.digamma(x))

_fresnel_s = _on_host(
    lambda x: scipy.special.fresnel(x)[0], lambda _, x: jnp.sin(math.pi * x**2 / 2)
)
_fresnel_c = _on_host(
    lambda x: scipy.special.fresnel(x)[1], lambda _, x: jnp.cos(math.pi * x**2 / 2)
)
_si = _on_host(lambda x: scipy.special.sici(x)[0], lambda _, x: jnp.sinc(x / math.pi))
_ci = _on_host(lambda x: scipy.special.sici(x)[1], lambda _, x: jnp.cos(x) / x)


def fresnel(x: ArrayLike) -> tuple[Array, Array]:
    return _fresnel_s(x), _fresnel_c(x)


def sici(x: ArrayLike) -> tuple[Array, Array]:
    return _si(x), _ci(x)
