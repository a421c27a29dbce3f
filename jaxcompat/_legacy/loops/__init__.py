"""`jax.experimental.loops`: control flow over mutable state, written with Python's `for`."""

from __future__ import annotations

import builtins
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from typing import Any

import jax
import jax.numpy as jnp
from jax.tree_util import tree_flatten, tree_leaves, tree_map, tree_unflatten

from jaxcompat._jax.recording import Recording, recording

_State = dict[str, Any]
_Step = Callable[[_State, Any], _State]


def _types(value: Any) -> Any:
    return tree_map(lambda x: f"{jnp.asarray(x).dtype}{list(jnp.shape(x))}", value)


def _strongly_typed(value: Any) -> jax.Array:
    array = jnp.asarray(value)
    return (
        jax.lax.convert_element_type(array, array.dtype)
        if getattr(array, "weak_type", 0)
        else array
    )


class Scope:
    """Holds the state that loops carry, as its attributes."""

    _state: _State
    _open: list[_Range]

    def __init__(self) -> None:
        vars(self).update(_state={}, _open=[])

    def __getattr__(self, name: str) -> Any:
        if name not in vars(self).get("_state", ()):
            raise AttributeError(f"Reading uninitialized data {name!r} from the scope.")
        return self._state[name]

    def __setattr__(self, name: str, value: Any) -> None:
        if self._open:
            if name not in self._state:
                raise ValueError(f"New mutable state {name!r} cannot be created inside a loop.")
            self._open[-1].check(name, value)
        self._state[name] = value

    def __enter__(self) -> Scope:
        return self

    def __exit__(self, error_type: type | None, *details: object) -> None:
        unfinished = bool(self._open)
        while self._open:
            self._open.pop().abandon()
        if unfinished and error_type is None:
            raise _exited_early()

    def range(self, first: Any, second: Any = None, third: Any = None) -> _Range:
        """A loop with fixed bounds, which can be differentiated."""
        bounds = builtins.range(*(int(n) for n in (first, second, third) if n is not None))

        def run(step: _Step, state: _State) -> _State:
            indices = jnp.arange(bounds.start, bounds.stop, bounds.step)
            return jax.lax.scan(lambda carry, index: (step(carry, index), None), state, indices)[0]

        return _Range(self, run, has_index=True)

    def cond_range(self, pred: Any) -> _Range:
        """A body that takes effect once if `pred` is true."""
        if jnp.ndim(pred):
            raise TypeError(f"Pred must be a scalar, got {pred} of shape {jnp.shape(pred)}.")

        def run(step: _Step, state: _State) -> _State:
            return jax.lax.cond(pred, lambda state: step(state, None), lambda state: state, state)

        return _Range(self, run, has_index=False)

    def while_range(self, cond_func: Callable[[], Any]) -> _Range:
        """A loop that runs as long as `cond_func`, which reads the scope, is true."""

        def goes_on(state: _State) -> Any:
            self._state.update(state)
            answer = cond_func()
            for name, value in state.items():
                if self._state[name] is not value:
                    raise ValueError(f"Conditional function modifies scope.{name} field.")
            return answer

        def run(step: _Step, state: _State) -> _State:
            return jax.lax.while_loop(goes_on, lambda state: step(state, None), state)

        return _Range(self, run, has_index=False)


def _exited_early() -> ValueError:
    return ValueError("Some ranges have exited prematurely: `break` and `return` cannot be traced.")


class _Range:
    """Yields once, records the body that Python then runs, and gives that record to `run`."""

    def __init__(
        self, scope: Scope, run: Callable[[_Step, _State], _State], has_index: bool
    ) -> None:
        self._scope, self._run, self._has_index = scope, run, has_index
        self._tracing = ExitStack()

    def check(self, name: str, value: Any) -> None:
        if _types(value) != self._state_types[name]:
            raise TypeError(
                f"Mutable state {name!r} is updated with new abstract value {_types(value)}, "
                f"which is different from previous one {self._state_types[name]}"
            )

    def abandon(self) -> None:
        self._tracing.close()

    def __iter__(self) -> Iterator[Any]:
        scope = self._scope
        if self in scope._open:
            raise ValueError("Range is reused nested inside itself.")
        initial = tree_map(_strongly_typed, scope._state)
        leaves, structure = tree_flatten(initial)
        self._state_types = {name: _types(value) for name, value in initial.items()}
        body: Recording = self._tracing.enter_context(recording([jnp.zeros((), int), *leaves]))
        scope._open.append(self)
        scope._state.update(tree_unflatten(structure, body.inputs[1:]))
        yield body.inputs[0] if self._has_index else _NoIndex()
        if scope._open[-1] is not self:
            raise _exited_early()
        for name, value in scope._state.items():
            self.check(name, value)
        results = [_strongly_typed(leaf) for leaf in tree_leaves(scope._state)]
        replay = body.finish(results)
        scope._open.pop()
        self._tracing.close()

        def step(state: _State, index: Any) -> _State:
            number = jnp.zeros((), int) if index is None else index
            return tree_unflatten(structure, replay(number, *tree_leaves(state)))

        scope._state.update(self._run(step, initial))


class _NoIndex:
    def __repr__(self) -> str:
        return "<the index of cond_range or while_range, which the body must not use>"
