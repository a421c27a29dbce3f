"""The mirror of `jax.experimental.compute_on`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.experimental.compute_on import *
    from jax.experimental.compute_on import compute_on as _compute_on2

    compute_on2 = _compute_on2

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.experimental.compute_on import *
    from typing import Any as _Any

    def __getattr__(name: str) -> _Any: ...
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
