"""The mirror of `jax.profiler`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.profiler import *
    from jax.profiler import (
        StepTraceAnnotation as _StepTraceContext,
        TraceAnnotation as _TraceContext,
        annotate_function as _trace_function,
    )
    from jaxcompat._runtime.placeholders import UNTYPED as _untyped

    ProfileData = _untyped
    ProfileEvent = _untyped
    ProfileLine = _untyped
    ProfileOptions = _untyped
    ProfilePlane = _untyped
    ProfileSession = _untyped
    StepTraceContext = _StepTraceContext
    TraceContext = _TraceContext
    export_profile_data = _untyped
    register_subprocess = _untyped
    trace_function = _trace_function

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.profiler import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
