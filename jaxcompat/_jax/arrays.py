"""Arrays, scalars and dtypes."""

from __future__ import annotations

from collections.abc import Callable
from types import ModuleType
from typing import Any

from jaxcompat._catalog.model import Home
from jaxcompat._jax import core
from jaxcompat._jax.borrowing import borrow, defer
from jaxcompat._jax.versions import at_least

_LITERALS = "jax._src.literals"

UNIQUE_HAS_EQUAL_NAN = at_least("0.4.24")


def _class_of_at() -> Any:
    return core.ShapedArray.at.fget


def _class_of_indexed_at() -> Any:
    return type(_class_of_at()(None)[0])


def _typed(kind: type[Any]) -> Callable[[], Any]:
    """Finds the class that JAX gives a Python number of this kind."""
    return lambda: next(each for each in kind.__subclasses__() if each.__module__ == _LITERALS)


ArrayImpl: type[Any] = borrow("jax._src.array.*")
ScalarMeta: type[Any] = borrow("jax.numpy.float32.__class__")
IndexUpdateHelper: type[Any] = borrow(
    "jax._src.numpy.array_methods._IndexUpdateHelper", otherwise=_class_of_at
)
IndexUpdateRef: type[Any] = borrow(
    "jax._src.numpy.array_methods._IndexUpdateRef", otherwise=_class_of_indexed_at
)
TypedInt: type[Any] = borrow(
    Home("jax._src.literals.LiteralInt", until="0.8.0"),
    "jax._src.literals.*",
    otherwise=_typed(int),
)
TypedFloat: type[Any] = borrow(
    Home("jax._src.literals.LiteralFloat", until="0.8.0"),
    "jax._src.literals.*",
    otherwise=_typed(float),
)
TypedComplex: type[Any] = borrow(
    Home("jax._src.literals.LiteralComplex", until="0.8.0"),
    "jax._src.literals.*",
    otherwise=_typed(complex),
)
ExtendedDType: type[Any] = borrow("jax._src.dtypes.*")
global_result_handlers: dict[type, Any] = borrow("jax._src.interpreters.pxla.*")
InvalidInputException: type[Exception] = borrow("jax._src.dtypes.*")
canonicalize_value: Callable[[Any], Any] = borrow(
    Home("jax._src.dtypes.*", since="0.7.1"), "jax._src.interpreters.xla.canonicalize_dtype"
)
canonicalize_value_handlers: dict[type, Any] = borrow(
    "jax.interpreters.xla.canonicalize_dtype_handlers", "jax._src.dtypes.*"
)
promote_dtypes_inexact: Callable[..., list[Any]] = borrow("jax._src.numpy.util.*")
module: ModuleType = borrow("jax._src.array")

defer(globals())
