"""The mirror of `jax._src.dtypes`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax._src.dtypes import *
    from jax._src.dtypes import (
        to_complex_dtype as __to_complex_dtype,
        to_inexact_dtype as __to_inexact_dtype,
        itemsize_bits as _bit_width,
        python_scalar_types_to_dtypes as _python_scalar_dtypes,
    )
    from jaxcompat._legacy.primitives.element_types import opaque_dtypes as opaque_dtypes
    from jaxcompat._legacy.removed.private_helpers import is_python_scalar as is_python_scalar

    _to_complex_dtype = __to_complex_dtype
    _to_inexact_dtype = __to_inexact_dtype
    bit_width = _bit_width
    python_scalar_dtypes = _python_scalar_dtypes

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax._src.dtypes import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
