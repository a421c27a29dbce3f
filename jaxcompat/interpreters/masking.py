"""The mirror of `jax.interpreters.masking`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.interpreters.masking import *
    from jaxcompat._legacy.removed.masking import (
        accept_rule as _defnaryop,
        accept_rule as _defvectorized,
        is_polymorphic as is_polymorphic,
        is_tracing as is_tracing,
        masking_rules as masking_rules,
        shape_as_value as _padded_shape_as_value,
        shape_as_value as shape_as_value,
    )
    from jaxcompat._legacy.removed.padded_shapes import ShapeError as ShapeError

    defnaryop = _defnaryop
    defvectorized = _defvectorized
    padded_shape_as_value = _padded_shape_as_value

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.interpreters.masking import *
    from typing import Any as _Any

    def __getattr__(name: str) -> _Any: ...
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
