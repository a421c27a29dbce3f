"""The transformations that users called."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any

import jax.numpy as jnp
from jax import tree_util

from jaxcompat._jax import api_util, eras
from jaxcompat._legacy.callback.interpreter import (
    Callback,
    Params,
    Values,
    callback_fun,
)
from jaxcompat._legacy.tracing.linear_util import wrap_init
from jaxcompat._legacy.tracing.params import params_as_of, todays_params

Function = Callable[..., Any]


class FoundValue(Exception):
    """`find_by_value` met one of the values that it was looking for."""


def callback_transform(fun: Function, callback: Callback, strip_calls: bool = False) -> Function:
    """Call `callback(primitive, values, params)` in place of each primitive that `fun` applies."""
    if not callable(fun) or inspect.isgeneratorfunction(fun):
        raise TypeError(f"Expected a function that is not a generator, got {fun!r}")

    @wraps(fun)
    def transformed(*args: Any) -> Any:
        leaves, in_tree = tree_util.tree_flatten(args)
        flat_fun, out_tree = api_util.flatten_fun_nokwargs(wrap_init(fun), in_tree)
        outs = callback_fun(flat_fun, leaves, callback, strip_calls)
        return out_tree().unflatten(outs)

    return transformed


def _apply(primitive: Any, values: Values, params: Params) -> Any:
    return primitive.bind(*values, **todays_params(primitive, values, params))


def rewrite(fun: Function, rules: Mapping[Any, Function]) -> Function:
    """Replace each primitive in `rules` with its rule, which takes the same arguments."""

    def apply_rule(primitive: Any, values: Values, params: Params) -> Any:
        if primitive not in rules:
            return _apply(primitive, values, params)
        return rules[primitive](
            *values, **params_as_of(eras.LAST_WITH_CALLBACK_RULES, primitive, values, params)
        )

    return callback_transform(fun, apply_rule)


def find_by_value(fun: Function, queries: Any) -> Function:
    """Raise `FoundValue` as soon as a primitive gives the number, or one in a tuple of them."""

    def apply_and_search(primitive: Any, values: Values, params: Params) -> Any:
        result = _apply(primitive, values, params)
        for query in tree_util.tree_leaves(queries):
            for array in result if primitive.multiple_results else [result]:
                _search(array, query)
        return result

    return callback_transform(fun, apply_and_search, strip_calls=True)


def _search(array: Any, query: Any) -> None:
    if jnp.ndim(query):
        raise ValueError(f"A query must be one number, not {query}")
    if jnp.isnan(query):
        matches, message = jnp.isnan(array), "NaN"
    elif jnp.isinf(query):
        matches, message = jnp.isinf(array), "Found Inf"
    else:
        matches, message = array == query, str(query)
    if jnp.any(matches):
        raise FoundValue(message)
