"""The mirror of `jax.nn`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import (
        functions as functions,
        initializers as initializers,
    )
    from jax.nn import *
    from jax.nn import standardize as _normalize
    from jaxcompat._backports.attention import dot_product_attention as dot_product_attention
    from jaxcompat._backports.nn import (
        identity as identity,
        log1mexp as log1mexp,
        logmeanexp as logmeanexp,
        mish as mish,
        sparse_plus as sparse_plus,
        sparse_sigmoid as sparse_sigmoid,
        squareplus as squareplus,
    )
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped

    get_scaled_dot_general_config = _untyped
    normalize = _normalize
    scaled_dot_general = _untyped
    scaled_matmul = _untyped

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.nn import *
    from . import (
        functions as functions,
        initializers as initializers,
    )
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
