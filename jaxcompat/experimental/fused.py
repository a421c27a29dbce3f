"""The mirror of `jax.experimental.fused`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.experimental.fused import *
    from jax.api_util import flatten_fun_nokwargs as flatten_fun_nokwargs

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.experimental.fused import *
    from typing import Any as _Any

    def __getattr__(name: str) -> _Any: ...
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
