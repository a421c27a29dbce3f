"""The mirror of `jax.util`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.util import *
    from functools import (
        partial as partial,
        partialmethod as partialmethod,
    )
    from jax._src.util import (
        Hashable as Hashable,
        HashableFunction as HashableFunction,
        cache as cache,
        canonicalize_axis as canonicalize_axis,
        ceil_of_ratio as ceil_of_ratio,
        concatenate as concatenate,
        curry as curry,
        memoize as memoize,
        moveaxis as moveaxis,
        safe_map as safe_map,
        safe_zip as safe_zip,
        split_list as split_list,
        split_list_checked as split_list_checked,
        subvals as subvals,
        toposort as toposort,
        tuple_delete as tuple_delete,
        tuple_insert as tuple_insert,
        unzip2 as unzip2,
        unzip3 as unzip3,
        wraps as wraps,
    )
    from jaxcompat._legacy.removed.util import (
        WrapHashably as WrapHashably,
        as_hashable_function as as_hashable_function,
        extend_name_stack as extend_name_stack,
        split_dict as split_dict,
        split_merge as split_merge,
        unzip4 as unzip4,
        wrap_name as wrap_name,
    )
    from jaxcompat.dlpack import to_dlpack as to_dlpack
    from math import prod as prod

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.util import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
