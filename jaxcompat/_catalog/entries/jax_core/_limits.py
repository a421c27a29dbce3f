"""How rebuilt tracing names fall short. Public and private paths share these."""

from typing import Any

from jaxcompat._catalog.model import APPROXIMATE

DYNAMIC_SHAPES = "Dynamic shapes were an experiment, and JAX dropped the machinery behind them"
AXIS_SUBSTITUTION = "Axis names in jaxprs are no longer substituted; only `xmap` did that"
TRACE_STACK = "It was a step of binding a call on the stack of traces, which is gone"
UNREAD_TABLE = "JAX no longer reads this table, so a rule in it would do nothing"


def _approximate(difference: str, advice: str = "") -> dict[str, Any]:
    return {"fidelity": APPROXIMATE, "difference": difference, "advice": advice}


CALLS = _approximate(
    "From 0.11.1 the function is staged whenever a jaxpr is being built, and transposed by JAX's "
    "own rule"
)
CHANGED_ARGUMENTS = _approximate("It is JAX's own, whose arguments have changed since 0.4.36")
CONCRETE = _approximate(
    "From 0.4.36, `get_aval` gives a `ConcreteArray` only with `as_of`; the `aval` of an array "
    "or of JAX's tracers is never one",
    "To ask whether a value is known, use `not isinstance(x, jax.core.Tracer)`.",
)
DEBUG_INFO = _approximate("JAX's error messages no longer use it")
INTERPRETERS = _approximate(
    "From 0.4.36 it runs your own subclasses of `Trace`, but not JAX's, and not through "
    "`shard_map`",
    "Give the trace a `parent_trace`, and run it with `jax.extend.core.set_current_trace`.",
)
MAPS = _approximate("From 0.10.0 only old traces see it; JAX transforms its implementation")
NAMED_SHAPES = _approximate("Avals and random samplers no longer take named axes")
SUBLEVELS = _approximate(
    "From 0.4.36 only `new_sublevel` and calls that reach an old trace add a sublevel"
)
TRACE_STATE = _approximate(
    "From 0.4.36 it is a read-only view of the traces that are running",
    "To notice that code has entered a transformation, compare results of "
    "`jax.extend.core.get_opaque_trace_state()`.",
)
UNITS = _approximate(
    "JAX's own jaxprs hold no units, and `unit` is an empty pytree where it was a leaf"
)
UNREAD_RULES = _approximate(
    "Once JAX has dropped the table, rules can be registered and are never called"
)
