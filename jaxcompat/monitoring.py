"""The mirror of `jax.monitoring`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.monitoring import *
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped

    clear_event_listeners = _untyped
    record_event_time_span = _untyped
    record_scalar = _untyped
    register_event_time_span_listener = _untyped
    register_scalar_listener = _untyped
    unregister_event_duration_listener = _untyped
    unregister_event_listener = _untyped
    unregister_event_time_span_listener = _untyped
    unregister_scalar_listener = _untyped

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.monitoring import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
