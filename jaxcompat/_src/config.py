"""The mirror of `jax._src.config`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax._src.config import *
    from jaxcompat._legacy.config.removed_flags import (
        jax_custom_vjp_disable_shape_check as _custom_vjp_disable_shape_check,
        jax_default_dtype_bits as _default_dtype_bits,
        jax_dynamic_shapes as _dynamic_shapes,
        jax_eager_pmap as _eager_pmap,
        jax_array as jax_array,
        jax_pmap_no_rank_reduction as _pmap_no_rank_reduction,
        jax_pmap_shmap_merge as _pmap_shmap_merge,
        jax_use_simplified_jaxpr_constants as _use_simplified_jaxpr_constants,
        jax_vjp3 as _vjp3,
    )

    custom_vjp_disable_shape_check = _custom_vjp_disable_shape_check
    default_dtype_bits = _default_dtype_bits
    dynamic_shapes = _dynamic_shapes
    eager_pmap = _eager_pmap
    pmap_no_rank_reduction = _pmap_no_rank_reduction
    pmap_shmap_merge = _pmap_shmap_merge
    use_simplified_jaxpr_constants = _use_simplified_jaxpr_constants
    vjp3 = _vjp3

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax._src.config import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
