"""The mirror of `jax.experimental.custom_dce`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.experimental.custom_dce import *
    from jaxcompat._legacy.custom_rules.dce import (
        custom_dce as custom_dce,
        custom_dce_p as custom_dce_p,
    )

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.experimental.custom_dce import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
