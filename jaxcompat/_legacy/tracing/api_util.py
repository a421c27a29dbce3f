"""The helpers that left `jax.api_util`."""

from __future__ import annotations

from collections.abc import Callable, Generator, Sequence
from typing import Any

from jax import tree_util

from jaxcompat._jax import api_util
from jaxcompat._legacy.tracing.linear_util import transformation, transformation_with_aux

Function = Callable[..., Any]


def apply_flat_fun(fun: Function, io_tree: tuple[Any, Any], *py_args: Any) -> Any:
    return apply_flat_fun_nokwargs(fun, io_tree, (py_args, {}))


def apply_flat_fun_nokwargs(fun: Function, io_tree: tuple[Any, Any], py_args: Any) -> Any:
    leaves, structure = tree_util.tree_flatten(py_args)
    if structure != io_tree[0]:
        raise TypeError(f"Expected {io_tree[0]}, got {structure}")
    return io_tree[1].unflatten(fun(*leaves))


@transformation_with_aux
def flatten_fun_nokwargs2(in_tree: Any, *leaves: Any) -> Generator[Any, Any, None]:
    pair = yield in_tree.unflatten(leaves), {}
    if not isinstance(pair, list | tuple) or len(pair) != 2:
        raise TypeError(f"a function with aux output must return a pair, not {pair!r}")
    flat, trees = zip(*map(tree_util.tree_flatten, pair), strict=True)
    yield flat, trees


def flattened_fun_in_tree(fn: Any) -> tuple[Any, bool] | None:
    """The argument structure that `fn` was flattened with, and whether it includes keywords."""
    takes_keywords = {
        api_util.flatten_fun.args[0]: True,
        api_util.flatten_fun_nokwargs.args[0]: False,
    }
    found = [(args[0], takes_keywords[f]) for f, args in fn.transforms if f in takes_keywords]
    return found[0] if len(found) == 1 else None


class _Static:
    """A value as a cache key: compared by type and value if hashable, else by identity."""

    def __init__(self, val: Any) -> None:
        self.val = val
        self._key = (type(val), val) if _is_hashable(val) else id(val)

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Static) and self._key == other._key


def _is_hashable(value: object) -> bool:
    try:
        hash(value)
    except TypeError:
        return False
    return True


def wrap_hashably(arg: Any) -> _Static:
    return _Static(arg)


@transformation
def _with_keywords(
    fixed: tuple[tuple[str, _Static], ...], /, *args: Any, **kwargs: Any
) -> Generator[Any, Any, None]:
    yield (yield args, {name: static.val for name, static in fixed} | kwargs)


def argnames_partial(
    f: Any, dyn_argnames: str | Sequence[str], kwargs: dict[str, Any]
) -> tuple[Any, dict[str, Any]]:
    dynamic = [dyn_argnames] if isinstance(dyn_argnames, str) else dyn_argnames
    fixed = tuple((name, _Static(kwargs[name])) for name in sorted(kwargs.keys() - set(dynamic)))
    return _with_keywords(f, fixed), {name: kwargs[name] for name in dynamic}


def argnames_partial_except(
    f: Any, static_argnames: Sequence[str], kwargs: dict[str, Any]
) -> tuple[Any, dict[str, Any]]:
    for name in kwargs.keys() & set(static_argnames):
        if not _is_hashable(kwargs[name]):
            raise ValueError(f"Non-hashable static arguments are not supported, such as {name!r}")
    return argnames_partial(f, [name for name in kwargs if name not in static_argnames], kwargs)


def argnums_partial_except(
    f: Any, static_argnums: Sequence[int], args: Sequence[Any], *, allow_invalid: bool = False
) -> tuple[Any, Sequence[Any]]:
    present = [i for i in static_argnums if -len(args) <= i < len(args)]
    if len(present) < len(static_argnums) and not allow_invalid:
        raise ValueError(f"static_argnums is {static_argnums}, with only {len(args)} arguments")
    static = {i % len(args) for i in present}
    return api_util.argnums_partial(f, tuple(i for i in range(len(args)) if i not in static), args)


def donation_vector_of_arguments(real: Function, donate_argnums: Any, *rest: Any, **kw: Any) -> Any:
    """`donation_vector` took the arguments themselves, at first without `donate_argnames`."""
    if kw or len(rest) not in (2, 3) or not isinstance(rest[-1], dict):
        return NotImplemented
    *names, args, kwargs = rest
    donated = [(i in donate_argnums, arg) for i, arg in enumerate(args)]
    donated += [(any(key in each for each in names), kwargs[key]) for key in sorted(kwargs)]
    return tuple(flag for flag, arg in donated for _ in tree_util.tree_leaves(arg))
