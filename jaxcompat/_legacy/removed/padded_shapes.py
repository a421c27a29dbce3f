"""`jax.mask` and `jax.shapecheck`, whose shapes are text such as `"(2 * n, _, 3)"`.

Masking had a rule for each primitive. Here the padding is cut off and put back instead.
"""

from __future__ import annotations

import ast
import itertools
import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax.tree_util import tree_flatten, tree_map

Function = Callable[..., Any]
_Sizes = Mapping[str, int]

_MOST_BRANCHES = 1024
_ANY = "_"


class ShapeError(Exception):
    """A shape does not fit its description."""


def _dimensions(spec: str) -> list[ast.expr]:
    parsed = ast.parse(spec.strip() or "()", mode="eval").body
    return parsed.elts if isinstance(parsed, ast.Tuple) else [parsed]


def _names(dimension: ast.expr) -> set[str]:
    return {node.id for node in ast.walk(dimension) if isinstance(node, ast.Name)}


def _size(dimension: ast.expr, sizes: _Sizes) -> int:
    match dimension:
        case ast.Constant(value=int(number)):
            return number
        case ast.Name(id=name):
            return sizes[name]
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return -_size(operand, sizes)
        case ast.BinOp(left=left, op=ast.Add(), right=right):
            return _size(left, sizes) + _size(right, sizes)
        case ast.BinOp(left=left, op=ast.Mult(), right=right):
            return _size(left, sizes) * _size(right, sizes)
    raise SyntaxError(f"{ast.unparse(dimension)!r} is not a sum of products of names and numbers")


def _shape(spec: str, sizes: _Sizes, actual: Sequence[int]) -> tuple[int, ...]:
    dimensions = _dimensions(spec)
    if len(dimensions) != len(actual):
        raise ShapeError(f"the shape {tuple(actual)} does not have the rank of {spec!r}")
    pairs = zip(dimensions, actual, strict=True)
    return tuple(size if _ANY in _names(each) else _size(each, sizes) for each, size in pairs)


def _require(specs: Any, sizes: _Sizes, values: Any) -> None:
    (texts, _), (leaves, found) = tree_flatten(specs), tree_flatten(values)
    if len(texts) != len(leaves):
        raise ShapeError(f"{specs} does not describe {found}")
    for spec, leaf in zip(texts, leaves, strict=True):
        if _shape(spec, sizes, np.shape(leaf)) != np.shape(leaf):
            raise ShapeError(f"the shape {np.shape(leaf)} is not {spec!r}, where {dict(sizes)}")


def _padded_sizes(specs: Any, args: Any) -> dict[str, int]:
    """Each name is solved from a dimension that has no other, and is linear in it."""
    sizes = {}
    for spec, arg in zip(tree_flatten(specs)[0], tree_flatten(args)[0], strict=True):
        for dimension, size in zip(_dimensions(spec), np.shape(arg), strict=False):
            if len(names := _names(dimension) - {_ANY}) == 1:
                (name,) = names
                start, then = (_size(dimension, {name: each}) for each in (0, 1))
                sizes[name] = (size - start) // (then - start)
    _require(specs, sizes, args)
    return sizes


def shapecheck(in_shapes: Any, out_shape: Any, fun: Function | None = None) -> Function:
    if fun is None:
        return lambda fun: shapecheck(in_shapes, out_shape, fun)
    dimensions = [each for spec in tree_flatten(in_shapes)[0] for each in _dimensions(spec)]
    names = sorted(set().union(*map(_names, dimensions)))
    # Two sets of unrelated sizes, so that different polynomials do not agree by chance.
    for base in (7, 12):
        sizes = {name: base ** (1 + place) + place for place, name in enumerate(names)}

        def described(spec: str, sizes: _Sizes = sizes) -> Any:
            return jax.ShapeDtypeStruct([_size(d, sizes) for d in _dimensions(spec)], np.float32)

        _require(out_shape, sizes, jax.eval_shape(fun, *tree_map(described, in_shapes)))
    return fun


def mask(fun: Function, in_shapes: Any, out_shape: Any = None) -> Function:
    def masked(args: Any, logical_env: Mapping[str, Any]) -> Any:
        padded = _padded_sizes(in_shapes, args)
        whole = jax.eval_shape(fun, *args)
        if out_shape is not None:
            _require(out_shape, padded, whole)

        def unpadded(sizes: _Sizes) -> Any:
            def cut(spec: str, x: Any) -> Any:
                return jnp.asarray(x)[tuple(map(slice, _shape(spec, sizes, np.shape(x))))]

            return fun(*tree_map(cut, in_shapes, args))

        if any(isinstance(size, jax.core.Tracer) for size in logical_env.values()):
            if out_shape is None:
                raise ValueError("`mask` needs `out_shape` where a logical size is traced")
            return _at_traced_sizes(lambda s: _padded(unpadded(s), whole), logical_env, padded)
        result = unpadded({name: int(size) for name, size in logical_env.items()})
        if out_shape is None:
            return _padded(result, whole), jax.eval_shape(lambda: result)
        return _padded(result, whole)

    return masked


def _padded(results: Any, like: Any) -> Any:
    def pad(x: Any, whole: Any) -> Any:
        widths = [(0, full - size, 0) for size, full in zip(np.shape(x), whole.shape, strict=True)]
        return jax.lax.pad(jnp.asarray(x, whole.dtype), np.zeros((), whole.dtype), widths)

    return tree_map(pad, results, like)


def _at_traced_sizes(call: Function, logical: Mapping[str, Any], padded: _Sizes) -> Any:
    """A branch for every combination of sizes."""
    count = math.prod(size + 1 for size in padded.values())
    if count > _MOST_BRANCHES:
        raise NotImplementedError(
            f"traced sizes up to {dict(padded)} take {count} branches, and jaxcompat's `mask` "
            f"makes at most {_MOST_BRANCHES}. Mask the results with `jax.numpy.where`."
        )
    index = 0
    for name, size in padded.items():
        index = index * (size + 1) + logical[name]
    combinations = itertools.product(*(range(size + 1) for size in padded.values()))
    every = (dict(zip(padded, sizes, strict=True)) for sizes in combinations)
    return jax.lax.switch(index, [lambda sizes=sizes: call(sizes) for sizes in every])
