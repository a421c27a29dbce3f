"""The mirror of `jax.ref`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.ref import *
    from jaxcompat import (
        Ref as _ArrayRef,
        new_ref as _array_ref,
    )
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped

    ArrayRef = _ArrayRef
    Ref = _untyped
    array_ref = _array_ref
    empty_ref = _untyped
    free_ref = _untyped
    new_ref = _untyped

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.ref import *
    from typing import Any as _Any

    def __getattr__(name: str) -> _Any: ...
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
