"""The mirror of `jax.extend.mlir`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import dialects as dialects
    from jax.extend.mlir import *
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped

    deserialize_portable_artifact = _untyped
    hlo_to_stablehlo = _untyped
    lower_with_sharding_in_types = _untyped
    refine_polymorphic_shapes = _untyped
    serialize_portable_artifact = _untyped

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.extend.mlir import *
    from . import dialects as dialects
    from typing import Any as _Any

    def __getattr__(name: str) -> _Any: ...
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
