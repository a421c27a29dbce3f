"""The mirror of `jax._src.lax.control_flow.common`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax._src.lax.control_flow.common import *
    from jaxcompat._legacy.tracing.control_flow import (
        initial_style_jaxpr as __initial_style_jaxpr,
        initial_style_jaxprs_with_common_consts as __initial_style_jaxprs_with_common_consts,
        initial_style_open_jaxpr as __initial_style_open_jaxpr,
    )

    _initial_style_jaxpr = __initial_style_jaxpr
    _initial_style_jaxprs_with_common_consts = __initial_style_jaxprs_with_common_consts
    _initial_style_open_jaxpr = __initial_style_open_jaxpr

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax._src.lax.control_flow.common import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
