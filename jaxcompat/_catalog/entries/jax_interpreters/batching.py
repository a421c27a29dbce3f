"""`jax.interpreters.batching`."""

from functools import partial
from typing import Any

from jaxcompat._catalog.build import gone, moved
from jaxcompat._catalog.model import APPROXIMATE, EXACT, CallForm, Home, Removed
from jaxcompat._catalog.signs import Passed

BATCHING = "jax.interpreters.batching"
PRIVATE = "jax._src.interpreters.batching"
REBUILT = "jaxcompat._legacy.primitives.batchers"
TABLES = "jaxcompat._legacy.primitives.tables"

names = partial(moved, BATCHING)
withdrawn = partial(moved, BATCHING, release="0.9.0", to=PRIVATE, deprecated="0.7.1")

MOVES = [
    *withdrawn(
        "BatchTrace BatchTracer batch batch_jaxpr broadcast_batcher matchaxis reducer_batcher "
        "vectorized_batcher",
        fidelity=EXACT,
    ),
    *withdrawn(
        "moveaxis", advice="Use `jax.numpy.moveaxis`.", inline="jax.numpy.moveaxis", fidelity=EXACT
    ),
    *withdrawn(
        "Array AxisSize Elt FromEltHandler GetIdx MakeIotaHandler MapSpec ToEltHandler Vmappable "
        "from_elt_handlers is_vmappable make_iota make_iota_handlers "
        "spec_types to_elt to_elt_handlers vmappables",
        since="0.2.26",
        fidelity=EXACT,
    ),
    *withdrawn(
        "flatten_fun_for_vmap",
        to=(Home(PRIVATE, until="0.12.2"), REBUILT),
        since="0.2.26",
        fidelity=EXACT,
    ),
    *withdrawn("ZeroIfMapped", since="0.3.11", fidelity=EXACT),
    *withdrawn(
        "batch_jaxpr_axes zero_if_mapped", since="0.2.20", returned="0.11.1", fidelity=EXACT
    ),
    *withdrawn("batch_subtrace", returned="0.11.1", fidelity=EXACT),
    *withdrawn(
        "batch_custom_jvp_subtrace",
        fidelity=APPROXIMATE,
        difference="It takes a tag and an `AxisData`, as since 0.4.36, and not a main trace.",
    ),
    *names("batch_jaxpr2", "0.8.2", PRIVATE, since="0.4.2", deprecated="0.7.1", fidelity=EXACT),
    *names("NotMapped", "0.10.0", PRIVATE, deprecated="0.7.1", inline="type(None)", fidelity=EXACT),
    *names("not_mapped", "0.10.2", REBUILT, inline="None", fidelity=EXACT),
    *names("Zero", "0.7.1", "jax.interpreters.ad", since="0.2.20", fidelity=EXACT),
    *names(
        "add_jaxvals add_jaxvals_p zeros_like_jaxval",
        "0.4.4",
        "jax.interpreters.ad",
        fidelity=EXACT,
    ),
    *names("zeros_like_p", "0.4.24", "jax.interpreters.ad", fidelity=EXACT),
    *names("config", "0.4.4", "jax", fidelity=EXACT),
    *names("add_batched zeros_like_batched", "0.4.24", REBUILT, fidelity=EXACT),
    *names(
        "vtile",
        "0.9.0",
        REBUILT,
        since="0.2.13",
        deprecated="0.7.1",
        advice="Use `jax.vmap`.",
        fidelity=EXACT,
    ),
    Removed(
        f"{BATCHING}.Zeros",
        "0.9.0",
        "jax.interpreters.ad.Zero",
        since="0.7.1",
        deprecated="0.7.1",
        fidelity=EXACT,
    ),
    Removed(
        f"{BATCHING}.BatchingRule", "0.9.0", "typing.Callable", deprecated="0.7.1", fidelity=EXACT
    ),
]


def _form(name: str, release: str, handler: str, summary: str, **fields: Any) -> CallForm:
    return CallForm(
        f"{BATCHING}.{name}",
        release,
        handler=f"{REBUILT}.{handler}",
        summary=summary,
        fidelity=EXACT,
        **fields,
    )


AXIS_DATA = "It now takes an `AxisData`."
GAINED_IDENTITY = "It gained the reduction's identity as a parameter."
LOST_IDENTITY = "It no longer takes the reduction's identity."

CALL_FORMS = [
    CallForm(f"{BATCHING}.broadcast", "0.8.0", defaults=(("mesh_axis", 3, None),), fidelity=EXACT),
    _form("defreducer", "0.4.12", "defreducer_without_identity", GAINED_IDENTITY),
    _form(
        "defreducer",
        "0.9.1",
        "defreducer_with_identity",
        LOST_IDENTITY,
        since="0.4.12",
        signs=(Passed("ident", 1),),
    ),
    _form("reducer_batcher", "0.4.12", "reducer_without_identity", GAINED_IDENTITY),
    _form("reducer_batcher", "0.8.2", "reducer_without_axis_data", AXIS_DATA),
    _form("reducer_batcher", "0.9.1", "reducer_with_identity", LOST_IDENTITY, since="0.4.12"),
    _form("vectorized_batcher", "0.8.2", "rule_without_axis_data", AXIS_DATA),
    _form("broadcast_batcher", "0.8.2", "rule_without_axis_data", AXIS_DATA),
    _form("matchaxis", "0.2.26", "matchaxis_without_name", "It gained `axis_name`."),
    _form("matchaxis", "0.5.1", "matchaxis_without_mesh_axis", "It gained `mesh_axis`."),
    _form("matchaxis", "0.10.0", "matchaxis_without_axis_data", AXIS_DATA),
    _form("batch_subtrace", "0.4.36", "subtrace_under_a_main", "It takes a tag, and not a main."),
    _form("batch", "0.4.36", "batch_by_size", AXIS_DATA),
    _form("batch", "0.9.0", "batch_without_out_dims", "Its function also returns batch axes."),
    _form("batch", "0.12.2", "batch_of_wrapped", "It takes and gives a plain function."),
    _form("batch_jaxpr", "0.4.36", "batch_jaxpr_by_size", AXIS_DATA),
    _form("batch_jaxpr2", "0.4.36", "batch_jaxpr2_by_size", AXIS_DATA, since="0.4.2"),
    _form(
        "batch_jaxpr_axes",
        "0.4.36",
        "batch_jaxpr_axes_by_size",
        AXIS_DATA,
        since="0.2.20",
        signs=(Passed("axis_name", 4),),
    ),
]

USE_FANCY = "Use `batching.fancy_primitive_batchers`, whose rules take an `AxisData` first."

RULE_TABLES = [
    *names("get_primitive_batcher", "0.2.14", TABLES, advice=USE_FANCY, fidelity=EXACT),
    CallForm(
        f"{BATCHING}.primitive_batchers",
        "0.4.36",
        replace=f"{TABLES}.readable_batchers",
        refinement="rule_out_filling",
        summary="JAX's own rules began to leave it, and from 0.8.2 it cannot be read at all.",
        advice=USE_FANCY,
        fidelity=EXACT,
    ),
    CallForm(
        f"{BATCHING}.axis_primitive_batchers",
        "0.4.36",
        since="0.2.21",
        replace=f"{TABLES}.readable_axis_batchers",
        refinement="rule_out_filling",
        summary="It can no longer be read.",
        advice=USE_FANCY,
        fidelity=EXACT,
    ),
    *names(
        "initial_style_batchers", "0.2.21", TABLES, since="0.2.6", advice=USE_FANCY, fidelity=EXACT
    ),
    *names(
        "spmd_axis_primitive_batchers",
        "0.4.36",
        TABLES,
        since="0.3.16",
        advice=USE_FANCY,
        fidelity=APPROXIMATE,
        difference="Rules get None for `spmd_axis_name`, which affects only sharding.",
    ),
]

NO_RAGGED = "JAX no longer batches over ragged axes."
NO_MAIN_TRACE = "It works on main traces and their frames, which JAX no longer has."

PLACEHOLDERS = [
    *gone(BATCHING, "Pile PileAxis PileTy pile_axis", "0.4.14", NO_RAGGED, since="0.3.25"),
    *gone(
        BATCHING,
        "Jumble JumbleAxis JumbleTy jumble_axis",
        "0.8.2",
        NO_RAGGED,
        since="0.4.14",
        deprecated="0.7.1",
    ),
    *gone(BATCHING, "IndexedAxisSize", "0.8.2", NO_RAGGED, since="0.3.25", deprecated="0.7.1"),
    *gone(BATCHING, "RaggedAxis", "0.8.2", NO_RAGGED, since="0.4.12", deprecated="0.7.1"),
    *gone(
        BATCHING,
        "ConcatAxis reassemble_concat_axes segment_sum unpack_concat_axes",
        "0.4.12",
        NO_RAGGED,
        since="0.3.25",
    ),
    *gone(BATCHING, "batch_subtrace_instantiate batchfun", "0.2.26", NO_MAIN_TRACE, since="0.2.9"),
    *gone(BATCHING, "collective_rules", "0.2.21", NO_MAIN_TRACE, advice=USE_FANCY),
    *gone(BATCHING, "from_elt", "0.9.0", NO_MAIN_TRACE, since="0.2.26", deprecated="0.7.1"),
    *gone(
        BATCHING, "batch_custom_vjp_bwd", "0.9.0", NO_MAIN_TRACE, since="0.2.9", deprecated="0.7.1"
    ),
]

ENTRIES = [*MOVES, *CALL_FORMS, *RULE_TABLES, *PLACEHOLDERS]
