"""The mirror of `jax.experimental.host_callback`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.experimental.host_callback import *
    from jax import (
        config as _FLAGS,
        config as config,
    )
    from jaxcompat._legacy.host_callback import (
        CallbackException as CallbackException,
        CallbackFlavor as CallbackFlavor,
        T as T,
        TapFunctionException as TapFunctionException,
        U as U,
        barrier_wait as barrier_wait,
        call as call,
        id_print as id_print,
        id_tap as id_tap,
        logger as logger,
        stop_outfeed_receiver as stop_outfeed_receiver,
    )
    from jaxcompat._legacy.host_callback.primitive import outside_call_p as outside_call_p
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped

    FLAGS = _FLAGS.FLAGS
    id_p = _untyped
    id_tap_dep_p = _untyped
    platform = _untyped
    from jaxcompat._legacy.host_callback import *

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.experimental.host_callback import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
