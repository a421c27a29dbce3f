"""The mirror of `jax.export`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.export import *
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped

    register_namedtuple_serialization = _untyped
    register_pytree_node_serialization = _untyped
    symbolic_dim_bounds = _untyped

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.export import *
    from typing import Any as _Any

    def __getattr__(name: str) -> _Any: ...
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
