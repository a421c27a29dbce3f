"""The mirror of `jax.experimental.maps`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.experimental.maps import *
    from jax import config as config
    from jax._src.core import AxisName as AxisName
    from jax._src.mesh import (
        EMPTY_ENV as EMPTY_ENV,
        ResourceAxisName as ResourceAxisName,
        ResourceEnv as ResourceEnv,
        show_axes as show_axes,
        thread_resources as thread_resources,
    )
    from jax.api_util import flatten_fun_nokwargs as flatten_fun_nokwargs
    from jax.experimental.maps import serial_loop as _loop
    from jax.sharding import Mesh as Mesh
    from jaxcompat._legacy.parallel.meshes import (
        PositionalSemantics as __PositionalSemantics,
        positional_semantics as __positional_semantics,
        mesh as mesh,
    )
    from jaxcompat._legacy.parallel.named_axes import FrozenDict as FrozenDict
    from jaxcompat._legacy.parallel.xmap import (
        SerialLoop as SerialLoop,
        serial_loop as serial_loop,
        soft_pmap as soft_pmap,
        xmap as xmap,
    )
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped

    AxisNamePos = _untyped
    AxisNamePosWithRank = _untyped
    DotDotDotRepr = _untyped
    EvaluationPlan = _untyped
    NoQuotesStr = _untyped
    ResourceCount = _untyped
    XMapPrimitive = _untyped
    _PositionalSemantics = __PositionalSemantics
    _positional_semantics = __positional_semantics
    filter_units = _untyped
    fresh_resource_name = _untyped
    hide_mapped_axes = _untyped
    hide_units = _untyped
    lookup_exactly_one_of = _untyped
    loop = _loop
    make_xmap_callable = _untyped
    out_local_named_shapes = _untyped
    restore_units = _untyped
    xmap_impl = _untyped
    xmap_p = _untyped
    from jaxcompat._legacy.parallel.xmap import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.experimental.maps import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
