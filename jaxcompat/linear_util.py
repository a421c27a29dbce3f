"""The mirror of `jax.linear_util`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.linear_util import *
    from jax import config as config
    from jax._src.linear_util import (
        EmptyStoreValue as EmptyStoreValue,
        Store as Store,
        fun_name as fun_name,
    )
    from jax.extend.linear_util import (
        StoreException as StoreException,
        WrappedFun as WrappedFun,
        cache as cache,
        merge_linear_aux as merge_linear_aux,
        transformation as transformation,
        transformation_with_aux as transformation_with_aux,
        wrap_init as wrap_init,
    )
    from jaxcompat._src.linear_util import (
        annotate as annotate,
        hashable_partial as hashable_partial,
    )
    from jaxcompat.extend.linear_util import *
    from jaxcompat._src.linear_util import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jaxcompat.extend.linear_util import *
    from jax.linear_util import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
