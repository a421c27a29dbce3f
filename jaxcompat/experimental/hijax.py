"""The mirror of `jax.experimental.hijax`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.experimental.hijax import *
    from jax.experimental.hijax import HiPrim as _VJPHiPrimitive
    from jaxcompat._legacy.primitives.high_level import HiPrimitive as HiPrimitive
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped

    AvalMutableQDD = _untyped
    AvalQDD = _untyped
    MutableHiType = _untyped
    VJPHiPrimitive = _VJPHiPrimitive

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.experimental.hijax import *
    from typing import Any as _Any

    def __getattr__(name: str) -> _Any: ...
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
