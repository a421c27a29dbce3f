"""The mirror of `jax.errors`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.errors import *
    from jax._src.core import (
        InconclusiveDimensionOperation as InconclusiveDimensionOperation,
        JaxprTypeError as JaxprTypeError,
    )
    from jax._src.traceback_util import SimplifiedTraceback as SimplifiedTraceback
    from jax.errors import ConcretizationTypeError as _TracerBoolConversionError
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped
    from jaxlib.xla_client import XlaRuntimeError as _JaxRuntimeError

    JaxRuntimeError = _JaxRuntimeError
    KeyReuseError = _untyped
    TracerBoolConversionError = _TracerBoolConversionError

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.errors import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
