"""The bounds that Python's `random` takes."""

from jaxcompat._catalog.model import EXACT, Patch

ENTRIES = [
    Patch(
        "random.randrange",
        "3.12",
        apply="jaxcompat._legacy.old_python.random_arguments.accept_whole_floats",
        silent=True,
        summary="It and `randint` took whole floats, such as `1e6`.",
        advice="Pass `int(1e6)`.",
        fidelity=EXACT,
        places="draws_with_float_bounds",
    ),
]
