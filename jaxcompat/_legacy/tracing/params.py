"""The parameters of JAX's own primitives, as each release had them."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from jax import lax

from jaxcompat._catalog.primitives import INDEXING, TRANSCENDENTAL
from jaxcompat._catalog.releases import Release, release
from jaxcompat._jax import patching, primitives, shardings, source_info_util, trees, versions
from jaxcompat._runtime import scope

Params = dict[str, Any]
Translate = Callable[[Sequence[Any], Params], Params]
"""From a primitive's operands (values or avals) and parameters to other parameters."""

_CHANGES: dict[Any, list[tuple[Release, Translate, Translate]]] = {}


class _Change:
    """What one release did to parameters. Call it on an equation's to undo that."""

    def __init__(self, version: str, rules: Mapping[str, tuple[Translate, Translate]]) -> None:
        self._undo: dict[Any, Translate] = {}
        for names, (undo, redo) in rules.items() if versions.at_least(version) else ():
            for name in names.split():
                primitive = primitives.jit_p if name == "jit" else vars(lax).get(f"{name}_p")
                if primitive is None:  # Dropped by a JAX newer than this table.
                    continue
                self._undo[primitive] = undo
                _CHANGES.setdefault(primitive, []).append((release(version), undo, redo))

    def __call__(self, eqn: Any, params: Params) -> Params:
        undo = self._undo.get(eqn.primitive)
        if undo is None:
            return params
        return _ParamsOf(eqn, undo([var.aval for var in eqn.invars], params))


class _ParamsOf(dict[str, Any]):
    """An equation's parameters in an old form. Writing to them changes the equation."""

    def __init__(self, eqn: Any, params: Params) -> None:
        super().__init__(params)
        self._eqn = eqn

    def __setitem__(self, name: str, value: Any) -> None:
        self.update({name: value})

    def update(self, *args: Any, **kwargs: Any) -> None:
        super().update(*args, **kwargs)
        eqn = self._eqn
        eqn.params.update(todays_params(eqn.primitive, [v.aval for v in eqn.invars], dict(self)))

    def __reduce__(self) -> tuple[object, ...]:
        return dict, (dict(self),)


def _without(params: Params, *names: str) -> Params:
    return {name: value for name, value in params.items() if name not in names}


def _added(name: str, neutral: Any = None) -> tuple[Translate, Translate]:
    """`neutral` is the value that means the old behaviour, or a function of the operands."""

    def default(operands: Sequence[Any]) -> Any:
        return neutral(operands) if callable(neutral) else neutral

    def undo(operands: Sequence[Any], params: Params) -> Params:
        # Any other value stays in sight, so that code which cannot honour it fails.
        is_neutral = name in params and params[name] == default(operands)
        return _without(params, name) if is_neutral else params

    def redo(operands: Sequence[Any], params: Params) -> Params:
        return params if name in params else {**params, name: default(operands)}

    return undo, redo


def _removed(name: str, neutral: Any = None) -> tuple[Translate, Translate]:
    return (lambda _, params: _without(params, name), _added(name, neutral)[1])[::-1]


def _renamed(old: str, new: str) -> tuple[Translate, Translate]:
    def rename(source: str, target: str) -> Translate:
        return lambda _, params: {target if k == source else k: v for k, v in params.items()}

    return rename(new, old), rename(old, new)


def _both(*rules: tuple[Translate, Translate]) -> tuple[Translate, Translate]:
    (undo_first, redo_first), (undo_second, redo_second) = rules
    return (
        lambda operands, params: undo_first(operands, undo_second(operands, params)),
        lambda operands, params: redo_second(operands, redo_first(operands, params)),
    )


def _count_scan_operands(operands: Sequence[Any], params: Params) -> Params:
    if "ft_in" not in params:
        return params
    consts, carry, _ = params["ft_in"].unpack()
    counts = {"num_consts": len(consts), "num_carry": len(carry)}
    return _without(params, "ft_in", "ft_out") | counts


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
    return _without(params, "num_consts", "num_carry") | groups


def _fill_layouts(operands: Sequence[Any], params: Params) -> Params:
    sides = {"in_layouts": operands, "out_layouts": params["out_shardings"]}
    return {name: (None,) * len(each) for name, each in sides.items()} | params


def _hide_layouts(operands: Sequence[Any], params: Params) -> Params:
    layouts = (*params.get("in_layouts", ()), *params.get("out_layouts", ()))
    return params if any(layouts) else _without(params, "in_layouts", "out_layouts")


def _context_mesh(operands: Sequence[Any]) -> Any:
    return shardings.empty_concrete_mesh if shardings.HAS_SET_MESH else None


# Oldest first.
before_0_4_26 = _Change("0.4.26", {"scan": _added("_split_transpose", False)})
before_0_4_27 = _Change("0.4.27", {"jit": (_hide_layouts, _fill_layouts)})
before_0_4_31 = _Change(
    "0.4.31",
    {
        "cond": _removed("linear", lambda operands: (False,) * (len(operands) - 1)),
        "convert_element_type": _added("sharding"),
    },
)
before_0_4_35 = _Change("0.4.35", {"dot_general": _added("out_type"), "iota": _added("sharding")})
before_0_4_36 = _Change(
    "0.4.36",
    {"broadcast_in_dim reshape": _added("sharding"), "jit": _added("compiler_options_kvs", ())},
)
before_0_5_0 = _Change("0.5.0", {"dot_general": _renamed("out_type", "out_sharding")})
before_0_5_3 = _Change(
    "0.5.3", {"jit": _both(_removed("resource_env"), _added("ctx_mesh", _context_mesh))}
)
before_0_6_0 = _Change("0.6.0", {TRANSCENDENTAL: _added("accuracy")})
before_0_7_2 = _Change("0.7.2", {"conv_general_dilated": _added("out_sharding")})
before_0_8_0 = _Change("0.8.0", {"reduce_sum": _added("out_sharding")})
before_0_8_1 = _Change("0.8.1", {"top_k": _added("axis", lambda operands: operands[0].ndim - 1)})
before_0_10_0 = _Change(
    "0.10.0",
    {
        "mul": _added("out_dtype"),
        "scan": _both(
            _removed("linear", lambda operands: (False,) * len(operands)),
            _removed("_split_transpose", False),
        ),
    },
)
before_0_11_0 = _Change(
    "0.11.0",
    {"scan": (_count_scan_operands, _group_scan_operands), "top_k": _added("is_stable", True)},
)
before_0_11_1 = _Change("0.11.1", {"reduce_max reduce_min": _added("out_sharding")})
before_0_12_0 = _Change("0.12.0", {"erfc": _added("accuracy")})
before_0_12_1 = _Change("0.12.1", {INDEXING: _added("out_sharding")})


def params_as_of(as_of: Release, primitive: Any, operands: Sequence[Any], params: Params) -> Params:
    for version, undo, _ in reversed(_CHANGES.get(primitive, ())):
        if as_of < version:
            params = undo(operands, params)
    return params


def todays_params(primitive: Any, operands: Sequence[Any], params: Params) -> Params:
    """The parameters of any release, as the installed one needs them."""
    todays = params
    for _, _, redo in _CHANGES.get(primitive, ()):
        todays = redo(operands, todays)
    # A parameter that was added and then renamed is filled in again under its first name.
    return todays | {name: params[name] for name in todays.keys() & params.keys()}


def bind_with_old_params(
    real: Callable[..., Any], primitive: Any, /, *args: Any, **params: Any
) -> Any:
    todays = todays_params(primitive, args, params)
    return NotImplemented if todays.keys() == params.keys() else real(primitive, *args, **todays)


def accept_old_params() -> None:
    source_info_util.register_exclusion(__file__)
    for primitive in _CHANGES:
        patching.wrap(primitive, "bind", partial(_translating, primitive))


def _translating(primitive: Any, real: Callable[..., Any]) -> Callable[..., Any]:
    current: set[tuple[str, ...]] = set()

    def bind(*args: Any, **params: Any) -> Any:
        names = tuple(params)
        if names in current:
            return real(*args, **params)
        todays = todays_params(primitive, args, params)
        if todays.keys() == params.keys():
            current.add(names)
        elif versions.is_ahead_of_catalog() and _is_bound_by_jax():
            todays = params  # It has changed them again, and knows best.
        return real(*args, **todays)

    return bind


def _is_bound_by_jax() -> bool:
    packages = (name.partition(".")[0] for name in scope.calling_modules())
    return next((name for name in packages if name != "jaxcompat"), "jax") in scope.INTERNAL
