"""`for_loop`: a loop whose body reads and writes references to its state."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
from jax.tree_util import tree_leaves, tree_map, tree_structure, tree_unflatten

from jaxcompat._jax import effects


def _without_references(fun: Callable[..., Any], *args: Any) -> Any:
    """Call `fun` with its references turned into values, which every transformation can handle."""
    traced, shapes = jax.make_jaxpr(fun, return_shape=True)(*args)
    if effects.DISCHARGES_CLOSED_JAXPRS:
        pure = effects.discharge_state(traced)
        jaxpr, constants = pure.jaxpr, pure.consts
    else:
        jaxpr, constants = effects.discharge_state(traced.jaxpr, traced.consts)
    results = jax.core.eval_jaxpr(jaxpr, constants, *tree_leaves(args))
    return tree_unflatten(tree_structure(shapes), results)


def for_loop(
    nsteps: int | Sequence[int],
    body: Callable[..., object],
    init_state: Any,
    *,
    reverse: bool = False,
    unroll: int = 1,
) -> Any:
    """Call `body(*indices, refs)` for each index, and return what the references then hold."""
    if unroll < 1:
        raise ValueError("`unroll` must be a positive integer.")
    count, *inner_counts = nsteps if isinstance(nsteps, Sequence) else [nsteps]

    def on_references(state: Any, index: jax.Array) -> Any:
        references = tree_map(jax.new_ref, state)
        if body(index, references) is not None:
            raise TypeError("`body` should not return anything.")
        return tree_map(jax.ref.freeze, references)

    def step(state: Any, index: jax.Array) -> tuple[Any, None]:
        if inner_counts:
            return for_loop(inner_counts, partial(body, index), state, unroll=unroll), None
        return _without_references(on_references, state, index), None

    # JAX ran nested loops forwards, whatever `reverse` said.
    backwards = reverse and not inner_counts
    state = tree_map(jnp.asarray, init_state)
    return jax.lax.scan(step, state, jnp.arange(count), reverse=backwards, unroll=unroll)[0]


def discharged_for_loop(
    nsteps: int, body: Callable[..., object], init_state: Any, *, reverse: bool = False
) -> Any:
    return for_loop(nsteps, body, init_state, reverse=reverse)
