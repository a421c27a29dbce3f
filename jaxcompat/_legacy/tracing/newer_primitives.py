"""Spells primitives that an old interpreter cannot know with the ones that did their work."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate
from typing import Any, NoReturn
from weakref import WeakKeyDictionary

from jax import lax

from jaxcompat._catalog.releases import Release, release
from jaxcompat._jax import primitives, versions
from jaxcompat._legacy.removed.lax import select_p
from jaxcompat._legacy.tracing.linear_util import wrap_init
from jaxcompat._legacy.tracing.partial_eval import trace_to_jaxpr_dynamic
from jaxcompat._legacy.tracing.pmap_equations import is_pmaps_own

Spelling = Callable[..., Any]

_SPELLINGS: dict[Any, tuple[Release, Spelling]] = {}


def spelling_as_of(as_of: Release, primitive: Any) -> Spelling | None:
    added, spelling = _SPELLINGS.get(primitive, (as_of, None))
    return spelling if as_of < added else None


class _Respelling:
    """Call it on a jaxpr's equations. `respell` gives the ones that stand for one, or None."""

    def __init__(self, respell: Callable[[Any], Sequence[Any] | None]) -> None:
        self._respell = respell
        # Each reading of a jaxpr must give the same new variables.
        self._read: WeakKeyDictionary[Any, _Equations | None] = WeakKeyDictionary()

    def __call__(self, jaxpr: Any, eqns: list[Any]) -> list[Any]:
        jaxpr = getattr(jaxpr, "jaxpr", jaxpr)
        if jaxpr not in self._read:
            respelled = list(map(self._respell, eqns))
            spelled = (
                new for eqn, old in zip(eqns, respelled, strict=True) for new in old or [eqn]
            )
            self._read[jaxpr] = _Equations(spelled) if any(respelled) else None
        return self._read[jaxpr] or eqns


def _addition(version: str, **by_name: Spelling) -> _Respelling:
    """Gives older spellings to the primitives that one release added."""
    spellings = {
        primitive: spelling
        for name, spelling in by_name.items()
        if versions.at_least(version) and (primitive := vars(primitives.lax).get(f"{name}_p"))
    }
    _SPELLINGS.update({p: (release(version), each) for p, each in spellings.items()})

    def respell(eqn: Any) -> Sequence[Any] | None:
        if eqn.primitive not in spellings:
            return None
        spelling = partial(spellings[eqn.primitive], **eqn.params)
        listed = spelling if eqn.primitive.multiple_results else lambda *xs: [spelling(*xs)]
        jaxpr, _, consts = trace_to_jaxpr_dynamic(wrap_init(listed), [v.aval for v in eqn.invars])
        return None if consts else _in_place_of(eqn, jaxpr)

    return _Respelling(respell)


def _in_place_of(eqn: Any, jaxpr: Any) -> Sequence[Any] | None:
    """The jaxpr's equations on the variables of `eqn`, if they make each of its results."""
    made = {id(var) for each in jaxpr.eqns for var in each.outvars}
    if len(made & set(map(id, jaxpr.outvars))) < len(jaxpr.outvars):
        return None
    inner, outer = [*jaxpr.invars, *jaxpr.outvars], [*eqn.invars, *eqn.outvars]
    renamed = dict(zip(map(id, inner), outer, strict=True))
    return [
        each.replace(
            invars=[renamed.get(id(var), var) for var in each.invars],
            outvars=[renamed.get(id(var), var) for var in each.outvars],
            source_info=eqn.source_info,
        )
        for each in jaxpr.eqns
    ]


class _Equations(list[Any]):
    def _refuse(self, *args: Any) -> NoReturn:
        raise TypeError(
            "These equations are shown as an older JAX had them, so changing the list would not "
            "change the jaxpr. Use jaxpr.replace(eqns=...)."
        )

    append = extend = insert = pop = remove = clear = reverse = _refuse
    __setitem__ = __delitem__ = __iadd__ = _refuse


def _split(x: Any, *, sizes: Sequence[int], axis: int) -> list[Any]:
    ends = accumulate(sizes)
    return [
        lax.slice_in_dim(x, e - size, e, axis=axis) for e, size in zip(ends, sizes, strict=True)
    ]


def _tile(x: Any, *, reps: Sequence[int]) -> Any:
    pairs = list(zip(reps, x.shape, strict=True))
    spread = lax.broadcast_in_dim(x, sum(pairs, ()), tuple(range(1, 2 * x.ndim, 2)))
    return lax.reshape(spread, [count * size for count, size in pairs])


def _stack(*xs: Any, axis: int) -> Any:
    return lax.concatenate([lax.expand_dims(x, [axis]) for x in xs], axis)


def _unstack(x: Any, *, axis: int) -> list[Any]:
    return [lax.index_in_dim(x, index, axis, keepdims=False) for index in range(x.shape[axis])]


def _log2(x: Any, *, accuracy: Any = None) -> Any:
    return lax.div(lax.log(x), lax.log(lax.full_like(x, 2, shape=())))


def _one_minus_square(x: Any) -> Any:
    one = lax.full_like(x, 1, shape=())
    return lax.mul(lax.add(one, x), lax.sub(one, x))


def _select(eqn: Any) -> Sequence[Any] | None:
    if eqn.primitive is not lax.select_n_p or len(eqn.invars) != 3:
        return None
    which, if_false, if_true = eqn.invars
    if which.aval.dtype != bool:
        return None
    return [eqn.replace(primitive=select_p, invars=[which, if_true, if_false])]


def _pmap_outside_its_jit(eqn: Any) -> Sequence[Any] | None:
    body = eqn.params["jaxpr"] if eqn.primitive is primitives.jit_p else None
    if body is None or body.consts or len(body.eqns) != 1 or not is_pmaps_own(body):
        return None
    return _in_place_of(eqn, body.jaxpr)


before_0_3_0 = _Respelling(_select)
before_0_4_36 = _addition("0.4.36", square=lambda x: lax.integer_pow(x, 2))
before_0_4_38 = _addition("0.4.38", split=_split)
before_0_8_0 = _Respelling(_pmap_outside_its_jit)
before_0_9_0 = _addition("0.9.0", tile=_tile)
before_0_10_1 = _addition("0.10.1", stack=_stack, unstack=_unstack)
before_0_11_2 = _addition("0.11.2", log2=_log2, one_minus_square=_one_minus_square)
