"""The mirror of `jax._src.numpy.util`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax._src.numpy.util import *
    from jax._src.numpy.util import (
        check_arraylike as __check_arraylike,
        promote_args as __promote_args,
        promote_args_inexact as __promote_args_inexact,
        promote_dtypes as __promote_dtypes,
        promote_dtypes_inexact as __promote_dtypes_inexact,
        promote_shapes as __promote_shapes,
    )
    from jaxcompat._legacy.removed.private_helpers import (
        wraps_numpy as __wraps,
        wraps_numpy as _implements,
    )

    _check_arraylike = __check_arraylike
    _promote_args = __promote_args
    _promote_args_inexact = __promote_args_inexact
    _promote_dtypes = __promote_dtypes
    _promote_dtypes_inexact = __promote_dtypes_inexact
    _promote_shapes = __promote_shapes
    _wraps = __wraps
    implements = _implements

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax._src.numpy.util import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
