"""The mirror of `jax.experimental.overlap`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.experimental.overlap import *
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped

    control_dep = _untyped
    schedule = _untyped

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.experimental.overlap import *
    from typing import Any as _Any

    def __getattr__(name: str) -> _Any: ...
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
