"""The callbacks of `custom_partitioning`."""

from jaxcompat._catalog.model import APPROXIMATE, EXACT, Member, Patch

_PATH = "jax.experimental.custom_partitioning.custom_partitioning"
_CLASS = "jaxcompat._jax.backends.custom_partitioning"
_LEGACY = "jaxcompat._legacy.parallel.custom_partitioning"

ENTRIES = [
    Patch(
        f"{_PATH}.__call__",
        "0.7.0",
        since="0.3.25",
        apply=f"{_LEGACY}.accept_callbacks",
        summary="Shardy refuses `infer_sharding_from_operands` and `propagate_user_sharding`.",
        advice="Give `def_partition` a `sharding_rule`.",
        fidelity=APPROXIMATE,
        difference="The work is divided as the callbacks say, but the compiler then lays the "
        "result out as it sees fit",
        places="partitioning_rules",
    ),
    Member(
        f"{_PATH}.def_partition",
        "0.4.15",
        since="0.3.25",
        classes=_CLASS,
        handler=f"{_LEGACY}.callbacks_without_mesh",
        silent=True,
        summary="The callbacks are given the mesh first, and `partition` returns it first.",
        advice="Add `mesh` to each.",
        fidelity=EXACT,
    ),
    Member(
        f"{_PATH}.def_partition",
        "0.4.11",
        since="0.3.25",
        classes=_CLASS,
        handler=f"{_LEGACY}.callbacks_with_shardings_apart",
        silent=True,
        summary="The callbacks are no longer given shardings beside the shapes.",
        advice="Read `shape.sharding`.",
        fidelity=APPROXIMATE,
        difference="The shapes also have a `sharding`",
    ),
]
