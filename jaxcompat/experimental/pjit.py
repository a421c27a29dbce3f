"""The mirror of `jax.experimental.pjit`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.experimental.pjit import *
    from jax import config as config
    from jax._src.pjit import (
        flatten_axis_resources as flatten_axis_resources,
        hashable_pytree as hashable_pytree,
        pjit as pjit,
        jit_p as _pjit_p,
        sharding_constraint_p as sharding_constraint_p,
    )
    from jax._src.sharding_impls import (
        UNSPECIFIED as _FROM_GDA,
        UNSPECIFIED as __UNSPECIFIED,
        explode_superdims as explode_superdims,
        strides_for_sizes as strides_for_sizes,
        unflatten_array as unflatten_array,
        unflatten_superdims as unflatten_superdims,
    )
    from jax.api_util import flatten_fun_nokwargs as flatten_fun_nokwargs
    from jax.experimental.multihost_utils import (
        global_array_to_host_local_array as global_array_to_host_local_array,
        host_local_array_to_global_array as host_local_array_to_global_array,
    )
    from jax.lax import with_sharding_constraint as with_sharding_constraint
    from jax.sharding import (
        NamedSharding as NamedSharding,
        PartitionSpec as PartitionSpec,
    )
    from jax.stages import (
        Compiled as _PjitCompiled,
        Lowered as _PjitLowered,
    )
    from jaxcompat._legacy.parallel.parsed_specs import (
        CanonicalizedParsedPartitionSpec as CanonicalizedParsedPartitionSpec,
        ParsedPartitionSpec as ParsedPartitionSpec,
        REPLICATED as REPLICATED,
        SpecSync as SpecSync,
        get_array_mapping as get_array_mapping,
        get_unconstrained_dims as get_unconstrained_dims,
        parse_flatten_op_sharding as parse_flatten_op_sharding,
    )
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped
    from jaxcompat.util import wraps as wraps

    AUTO = _untyped
    FROM_GDA = _FROM_GDA
    PjitCompiled = _PjitCompiled
    PjitLowered = _PjitLowered
    PytreeLeaf = _untyped
    _UNSPECIFIED = __UNSPECIFIED
    get_aval_sharding_proto = _untyped
    get_sharding_proto = _untyped
    global_to_local = _untyped
    local_to_global = _untyped
    pjit_callable = _untyped
    pjit_check_aval_sharding = _untyped
    pjit_p = _pjit_p

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.experimental.pjit import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
