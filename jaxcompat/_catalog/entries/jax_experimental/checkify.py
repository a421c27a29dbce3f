"""`checkify`, as it was while it had a trace of its own."""

from jaxcompat._catalog.model import APPROXIMATE, EXACT, OldResult, Removed

_MODULE = "jax.experimental.checkify"

ENTRIES = [
    OldResult(
        f"{_MODULE}.checkify",
        "0.4.2",
        since="0.2.26",
        handler="jaxcompat._legacy.tracing.uncached_calls.checkify",
        summary="A jitted function is traced once, whether or not it is called under `checkify`.",
        advice="Keep the function free of Python side effects.",
        fidelity=APPROXIMATE,
        difference="Before JAX 0.7.2 the two traces cannot be kept apart",
    ),
    *(
        Removed(f"{_MODULE}.{old}", "0.3.0", f"{_MODULE}.{new}", since=since, fidelity=EXACT)
        for old, new, since in [
            ("assert_", "check", "0.2.26"),
            ("automatic_errors", "automatic_checks", "0.2.27"),
            ("float_errors", "float_checks", "0.2.27"),
            ("index_errors", "index_checks", "0.2.27"),
            ("user_asserts", "user_checks", "0.2.27"),
        ]
    ),
]
