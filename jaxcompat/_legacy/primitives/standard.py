"""`lax.standard_primitive` and its kin, which took a translation rule."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Sequence
from functools import partial
from itertools import takewhile
from typing import Any

from jaxcompat._jax import core, primitives
from jaxcompat._legacy.xla import conventions
from jaxcompat._legacy.xla.builder import ops
from jaxcompat._legacy.xla.traced_rules import TracedRule
from jaxcompat._legacy.xla.translations import register_translation

Rule = Callable[..., Any]


def input_dtype(*avals: Any, **params: Any) -> Any:
    return avals[0].dtype


def standard_weak_type_rule(*avals: Any, **params: Any) -> bool:
    return all(aval.weak_type for aval in avals)


def standard_abstract_eval(
    prim: Any, shape_rule: Rule, dtype_rule: Rule, /, *rest: Any, **params: Any
) -> Any:
    """`rest` is the abstract values, after any rules for weak types and named shapes."""
    rules = list(takewhile(lambda item: not isinstance(item, core.AbstractValue), rest))
    avals = rest[len(rules) :]
    shape, dtype = tuple(shape_rule(*avals, **params)), dtype_rule(*avals, **params)
    is_weak = bool(rules) and rules[0](*avals, **params)
    # An operand of the same shape also says how the result is sharded.
    model = next((aval for aval in avals if aval.shape == shape), core.ShapedArray(shape, dtype))
    return model.update(dtype=dtype, weak_type=is_weak)


def _operation_name(primitive_name: str) -> str:
    return "".join(word.capitalize() for word in primitive_name.split("_"))


def standard_translate(name: Any, /, *args: Any, **params: Any) -> Any:
    """Apply the XLA operation named after a primitive. Takes `(name, builder, *operands)`, or
    just a primitive, for which it gives a translation rule."""
    if isinstance(name, str):
        return getattr(ops, _operation_name(name))(*args[1:], **params)
    return conventions.modernized(
        name, partial(standard_translate, name.name), conventions.builder_first
    )


def _takes_context(rule: Rule, operand_count: int, params: dict[str, Any]) -> bool:
    """Whether a rule starts with `(ctx, avals_in, avals_out)`, and not with a builder."""
    signature = inspect.signature(rule)
    try:
        bound = signature.bind(*[None] * (3 + operand_count), **params)
    except TypeError:
        return False
    kinds = [signature.parameters[name].kind for name in list(bound.arguments)[:3]]
    return inspect.Parameter.VAR_POSITIONAL not in kinds


def _set_translation(prim: Any, rule: Rule | None) -> Any:
    if rule is None and hasattr(ops, _operation_name(prim.name)):
        rule = standard_translate(prim)
    if rule is None:
        return prim
    builder_first = conventions.modernized(prim, rule, conventions.builder_first)

    def translate(ctx: Any, avals_in: Any, avals_out: Any, /, *operands: Any, **params: Any) -> Any:
        chosen = rule if _takes_context(rule, len(operands), params) else builder_first
        return chosen(ctx, avals_in, avals_out, *operands, **params)

    register_translation(prim, rule if isinstance(rule, TracedRule) else translate)
    return prim


def standard_primitive(
    shape_rule: Rule,
    dtype_rule: Rule,
    name: str,
    translation_rule: Rule | None = None,
    weak_type_rule: Rule | None = None,
    named_shape_rule: Rule | None = None,
) -> Any:
    prim = core.Primitive(name)
    prim.def_impl(partial(primitives.apply_primitive, prim))
    weak_type_rule = weak_type_rule or standard_weak_type_rule
    prim.def_abstract_eval(
        partial(standard_abstract_eval, prim, shape_rule, dtype_rule, weak_type_rule)
    )
    return _set_translation(prim, translation_rule)


def _without_params(result_dtype: Rule) -> Rule:
    """JAX now also passes the primitive's parameters to this function."""
    return lambda *args, **params: result_dtype(*args)


def unop_dtype_rule(result_dtype: Rule, /, *args: Any, **params: Any) -> Any:
    return primitives.unop_dtype_rule(_without_params(result_dtype), *args, **params)


def naryop_dtype_rule(result_dtype: Rule, /, *args: Any, **params: Any) -> Any:
    return primitives.naryop_dtype_rule(_without_params(result_dtype), *args, **params)


def unop(
    result_dtype: Rule, accepted_dtypes: Any, name: str, translation_rule: Rule | None = None
) -> Any:
    prim = primitives.unop(_without_params(result_dtype), accepted_dtypes, name)
    return _set_translation(prim, translation_rule)


def naryop(
    result_dtype: Rule,
    accepted_dtypes: Sequence[Any],
    name: str,
    translation_rule: Rule | None = None,
    allow_opaque_dtype: bool = False,
    allow_extended_dtype: bool = False,
    **options: Any,
) -> Any:
    takes_keys = allow_opaque_dtype or allow_extended_dtype
    prim = primitives.naryop(
        _without_params(result_dtype), accepted_dtypes, name, takes_keys, **options
    )
    return _set_translation(prim, translation_rule)


standard_unop = partial(unop, lambda dtype: dtype)
standard_naryop = partial(naryop, input_dtype)


def _when_given_rule(function: Rule, position: int) -> Rule:
    """A handler for calls that pass a translation rule, or whose name implies one."""

    def handler(real: Rule, /, *args: Any, **kwargs: Any) -> Any:
        is_given = "translation_rule" in kwargs or any(map(callable, args[position : position + 1]))
        is_implied = (
            len(args) == position and not kwargs and hasattr(ops, _operation_name(args[-1]))
        )
        return function(*args, **kwargs) if is_given or is_implied else NotImplemented

    return handler


unop_with_rule = _when_given_rule(unop, 3)
naryop_with_rule = _when_given_rule(naryop, 3)
standard_unop_with_rule = _when_given_rule(standard_unop, 2)
standard_naryop_with_rule = _when_given_rule(standard_naryop, 2)
primitive_with_positional_rule = _when_given_rule(standard_primitive, 3)


def primitive_with_named_rules(real: Rule, /, *args: Any, **kwargs: Any) -> Any:
    is_old = not kwargs.keys().isdisjoint({"translation_rule", "named_shape_rule"})
    return standard_primitive(*args, **kwargs) if is_old else NotImplemented


def primitive_without_vma_rule(real: Rule, /, *args: Any, **kwargs: Any) -> Any:
    if "vma_rule" in kwargs or len(args) > 5:
        return NotImplemented
    name = kwargs["name"] if "name" in kwargs else args[2]
    return real(*args, **kwargs, vma_rule=partial(core.standard_vma_rule, name))


def _unsharded(*avals: Any, **params: Any) -> Any:
    return core.ShapedArray((), "float32").sharding


def primitive_without_sharding_rule(real: Rule, /, *args: Any, **kwargs: Any) -> Any:
    """From 0.12.2 the rule is asked even where there is no mesh."""
    if kwargs.get("sharding_rule") or len(args) > 4:
        return NotImplemented
    return real(*args, **{**kwargs, "sharding_rule": _unsharded})


def abstract_eval_with_fewer_rules(real: Rule, /, *args: Any, **params: Any) -> Any:
    rule_count = sum(1 for _ in takewhile(lambda a: not isinstance(a, core.AbstractValue), args))
    return standard_abstract_eval(*args, **params) if rule_count <= 5 else NotImplemented
