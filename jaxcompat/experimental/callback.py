"""The mirror of `jax.experimental.callback`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.experimental.callback import *
    from jax.api_util import flatten_fun_nokwargs as flatten_fun_nokwargs
    from jaxcompat._legacy.callback.interpreter import (
        CallbackTrace as CallbackTrace,
        CallbackTracer as CallbackTracer,
        callback_fun as callback_fun,
        callback_jaxpr as callback_jaxpr,
        callback_subtrace as callback_subtrace,
        custom_callback_rules as custom_callback_rules,
    )
    from jaxcompat._legacy.callback.transforms import (
        FoundValue as FoundValue,
        callback_transform as callback_transform,
        find_by_value as find_by_value,
        rewrite as rewrite,
    )
    from jaxcompat.core import jaxpr_as_fun as jaxpr_as_fun
    from jaxcompat.util import wraps as wraps
    from jaxcompat._legacy.callback.transforms import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.experimental.callback import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
