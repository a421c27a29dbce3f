"""Where a class keeps its annotations."""

from jaxcompat._catalog.model import APPROXIMATE, Patch

ENTRIES = [
    Patch(
        "builtins.type.__annotations__",
        "3.14",
        apply="jaxcompat._legacy.old_python.class_annotations.evaluate_at_once",
        summary="A class had its annotations in its `__dict__`, where flax and other libraries "
        "look for its fields.",
        advice="Call `inspect.get_annotations(cls)`.",
        places="annotations_in_namespaces",
        fidelity=APPROXIMATE,
        difference="A class with none has an empty dictionary there if a base defines "
        "`__init_subclass__`. Classes that are made before JAX is imported stay as they are.",
    ),
]
