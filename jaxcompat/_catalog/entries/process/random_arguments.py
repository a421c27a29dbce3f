"""The arguments that Python's `random` takes."""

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
    Patch(
        "random.seed",
        "3.11",
        apply="jaxcompat._legacy.old_python.random_arguments.accept_hashable_seeds",
        silent=True,
        raises_without=True,
        summary="It and `Random` took any hashable seed, such as a NumPy integer.",
        advice="Pass `hash(seed) % 2**64`, which gives the same numbers.",
        places="seeds_that_were_hashed",
        fidelity=EXACT,
    ),
    Patch(
        "random.sample",
        "3.11",
        apply="jaxcompat._legacy.old_python.random_arguments.accept_sets",
        silent=True,
        raises_without=True,
        summary="It took a set, or the keys of a dictionary.",
        advice="Pass `tuple(population)`.",
        places="samples_of_sets",
        fidelity=EXACT,
    ),
]
