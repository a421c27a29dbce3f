"""What each release did to the parameters of JAX's own primitives, oldest first."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from jax import lax

from jaxcompat._catalog.primitives import CUMULATIVE, INDEXING, SCATTERS, TRANSCENDENTAL
from jaxcompat._jax import primitives, shardings, trees
from jaxcompat._legacy.tracing import custom_rule_params as custom
from jaxcompat._legacy.tracing.open_jaxprs import as_closed, as_open
from jaxcompat._legacy.tracing.param_rules import (
    Params,
    Rule,
    added,
    converted,
    only_with,
    removed,
    renamed,
    together,
    without,
)

_Mode = lax.GatherScatterMode


def _count_scan_operands(operands: Sequence[Any], params: Params) -> Params:
    if "ft_in" not in params:
        return params
    consts, carry, _ = params["ft_in"].unpack()
    counts = {"num_consts": len(consts), "num_carry": len(carry)}
    return without(params, "ft_in", "ft_out") | counts


def _group_scan_operands(operands: Sequence[Any], params: Params) -> Params:
    if "num_carry" not in params:
        return params
    consts, carry = params["num_consts"], params["num_carry"]
    sizes = {
        "ft_in": (consts, carry, len(operands) - consts - carry),
        "ft_out": (carry, len(params["jaxpr"].out_avals) - carry),
    }
    groups = {
        name: trees.pack_flat_trees(tuple(map(trees.no_leaves, each)))
        for name, each in sizes.items()
    }
    return without(params, "num_consts", "num_carry") | groups


def _fill_layouts(operands: Sequence[Any], params: Params) -> Params:
    sides = {"in_layouts": operands, "out_layouts": params["out_shardings"]}
    return {name: (None,) * len(each) for name, each in sides.items()} | params


def _hide_layouts(operands: Sequence[Any], params: Params) -> Params:
    layouts = (*params.get("in_layouts", ()), *params.get("out_layouts", ()))
    return params if any(layouts) else without(params, "in_layouts", "out_layouts")


def _count_keys(operands: Sequence[Any], params: Params) -> Params:
    shape = params.get("shape", ())
    return without(params, "shape") | {"count": shape[0]} if len(shape) == 1 else params


def _shape_keys(operands: Sequence[Any], params: Params) -> Params:
    return without(params, "count") | {"shape": (params["count"],)} if "count" in params else params


def _inline_as_flag(inline: Any) -> Any:
    flags = {"AUTO": False, "JAX_EARLY": True, "JAX_LATE": True}
    return flags.get(getattr(inline, "name", ""), inline)


def _inline_as_choice(inline: Any) -> Any:
    if not isinstance(inline, bool):
        return inline
    return primitives.Inline.JAX_EARLY if inline else primitives.Inline.AUTO


def _mode(neutral: Any, other: Any) -> Rule:
    return added("mode", neutral, alike=lambda mode, _: mode is other)


_PREFERRED_TYPE = added("preferred_element_type", alike=lambda dtype, xs: dtype == xs[0].dtype)
_OUT_SHARDING = added("out_sharding")

CHANGES: dict[str, dict[str, Rule]] = {
    "0.2.4": {CUMULATIVE: added("reverse", False)},
    "0.2.7": {
        "convert_element_type": removed("old_dtype", lambda operands: operands[0].dtype),
        "round": added("rounding_method", lax.RoundingMethod.AWAY_FROM_ZERO),
    },
    "0.2.9": {"dot_general": _PREFERRED_TYPE},
    "0.2.10": {"convert_element_type": added("weak_type", False, alike=lambda *_: True)},
    "0.2.13": {"conv_general_dilated": _PREFERRED_TYPE},
    "0.2.14": {
        # These two are hints, so any value can be left out.
        "gather": together(
            added("indices_are_sorted", False, alike=lambda *_: True),
            added("unique_indices", False, alike=lambda *_: True),
        ),
        "jit": only_with("call_jaxpr", added("inline", False)),
    },
    "0.2.22": {
        "gather": together(_mode(_Mode.PROMISE_IN_BOUNDS, _Mode.CLIP), added("fill_value")),
        SCATTERS: _mode(_Mode.FILL_OR_DROP, _Mode.PROMISE_IN_BOUNDS),
    },
    "0.3.5": {"random_gamma": added("log_space", False)},
    "0.3.10": {"jit": only_with("call_jaxpr", added("keep_unused", False))},
    "0.3.11": {"eigh": added("sort_eigenvalues", True)},
    "0.3.17": {"custom_jvp_call": renamed("fun_jaxpr", "call_jaxpr")},
    "0.4.3": {
        "conv_general_dilated": together(
            removed("lhs_shape", lambda operands: operands[0].shape),
            removed("rhs_shape", lambda operands: operands[1].shape),
        )
    },
    "0.4.5": {
        "custom_jvp_call": added("symbolic_zeros", False),
        "custom_vjp_call": custom.backward_became_plain,
    },
    "0.4.9": {
        "custom_jvp_call": custom.thunk_gained_flags("jvp_jaxpr_thunk", False, gives_zeros=True),
        "custom_vjp_call": together(
            custom.thunk_gained_flags("fwd_jaxpr_thunk", True, gives_zeros=False),
            added("symbolic_zeros", False),
        ),
    },
    "0.4.14": {"random_split": Rule(_count_keys, _shape_keys)},
    "0.4.20": {"eigh": added("subset_by_index")},
    "0.4.24": {"reduce": together(removed("consts", ()), converted("jaxpr", as_open, as_closed))},
    "0.4.25": {"svd": added("subset_by_index")},
    "0.4.26": {"scan": added("_split_transpose", False), "all_to_all": added("tiled", False)},
    "0.4.27": {"jit": Rule(_hide_layouts, _fill_layouts)},
    "0.4.31": {
        "cond": removed("linear", lambda operands: (False,) * (len(operands) - 1)),
        "convert_element_type": added("sharding"),
    },
    "0.4.35": {
        "dot_general": added("out_type"),
        "iota": added("sharding"),
        "svd": added("algorithm"),
    },
    "0.4.36": {
        "broadcast_in_dim reshape": added("sharding"),
        "eig": added("use_magma"),
        "jit": added("compiler_options_kvs", ()),
    },
    "0.5.0": {"dot_general": renamed("out_type", "out_sharding"), "qr": added("pivoting", False)},
    "0.5.1": {
        "custom_jvp_call": together(
            renamed("jvp_jaxpr_thunk", "jvp_jaxpr_fun"), custom.became_wrapped("jvp_jaxpr_fun")
        ),
        "custom_vjp_call": custom.backward_became_wrapped,
        "qr": added("use_magma"),
    },
    "0.5.3": {"jit": together(removed("resource_env"), added("ctx_mesh"))},
    "0.6.0": {
        TRANSCENDENTAL: added("accuracy"),
        "debug_callback": added("partitioned", False),
        "rng_bit_generator": _OUT_SHARDING,
    },
    "0.6.1": {
        "custom_vjp_call": together(
            renamed("fun_jaxpr", "call_jaxpr"), custom.became_wrapped("fwd_jaxpr_thunk")
        )
    },
    "0.6.2": {"custom_vjp_call": custom.inputs_became_forwarded},
    "0.7.1": {
        "jit": converted(
            "ctx_mesh",
            lambda mesh: None if mesh is None or mesh.empty else mesh,
            lambda mesh: shardings.empty_concrete_mesh if mesh is None else mesh,
        )
    },
    "0.7.2": {"conv_general_dilated": _OUT_SHARDING},
    "0.8.0": {
        "eig": together(removed("use_magma"), added("implementation")),
        "reduce_sum": _OUT_SHARDING,
    },
    "0.8.1": {
        "eigh": added("algorithm"),
        "top_k": added("axis", lambda operands: operands[0].ndim - 1),
    },
    "0.10.0": {
        "mul": added("out_dtype"),
        "scan": together(
            removed("linear", lambda operands: (False,) * len(operands)),
            removed("_split_transpose", False),
        ),
    },
    "0.10.1": {"eig": added("enable_eigvec_derivs", False)},
    "0.11.0": {
        "jit": converted("inline", _inline_as_flag, _inline_as_choice),
        "scan": Rule(_count_scan_operands, _group_scan_operands),
        "top_k": added("is_stable", True),
    },
    "0.11.1": {
        "custom_vjp_call": custom.backward_gained_logs,
        "reduce_max reduce_min": _OUT_SHARDING,
    },
    "0.12.0": {"erfc": added("accuracy")},
    "0.12.1": {
        f"{INDEXING} random_gamma random_split scatter_sub": _OUT_SHARDING,
        "random_bits": together(added("num_streams", 1), _OUT_SHARDING),
    },
}
