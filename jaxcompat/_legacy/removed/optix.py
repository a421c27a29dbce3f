"""`jax.experimental.optix`, the optimizers that later became optax."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

import jax.numpy as jnp
from jax.tree_util import tree_leaves, tree_map

OptState = Params = Updates = Any


class GradientTransformation(NamedTuple):
    init: Callable[..., Any]
    update: Callable[..., Any]


InitUpdate = GradientTransformation


class _Empty(NamedTuple):
    pass


class TraceState(NamedTuple):
    trace: Any


class ScaleByRmsState(NamedTuple):
    nu: Any


class ScaleByRStdDevState(NamedTuple):
    mu: Any
    nu: Any


class ScaleByAdamState(NamedTuple):
    count: Any  # type: ignore[assignment]
    mu: Any
    nu: Any


class ScaleByScheduleState(NamedTuple):
    count: Any  # type: ignore[assignment]


class ApplyEvery(NamedTuple):
    count: Any  # type: ignore[assignment]
    grad_acc: Any


def _leaf_by_leaf(state_class: Any, rule: Callable[..., Any]) -> GradientTransformation:
    """`rule` takes a gradient and its part of each field, and gives the update and the new parts.

    `count` is one for the whole tree. The rule is given it, and does not give it back.
    """
    trees = [name for name in state_class._fields if name != "count"]
    counts = [name for name in state_class._fields if name == "count"]

    def init(params: Any) -> Any:
        zeros = {name: tree_map(jnp.zeros_like, params) for name in trees}
        return state_class(**zeros, **dict.fromkeys(counts, jnp.zeros((), jnp.int32)))

    def update(updates: Any, state: Any, params: Any = None) -> tuple[Any, Any]:
        steps = [state.count for _ in counts]
        parts = [getattr(state, name) for name in trees]
        results = tree_map(lambda g, *own: rule(g, *steps, *own), updates, *parts)

        def column(place: int) -> Any:
            return tree_map(lambda _, result: result[place], updates, results)

        fields = map(column, range(1, len(trees) + 1))
        return column(0), state_class(*(step + 1 for step in steps), *fields)

    return GradientTransformation(init, update)


def _average(value: Any, earlier: Any, decay: float) -> Any:
    return (1 - decay) * value + decay * earlier


def scale(step_size: float) -> GradientTransformation:
    return _leaf_by_leaf(_Empty, lambda g: [step_size * g])


def scale_by_schedule(step_size_fn: Callable[[Any], Any]) -> GradientTransformation:
    return _leaf_by_leaf(ScaleByScheduleState, lambda g, count: [step_size_fn(count) * g])


def clip(max_delta: float) -> GradientTransformation:
    return _leaf_by_leaf(_Empty, lambda g: [jnp.clip(g, -max_delta, max_delta)])


def global_norm(updates: Any) -> Any:
    return jnp.sqrt(sum(jnp.square(leaf).sum() for leaf in tree_leaves(updates)))


def clip_by_global_norm(max_norm: float) -> GradientTransformation:
    def update(updates: Any, state: Any, params: Any = None) -> tuple[Any, Any]:
        norm = global_norm(updates)
        return tree_map(
            lambda g: jnp.where(norm < max_norm, g, g / norm * max_norm), updates
        ), state

    return GradientTransformation(lambda params: _Empty(), update)


def trace(decay: float, nesterov: bool) -> GradientTransformation:
    def rule(g: Any, velocity: Any) -> list[Any]:
        velocity = g + decay * velocity
        return [g + decay * velocity if nesterov else velocity, velocity]

    return _leaf_by_leaf(TraceState, rule)


def scale_by_rms(decay: float = 0.9, eps: float = 1e-8) -> GradientTransformation:
    def rule(g: Any, nu: Any) -> list[Any]:
        nu = _average(g**2, nu, decay)
        return [g / jnp.sqrt(nu + eps), nu]

    return _leaf_by_leaf(ScaleByRmsState, rule)


def scale_by_stddev(decay: float = 0.9, eps: float = 1e-8) -> GradientTransformation:
    def rule(g: Any, mu: Any, nu: Any) -> list[Any]:
        mu, nu = _average(g, mu, decay), _average(g**2, nu, decay)
        return [g / jnp.sqrt(nu - mu**2 + eps), mu, nu]

    return _leaf_by_leaf(ScaleByRStdDevState, rule)


def scale_by_adam(
    b1: float = 0.9, b2: float = 0.999, eps: float = 1e-8, eps_root: float = 0.0
) -> GradientTransformation:
    def rule(g: Any, count: Any, mu: Any, nu: Any) -> list[Any]:
        mu, nu = _average(g, mu, b1), _average(g**2, nu, b2)
        mean, square = mu / (1 - b1 ** (count + 1)), nu / (1 - b2 ** (count + 1))
        return [mean / (jnp.sqrt(square + eps_root) + eps), mu, nu]

    return _leaf_by_leaf(ScaleByAdamState, rule)


def apply_every(k: int = 1) -> GradientTransformation:
    def rule(g: Any, count: Any, total: Any) -> list[Any]:
        total = (count % k != 0) * total + g
        return [(count % k == k - 1) * total, total]

    return _leaf_by_leaf(ApplyEvery, rule)


def chain(*args: GradientTransformation) -> GradientTransformation:
    def update(updates: Any, state: Any, params: Any = None) -> tuple[Any, list[Any]]:
        states = list(state)
        for place, (_, step) in enumerate(args):
            updates, states[place] = step(updates, states[place], params)
        return updates, states

    return GradientTransformation(lambda params: [init(params) for init, _ in args], update)


def apply_updates(params: Any, updates: Any) -> Any:
    return tree_map(lambda value, change: value + change, params, updates)


def sgd(
    learning_rate: float, momentum: float = 0.0, nesterov: bool = False
) -> GradientTransformation:
    return chain(trace(momentum, nesterov), scale(-learning_rate))


def adam(
    learning_rate: float, b1: float = 0.9, b2: float = 0.999, eps: float = 1e-8
) -> GradientTransformation:
    return chain(scale_by_adam(b1, b2, eps), scale(-learning_rate))


def rmsprop(
    learning_rate: float, decay: float = 0.9, eps: float = 1e-8, centered: bool = False
) -> GradientTransformation:
    scaling = scale_by_stddev if centered else scale_by_rms
    return chain(scaling(decay, eps), scale(-learning_rate))
