"""Private helpers of JAX that libraries imported, and that no longer exist anywhere."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

import jax

from jaxcompat._jax import shardings

F = TypeVar("F", bound=Callable[..., Any])


def wraps_numpy(fun: Any, *options: Any, **more_options: Any) -> Callable[[F], F]:
    """Gives a function the name and the documentation of the NumPy function that it mirrors."""

    def document(implementation: F) -> F:
        implementation.__doc__ = getattr(fun, "__doc__", None)
        implementation.__name__ = getattr(fun, "__name__", implementation.__name__)
        vars(implementation)["__np_wrapped__"] = fun
        return implementation

    return document


def is_unspecified(x: object) -> bool:
    return isinstance(x, shardings.UnspecifiedValue)


def vjp_of_wrapped(fun: Any, *primals: Any, has_aux: bool = False, reduce_axes: Any = ()) -> Any:
    """`fun` comes from `linear_util.wrap_init`."""
    return jax.vjp(fun.call_wrapped, *primals, has_aux=has_aux, reduce_axes=reduce_axes)  # type: ignore[call-overload]


def jvp_of_wrapped(real: Callable[..., Any], fun: Any, /, *args: Any, **kwargs: Any) -> Any:
    return NotImplemented if callable(fun) else real(fun.call_wrapped, *args, **kwargs)


def is_python_scalar(x: Any) -> bool:
    """A weakly typed array without axes counts, as that is what a traced number becomes."""
    if isinstance(x, jax.Array):
        return x.ndim == 0 and bool(getattr(x, "weak_type", False))
    return type(x) in (bool, int, float, complex)
