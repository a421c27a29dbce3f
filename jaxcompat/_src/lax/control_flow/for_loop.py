"""The mirror of `jax._src.lax.control_flow.for_loop`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax._src.lax.control_flow.for_loop import *
    from jax._src.state.discharge import (
        discharge_state as discharge_state,
        run_state as run_state,
    )
    from jax._src.state.primitives import (
        addupdate_p as addupdate_p,
        get_p as get_p,
        ref_addupdate as ref_addupdate,
        ref_get as ref_get,
        ref_set as ref_set,
        ref_swap as ref_swap,
        swap_p as swap_p,
    )
    from jax.lax import scan as scan
    from jaxcompat._legacy.for_loop import (
        discharged_for_loop as discharged_for_loop,
        for_loop as for_loop,
    )
    from jaxcompat._legacy.removed.references import ShapedArrayRef as ShapedArrayRef
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped

    for_p = _untyped
    from jaxcompat._legacy.for_loop import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax._src.lax.control_flow.for_loop import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
