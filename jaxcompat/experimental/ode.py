"""The mirror of `jax.experimental.ode`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.experimental.ode import *
    from jaxcompat._legacy.removed.experimental import error_ratio as error_ratio
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped

    ravel_first_arg_ = _untyped

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.experimental.ode import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
