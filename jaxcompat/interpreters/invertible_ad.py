"""The mirror of `jax.interpreters.invertible_ad`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.interpreters.invertible_ad import *
    from jax.api_util import flatten_fun_nokwargs as flatten_fun_nokwargs
    from jaxcompat._legacy.removed.derivatives import (
        custom_ivjp as custom_ivjp,
        definverse as definverse,
        invertible as invertible,
        primitive_inverses as primitive_inverses,
        primitive_ivjps as primitive_ivjps,
    )

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.interpreters.invertible_ad import *
    from typing import Any as _Any

    def __getattr__(name: str) -> _Any: ...
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
