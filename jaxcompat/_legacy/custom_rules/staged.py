"""What the decorators share: a function that is traced, and then called as one equation."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import update_wrapper
from typing import Any

import jax
from jax.tree_util import tree_flatten, tree_structure, tree_unflatten

from jaxcompat._jax import api_util, core, mlir

Function = Callable[..., Any]


class Decorator:
    """Custom-rule decorators stack in any order, so each passes on the others' `def*` methods."""

    def __init__(self, fun: Function) -> None:
        update_wrapper(self, fun, updated=())  # type: ignore[arg-type]
        self.fun = fun

    def __getattr__(self, name: str) -> Any:
        if not name.startswith("def"):
            raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")
        return getattr(self.fun, name)


def stage(fun: Function, *args: Any) -> tuple[Any, list[Any], Any]:
    """A jaxpr that takes what `fun` closes over and then `args`, the former, and the out tree."""
    traced, shapes = jax.make_jaxpr(fun, return_shape=True)(*args)

    def opened(constants: list[Any], *leaves: Any) -> list[Any]:
        return core.eval_jaxpr(traced.jaxpr, constants, *leaves)

    constants = list(traced.consts)
    call = jax.make_jaxpr(opened)(constants, *jax.tree_util.tree_leaves(args))
    return call, constants, tree_structure(shapes)


def leaves_for(structure: Any, given: Any) -> list[Any]:
    """What a rule gave for each leaf of `structure`. A None stands for all of its subtree."""
    if isinstance(given, list) and (structure.node_data() or [None])[0] is tuple:
        given = tuple(given)
    leaves, prefix = tree_flatten(given, is_leaf=lambda each: each is None)
    try:
        owners = api_util.flatten_axes("", structure, tree_unflatten(prefix, range(len(leaves))))
    except ValueError:
        raise TypeError(f"the rule gave a {prefix}, which does not fit {structure}") from None
    return [leaves[number] for number in owners]


def run(*operands: Any, call_jaxpr: Any, **rules: Any) -> Sequence[Any]:
    return core.jaxpr_as_fun(call_jaxpr)(*operands)


def calling_primitive(name: str) -> Any:
    """A primitive that does what its `call_jaxpr` does."""
    primitive = core.Primitive(name)
    primitive.multiple_results = True
    primitive.def_impl(run)
    primitive.def_effectful_abstract_eval(
        lambda *_, call_jaxpr, **rules: (call_jaxpr.out_avals, call_jaxpr.effects)
    )
    mlir.register_lowering(primitive, mlir.lower_fun(run, multiple_results=True))
    return primitive
