"""Shows the parameters of JAX's own primitives as a release had them, and takes them back."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from jaxcompat._catalog.releases import Release, release
from jaxcompat._jax import patching, primitives, source_info_util, versions
from jaxcompat._legacy.tracing.open_jaxprs import as_open, forget_traces
from jaxcompat._legacy.tracing.param_changes import CHANGES
from jaxcompat._legacy.tracing.param_rules import Params, Rule
from jaxcompat._runtime import scope

_CHANGES: dict[Any, list[tuple[Release, Rule]]] = {}


class _Change:
    """What one release did to parameters. Call it on an equation's to undo that."""

    def __init__(self, version: str) -> None:
        self._rules: dict[Any, Rule] = {}
        for names, rule in CHANGES[version].items() if versions.at_least(version) else ():
            # A JAX newer than the table may have dropped one.
            for primitive in filter(None, map(primitives.in_equations, names.split())):
                self._rules[primitive] = rule
                _CHANGES.setdefault(primitive, []).append((release(version), rule))

    def __call__(self, eqn: Any, params: Params) -> Params:
        rule = self._rules.get(eqn.primitive)
        if rule is None:
            return params
        old = rule.undo([var.aval for var in eqn.invars], params)
        return ParamsOf(eqn, old, getattr(params, "to_todays", None))


# The catalog names these, as `before_0_4_26`.
globals().update({f"before_{version.replace('.', '_')}": _Change(version) for version in CHANGES})


class ParamsOf(dict[str, Any]):
    """An equation's parameters in an old form. Writing to them changes the equation.

    `to_todays` translates them back, where they are those of another primitive than JAX's.
    """

    def __init__(
        self, eqn: Any, params: Params, to_todays: Callable[[Any, Params], Params] | None = None
    ) -> None:
        super().__init__(params)
        self._eqn, self.to_todays = eqn, to_todays

    def __setitem__(self, name: str, value: Any) -> None:
        self.update({name: value})

    def update(self, *args: Any, **kwargs: Any) -> None:
        eqn, changed = self._eqn, {**self, **dict(*args, **kwargs)}
        if self.to_todays:
            eqn.params.update(self.to_todays(eqn, changed))
        else:
            eqn.params.update(todays_params(eqn.primitive, [v.aval for v in eqn.invars], changed))
        super().update(changed)
        forget_traces()

    def __reduce__(self) -> tuple[object, ...]:
        return dict, (dict(self),)


def with_open_jaxprs(eqn: Any, params: Params) -> Params:
    names = ["update_jaxpr", "select_jaxpr", "scatter_jaxpr"]
    if eqn.primitive.name in ("reduce_window", "remat2", "shard_map"):
        names.append("jaxpr")
    found = {name: as_open(params[name]) for name in names if params.get(name) is not None}
    return ParamsOf(eqn, params | found) if found else params


def params_as_of(as_of: Release, primitive: Any, operands: Sequence[Any], params: Params) -> Params:
    for version, rule in reversed(_CHANGES.get(primitive, ())):
        if as_of < version:
            params = rule.undo(operands, params)
    return params


def todays_params(primitive: Any, operands: Sequence[Any], params: Params) -> Params:
    """The parameters of any release, as the installed one needs them."""
    for _, rule in _CHANGES.get(primitive, ()):
        params = rule.redo(operands, params)
    return params


def are_the_same(first: Params, second: Params) -> bool:
    return first.keys() == second.keys() and all(first[name] is second[name] for name in first)


def bind_with_old_params(
    real: Callable[..., Any], primitive: Any, /, *args: Any, **params: Any
) -> Any:
    if primitives.takes_rules_as_functions(primitive):
        return NotImplemented
    todays = todays_params(primitive, args, params)
    return NotImplemented if are_the_same(todays, params) else real(primitive, *args, **todays)


def accept_old_params() -> None:
    source_info_util.register_exclusion(__file__)
    for primitive in _CHANGES:
        if not primitives.takes_rules_as_functions(primitive):
            patching.wrap(primitive, "bind", partial(_translating, primitive))


def _translating(primitive: Any, real: Callable[..., Any]) -> Callable[..., Any]:
    current: set[tuple[object, ...]] = set()

    def bind(*args: Any, **params: Any) -> Any:
        # Some parameters kept their name and changed their type.
        form = (*params, *map(type, params.values()))
        if form in current:
            return real(*args, **params)
        todays = todays_params(primitive, args, params)
        if are_the_same(todays, params):
            current.add(form)
        elif versions.is_ahead_of_catalog() and _is_bound_by_jax():
            todays = params  # It has changed them again, and knows best.
        return real(*args, **todays)

    return bind


def _is_bound_by_jax() -> bool:
    packages = (name.partition(".")[0] for name in scope.calling_modules())
    return next((name for name in packages if name != "jaxcompat"), "jax") in scope.INTERNAL
