"""Constructors, methods and attributes of jaxprs, avals, traces and primitives."""

from typing import Any

from jaxcompat._catalog.model import APPROXIMATE, EXACT, Home, Member, Patch
from jaxcompat._catalog.signs import Omitted, Passed

LEGACY = "jaxcompat._legacy.tracing"
CORE = "jaxcompat._jax.core"
CUSTOM = "jaxcompat._jax.primitives"

TAKING_FUNCTIONS = (
    f"{CUSTOM}.CustomJVPCallPrimitive",
    f"{CUSTOM}.CustomVJPCallPrimitive",
    "jaxcompat._jax.primitives.ShardMapPrimitive",
    Home(f"{CORE}.CallPrimitive", until="0.11.1"),
    Home(f"{CORE}.MapPrimitive", until="0.10.0"),
)


def _member(name: str, release: str, code: dict[str, str], **fields: Any) -> Member:
    fields.setdefault("classes", f"{CORE}.{name.partition('.')[0]}")
    fields.update({kind: f"{LEGACY}.members.{function}" for kind, function in code.items()})
    return Member(f"jax.core.{name}", release, **fields)


def changed(name: str, release: str, handler: str, summary: str, **fields: Any) -> Member:
    return _member(name, release, {"handler": handler}, summary=summary, **fields)


def removed(name: str, release: str, restore: str, **fields: Any) -> Member:
    return _member(name, release, {"restore": restore}, **fields)


ENTRIES = [
    changed(
        "Var.__init__",
        "0.4.25",
        "new_var",
        "It lost `count`, and in 0.6.2 `suffix`.",
        signs=(Passed("aval", 1),),
        fidelity=EXACT,
    ),
    Patch(
        "jax.core.Var.__lt__",
        "0.6.0",
        apply=f"{LEGACY}.variable_order.order_variables",
        summary="Variables no longer sort in the order they were made.",
        advice="List them as the jaxpr binds them.",
        places="sorting_of_variables",
        fidelity=EXACT,
    ),
    removed(
        "Var.count",
        "0.10.2",
        "var_count",
        fidelity=APPROXIMATE,
        difference="Variables are numbered across all jaxprs, and in migrated code not in order",
    ),
    removed(
        "Var.suffix", "0.6.2", "var_suffix", fidelity=APPROXIMATE, difference="It is always empty"
    ),
    changed(
        "DropVar.__init__",
        "0.2.23",
        "new_drop_var",
        "It needs an aval.",
        signs=(Omitted("aval", 0),),
        fidelity=EXACT,
    ),
    changed(
        "Literal.__init__",
        "0.2.28",
        "new_literal",
        "It needs an aval.",
        signs=(Omitted("aval", 1),),
        fidelity=EXACT,
    ),
    changed(
        "JaxprEqn.__new__",
        "0.3.6",
        "new_equation_tuple",
        "It needs `effects`.",
        classes=Home(f"{CORE}.JaxprEqn", until="0.4.31"),
        fidelity=EXACT,
    ),
    changed(
        "JaxprEqn.__init__",
        "0.4.31",
        "new_equation",
        "It needs `effects` and `ctx`.",
        signs=(Omitted("ctx", 6),),
        fidelity=EXACT,
    ),
    removed(
        "JaxprEqn._replace",
        "0.4.31",
        "replace_in_equation",
        advice="Use `replace`.",
        fidelity=EXACT,
    ),
    changed(
        "JaxprEqn.replace",
        "0.4.4",
        "replace_with_old_params",
        "The `params` must be those of the installed release.",
        fidelity=EXACT,
    ),
    changed(
        "Jaxpr.__init__",
        "0.5.1",
        "new_jaxpr_without_debug_info",
        "It wants a `DebugInfo`.",
        fidelity=EXACT,
    ),
    changed(
        "ClosedJaxpr.__init__",
        "0.11.0",
        "new_closed_jaxpr",
        "It is another name for `Jaxpr`, and takes no `jaxpr` keyword.",
        signs=(Passed("jaxpr"),),
        classes=f"{CORE}.Jaxpr",
        fidelity=EXACT,
    ),
    *(
        changed(
            f"Jaxpr.{method}",
            "0.11.0",
            handler,
            "Constvars that are given no values become the first of `invars`.",
            silent=True,
            advice="Pass `consts` as well.",
            fidelity=EXACT,
        )
        for method, handler in [
            ("__init__", "new_jaxpr_with_constvars"),
            ("replace", "replace_constvars"),
        ]
    ),
    *(
        changed(
            f"ShapedArray.{method}",
            "0.4.34",
            "shaped_with_named_shape",
            "It lost `named_shape`.",
            advice="Leave it out.",
            signs=(Passed("named_shape", 3),) if method == "__new__" else (),
            classes=Home(f"{CORE}.ShapedArray", since, until),
            fidelity=APPROXIMATE,
            difference="Only an empty `named_shape` is accepted",
        )
        for method, since, until in [
            ("__init__", None, "0.10.0"),
            ("__new__", "0.10.0", None),
            ("update", None, None),
        ]
    ),
    *(
        changed(
            f"ShapedArray.{method}",
            "0.10.0",
            "shaped_with_vma",
            "`vma` became `manual_axis_type`.",
            signs=(Passed("vma"),) if method == "__new__" else (),
            since="0.6.0",
            fidelity=EXACT,
        )
        for method in ("__new__", "update")
    ),
    removed(
        "ShapedArray.vma",
        "0.10.0",
        "vma",
        since="0.6.0",
        advice="Use `mat.varying`.",
        fidelity=EXACT,
    ),
    removed(
        "ShapedArray.named_shape",
        "0.4.34",
        "named_shape",
        since="0.2.10",
        constant="{}",
        fidelity=EXACT,
    ),
    removed(
        "ShapedArray.strip_named_shape",
        "0.4.31",
        "strip_named_shape",
        since="0.2.10",
        fidelity=EXACT,
    ),
    removed("ShapedArray.join", "0.4.36", "join", fidelity=EXACT),
    changed(
        "Tracer.__init__",
        "0.10.0",
        "new_tracer",
        "It needs the tracer's aval.",
        advice="Call `super().__init__(trace, aval)`, and do not define `aval` as a property.",
        fidelity=EXACT,
    ),
    *(
        Member(
            f"jax.core.Trace.{name}",
            "0.4.36",
            classes=f"{CORE}.Trace",
            restore=f"{LEGACY}.levels.{name}",
            advice="Compare results of `jax.extend.core.get_opaque_trace_state()`.",
            fidelity=EXACT,
        )
        for name in ("level", "sublevel")
    ),
    *(
        Member(
            f"jax.core.Primitive.{method}",
            "0.7.0",
            classes=f"{CORE}.Primitive",
            handler="jaxcompat._legacy.primitives.rule_cache.define_rule",
            silent=True,
            summary="The rule's result is cached, so its Python side effects run only once.",
            advice="Keep the rule pure.",
            may_be_harmless=True,
            fidelity=EXACT,
        )
        for method in ("def_abstract_eval", "def_effectful_abstract_eval")
    ),
    removed("Primitive.def_custom_bind", "0.4.36", "def_custom_bind", fidelity=EXACT),
    removed(
        "Primitive.map_primitive",
        "0.10.0",
        "map_primitive",
        constant="False",
        advice="Take it as `False`: no primitive maps now.",
        fidelity=EXACT,
    ),
    changed(
        "Primitive.get_bind_params",
        "0.9.2",
        "bind_params_as_pair",
        "It gives the parameters alone, where it gave `(subfuns, params)`.",
        classes=(
            f"{CORE}.Primitive",
            *TAKING_FUNCTIONS,
            Home(f"{CORE}.ClosedCallPrimitive", until="0.11.1"),
        ),
        silent=True,
        advice="Call `primitive.bind(*args, **primitive.get_bind_params(params))`.",
        fidelity=EXACT,
    ),
    changed(
        "Primitive.bind",
        "0.9.2",
        "bind_leading_functions",
        "Functions go in the `subfuns` parameter, and no longer ahead of the arguments.",
        classes=TAKING_FUNCTIONS,
        fidelity=EXACT,
    ),
    changed(
        "Primitive.bind_with_trace",
        "0.9.2",
        "bind_with_trace_without_avals",
        "It takes the avals of the arguments, ahead of `params`.",
        classes=(f"{CORE}.Primitive", *TAKING_FUNCTIONS),
        fidelity=EXACT,
        old_call="takes_no_avals",
    ),
    Patch(
        "jax.lax.convert_element_type_p.bind_with_trace",
        "0.9.2",
        since="0.4.36",
        apply=f"{LEGACY}.own_binders.accept_no_avals",
        summary="It takes the avals of the arguments, ahead of `params`.",
        fidelity=EXACT,
    ),
]
