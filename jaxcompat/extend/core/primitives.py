"""The mirror of `jax.extend.core.primitives`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.extend.core.primitives import *
    from jax._src.ad_checkpoint import (
        name_p as name_p,
        remat_p as remat_p,
    )
    from jax._src.ad_util import zeros_like_p as zeros_like_p
    from jax._src.prng import (
        random_bits_p as random_bits_p,
        random_fold_in_p as random_fold_in_p,
        random_seed_p as random_seed_p,
        random_split_p as random_split_p,
    )
    from jax._src.state.primitives import (
        get_p as get_p,
        swap_p as swap_p,
    )
    from jax.extend.core.primitives import jit_p as _pjit_p
    from jaxcompat._legacy.tracing.maps import xla_pmap_p as xla_pmap_p
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped
    from jaxcompat._src.pjit import pjit_p as _jit_p
    from jaxcompat.custom_derivatives import (
        custom_jvp_call_jaxpr_p as custom_jvp_call_jaxpr_p,
        custom_vjp_call_jaxpr_p as custom_vjp_call_jaxpr_p,
    )
    from jaxcompat.lax import (
        infeed_p as infeed_p,
        outfeed_p as outfeed_p,
        random_gamma_grad_p as random_gamma_grad_p,
    )

    acospi_p = _untyped
    asinpi_p = _untyped
    atan2pi_p = _untyped
    atanpi_p = _untyped
    cospi_p = _untyped
    create_call_primitive = _untyped
    empty2_p = _untyped
    eval_jaxpr_transpose = _untyped
    exp2m1_p = _untyped
    fma_p = _untyped
    fmuladd_p = _untyped
    jit_p = _jit_p
    log2_p = _untyped
    log2p1_p = _untyped
    one_minus_square_p = _untyped
    pjit_p = _pjit_p
    polynomial_p = _untyped
    psum_invariant_p = _untyped
    ragged_all_to_all_p = _untyped
    register_call_primitive_rules = _untyped
    sinpi_p = _untyped
    square_p = _untyped
    tanpi_p = _untyped
    from jaxcompat.lax import *
    from jaxcompat.lax.linalg import *
    from jaxcompat.custom_derivatives import *
    from jax._src.ad_util import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jaxcompat.custom_derivatives import *
    from jaxcompat.lax.linalg import *
    from jaxcompat.lax import *
    from jax.extend.core.primitives import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
