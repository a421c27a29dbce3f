from jaxcompat._catalog.model import EXACT, Removed

ENTRIES = [
    Removed(
        "jax.profiler.StepTraceContext",
        "0.3.15",
        "jax.profiler.StepTraceAnnotation",
        fidelity=EXACT,
    ),
    Removed("jax.profiler.TraceContext", "0.3.15", "jax.profiler.TraceAnnotation", fidelity=EXACT),
    Removed(
        "jax.profiler.trace_function", "0.3.15", "jax.profiler.annotate_function", fidelity=EXACT
    ),
]
