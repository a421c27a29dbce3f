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
from jaxcompat._legacy.tracing.linear_util import wrap_init
from jaxcompat._legacy.tracing.partial_eval import trace_to_jaxpr_dynamic

Spelling = Callable[..., Any]

_SPELLINGS: dict[Any, tuple[Release, Spelling]] = {}


def spelling_as_of(as_of: Release, primitive: Any) -> Spelling | None:
    added, spelling = _SPELLINGS.get(primitive, (as_of, None))
    return spelling if as_of < added else None


class _Addition:
    """The primitives that one release added. Call it on a jaxpr's equations to spell them out."""

    def __init__(self, version: str, **spellings: Spelling) -> None:
        self._spellings = {
            primitive: spelling
            for name, spelling in spellings.items()
            if versions.at_least(version) and (primitive := vars(primitives.lax).get(f"{name}_p"))
        }
        _SPELLINGS.update({p: (release(version), each) for p, each in self._spellings.items()})
        # Each reading of a jaxpr must give the same new variables.
        self._read: WeakKeyDictionary[Any, _Equations | None] = WeakKeyDictionary()

    def __call__(self, jaxpr: Any, eqns: list[Any]) -> list[Any]:
        jaxpr = getattr(jaxpr, "jaxpr", jaxpr)
        if jaxpr not in self._read:
            is_affected = any(eqn.primitive in self._spellings for eqn in eqns)
            spelled = (new for eqn in eqns for new in self._spelled(eqn))
            self._read[jaxpr] = _Equations(spelled) if is_affected else None
        return self._read[jaxpr] or eqns

    def _spelled(self, eqn: Any) -> Sequence[Any]:
        if eqn.primitive not in self._spellings:
            return [eqn]
        spelling = partial(self._spellings[eqn.primitive], **eqn.params)
        listed = spelling if eqn.primitive.multiple_results else lambda *xs: [spelling(*xs)]
        jaxpr, _, consts = trace_to_jaxpr_dynamic(wrap_init(listed), [v.aval for v in eqn.invars])
        made = {id(var) for each in jaxpr.eqns for var in each.outvars}
        if consts or not all(id(var) in made for var in jaxpr.outvars):
            return [eqn]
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


before_0_4_36 = _Addition("0.4.36", square=lambda x: lax.integer_pow(x, 2))
before_0_4_38 = _Addition("0.4.38", split=_split)
before_0_9_0 = _Addition("0.9.0", tile=_tile)
before_0_10_1 = _Addition("0.10.1", stack=_stack, unstack=_unstack)
before_0_11_2 = _Addition("0.11.2", log2=_log2, one_minus_square=_one_minus_square)
