"""The mirror of `jax._src.lax.lax`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax._src.lax.lax import *
    from jax._src.lax.lax import broadcasting_shape_rule as __broadcasting_shape_rule
    from jax._src.lax.utils import (
        _argnum_weak_type as __argnum_weak_type,
        standard_abstract_eval as standard_abstract_eval,
    )
    from jaxcompat._legacy.primitives.standard import (
        input_dtype as __input_dtype,
        standard_weak_type_rule as __standard_weak_type_rule,
        standard_translate as standard_translate,
    )
    from jaxcompat.lax import reduce_sum as __reduce_sum

    _argnum_weak_type = __argnum_weak_type
    _broadcasting_shape_rule = __broadcasting_shape_rule
    _input_dtype = __input_dtype
    _reduce_sum = __reduce_sum
    _standard_weak_type_rule = __standard_weak_type_rule

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax._src.lax.lax import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
