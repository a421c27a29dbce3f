"""The mirror of `jax.interpreters.ad`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.interpreters.ad import *
    from jax import config as config
    from jax._src import source_info_util as source_info_util
    from jax._src.ad_util import (
        zeros_like_jaxval as zeros_like_jaxval,
        zeros_like_p as zeros_like_p,
    )
    from jax._src.interpreters.ad import (
        CustomVJPException as CustomVJPException,
        backward_pass as _backward_pass_internal,
        bilinear_transpose as bilinear_transpose,
        call_transpose as call_transpose,
        custom_lin_p as custom_lin_p,
        defjvp_zero as defjvp_zero,
        jvp_jaxpr as jvp_jaxpr,
        linear_jvp as linear_jvp,
        linear_transpose as linear_transpose,
        linear_transpose2 as linear_transpose2,
        rearrange_binders as rearrange_binders,
        standard_jvp as standard_jvp,
        standard_jvp2 as standard_jvp2,
        zero_jvp as zero_jvp,
    )
    from jax._src.util import (
        safe_map as _map,
        safe_zip as _zip,
    )
    from jax.api_util import (
        flatten_fun as flatten_fun,
        flatten_fun_nokwargs as flatten_fun_nokwargs,
    )
    from jax.dtypes import float0 as float0
    from jax.interpreters.ad import primitive_transposes as _reducing_transposes
    from jaxcompat._legacy.primitives.bilinear import (
        defbilinear_broadcasting as defbilinear_broadcasting,
    )
    from jaxcompat._legacy.primitives.derivatives import (
        CustomJVPException as CustomJVPException,
        backward_pass as backward_pass,
        call_param_updaters as call_param_updaters,
        call_transpose_param_updaters as call_transpose_param_updaters,
        closed_backward_pass as closed_backward_pass,
        instantiate_zeros_aval as instantiate_zeros_aval,
        nonzero_outputs as nonzero_outputs,
        nonzero_tangent_outputs as nonzero_tangent_outputs,
        recast_to_float0 as recast_to_float0,
        replace_float0s as replace_float0s,
        unpair_pval as unpair_pval,
        vjp as vjp,
    )
    from jaxcompat._legacy.primitives.vjp_rules import (
        defvjp as defvjp,
        defvjp2 as defvjp2,
        defvjp_all as defvjp_all,
    )
    from jaxcompat._legacy.xla.values import identity as identity
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped
    from jaxcompat.core import (
        Primitive as Primitive,
        call_p as call_p,
        get_aval as get_aval,
        raise_to_shaped as raise_to_shaped,
    )

    backward_pass_internal = _backward_pass_internal
    f_jvp_traceable = _untyped
    ignore_consts = _untyped
    jvp_subtrace = _untyped
    jvp_subtrace_aux = _untyped
    jvpfun = _untyped
    map = _map
    map_transpose = _untyped
    omnistaging_disabler = _untyped
    reducing_transposes = _reducing_transposes
    remat_transpose = _untyped
    traceable = _untyped
    zip = _zip

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.interpreters.ad import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
