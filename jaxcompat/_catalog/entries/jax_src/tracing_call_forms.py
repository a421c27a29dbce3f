"""Changes in the private tracing modules, other than names that left `core` or `partial_eval`."""

from jaxcompat._catalog.build import moved
from jaxcompat._catalog.entries.jax_core import _call_forms as changes
from jaxcompat._catalog.model import EXACT, CallForm, OldResult, Removed
from jaxcompat._catalog.signs import ALWAYS

LEGACY = changes.LEGACY
API_UTIL = "jax._src.api_util"

ENTRIES = [
    *changes.of_core("jax._src.core"),
    *changes.of_linear_util("jax._src.linear_util"),
    *changes.of_partial_eval("jax._src.interpreters.partial_eval"),
    *(
        OldResult(
            f"jax._src.core.{name}_p",
            "0.11.1",
            replace=f"{LEGACY}.call_primitives.{name}_primitive_taking_functions",
            signs=ALWAYS,
            summary="It is another name for `eval_jaxpr_p`, which is bound to a jaxpr.",
            fidelity=EXACT,
        )
        for name in ("call", "closed_call")
    ),
    OldResult(
        "jax._src.interpreters.partial_eval.trace_to_jaxpr_dynamic",
        "0.4.24",
        handler=f"{LEGACY}.partial_eval.stage_without_tracked_attributes",
        summary="Until 0.7.0 it gave a fourth result, the tracked attributes.",
        fidelity=EXACT,
    ),
    OldResult(
        "jax._src.interpreters.partial_eval.trace_to_jaxpr_dynamic",
        "0.7.0",
        since="0.4.24",
        handler=f"{LEGACY}.partial_eval.stage_with_tracked_attributes",
        signs=ALWAYS,
        summary="It lost its fourth result, the tracked attributes.",
        fidelity=EXACT,
    ),
    CallForm(
        "jax._src.api._jvp",
        "0.10.2",
        since="0.2.13",
        handler="jaxcompat._legacy.removed.private_helpers.jvp_of_wrapped",
        signs=ALWAYS,
        summary="It takes a plain function, where it took one from `linear_util.wrap_init`.",
        advice="Use `jax.jvp`.",
        fidelity=EXACT,
    ),
    CallForm(
        "jax._src.linear_util.annotate",
        "0.8.2",
        handler=f"{LEGACY}.linear_util.annotate_with_pairs",
        signs=ALWAYS,
        summary="It takes avals, where it took `(aval, is_explicit)` pairs.",
        fidelity=EXACT,
    ),
    *moved(
        "jax._src.linear_util",
        "annotate hashable_partial",
        "0.12.2",
        f"{LEGACY}.linear_util",
        since="0.4.2",
        fidelity=EXACT,
    ),
    Removed(
        "jax._src.pjit.pjit_p",
        "0.7.0",
        "jax._src.pjit.jit_p",
        since="0.4.2",
        plain="jax.extend.core.primitives.jit_p",
        fidelity=EXACT,
    ),
    *moved(
        API_UTIL, "argnames_partial", "0.2.22", f"{LEGACY}.api_util", since="0.2.21", fidelity=EXACT
    ),
    *moved(
        API_UTIL, "wrap_hashably", "0.2.22", f"{LEGACY}.api_util", since="0.2.21", fidelity=EXACT
    ),
    *moved(API_UTIL, "shaped_abstractify", "0.5.0", "jax.api_util", since="0.2.21", fidelity=EXACT),
    *moved(
        API_UTIL,
        "argnames_partial_except argnums_partial_except",
        "0.9.1",
        f"{LEGACY}.api_util",
        since="0.2.21",
        fidelity=EXACT,
    ),
    *moved(
        API_UTIL,
        "apply_flat_fun apply_flat_fun_nokwargs flatten_fun_nokwargs2",
        "0.10.2",
        f"{LEGACY}.api_util",
        since="0.2.21",
        fidelity=EXACT,
    ),
    *(
        entry
        for module, since in [
            ("jax._src.lax.control_flow", "0.2.4"),
            ("jax._src.lax.control_flow.common", "0.3.14"),
        ]
        for name, handler in [
            ("initial_style_jaxpr", "jaxpr_by_name"),
            ("initial_style_open_jaxpr", "open_jaxpr_by_name"),
            ("initial_style_jaxprs_with_common_consts", "jaxprs_by_name"),
        ]
        for entry in (
            Removed(
                f"{module}._{name}",
                "0.8.2",
                f"{LEGACY}.control_flow.{name}",
                since=since,
                advice="Use `jax.make_jaxpr`.",
                fidelity=EXACT,
            ),
            CallForm(
                f"{module}._{name}",
                "0.5.1",
                since=since,
                handler=f"{LEGACY}.control_flow.{handler}",
                signs=ALWAYS,
                summary="It needs debug info, where it took the name of a primitive.",
                fidelity=EXACT,
            ),
        )
    ),
]
