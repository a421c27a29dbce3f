"""Rule tables that can be read and written in their old calling conventions."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, MutableMapping
from functools import partial, wraps
from typing import Any, cast

from jaxcompat._jax import ad, batching, mlir
from jaxcompat._legacy.call_forms.arguments import accepts
from jaxcompat._legacy.primitives.batchers import axis_data_of, make_axis_data
from jaxcompat._legacy.primitives.undefined_tangents import undefined_tangent

Rule = Callable[..., Any]


class Table(MutableMapping[Any, Any]):
    """A view of the tables that JAX keeps one kind of rule in, best first."""

    def __init__(self, *sources: Any, read: Rule, write: Callable[[Any, Any], None]) -> None:
        self._sources, self._read, self._write = sources, read, write

    def __getitem__(self, prim: Any) -> Any:
        if prim not in self:
            raise KeyError(prim)
        return self._read(prim)

    def __setitem__(self, prim: Any, rule: Any) -> None:
        self._write(prim, rule)

    def __delitem__(self, prim: Any) -> None:
        if prim not in self:
            raise KeyError(prim)
        for source in self._sources:
            source.pop(prim, None)

    def __contains__(self, prim: object) -> bool:
        return any(prim in source for source in self._sources)

    def __iter__(self) -> Iterator[Any]:
        return iter({prim: None for source in self._sources for prim in source})

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def copy(self) -> dict[Any, Any]:
        return dict(self)


def _plain_and_fancy(plain: Any, fancy: Any, as_plain: Callable[[Rule], Rule]) -> Table:
    """JAX prefers a rule in the `fancy` table, where rules have another convention."""

    def write(prim: Any, rule: Rule) -> None:
        fancy.pop(prim, None)
        plain[prim] = rule

    if not isinstance(plain, Mapping):  # A proxy that writes to the fancy table.
        return Table(fancy, read=lambda prim: as_plain(fancy[prim]), write=write)

    def read(prim: Any) -> Any:
        return as_plain(fancy[prim]) if prim in fancy else plain[prim]

    return Table(fancy, plain, read=read, write=write)


def _batch_without_axis_data(rule: Rule, args: Any, dims: Any, /, **params: Any) -> Any:
    return rule(axis_data_of(args, dims), args, dims, **params)


def readable_batchers(real: Any) -> Table:
    fancy = batching.fancy_primitive_batchers
    return _plain_and_fancy(real, fancy, lambda rule: partial(_batch_without_axis_data, rule))


def _batch_named_axis(
    rule: Rule, size: Any, name: Any, _: Any, /, *args: Any, **params: Any
) -> Any:
    return rule(make_axis_data(name, size), *args, **params)


def readable_axis_batchers(real: Any) -> Table:
    fancy = batching.fancy_primitive_batchers
    return _plain_and_fancy(real, fancy, lambda rule: partial(_batch_named_axis, rule))


def _transpose_by_accumulating(rule: Rule, cotangents: Any, /, *args: Any, **params: Any) -> Any:
    sums = [ad.ValAccum(x.aval) if ad.is_undefined_primal(x) else x for x in args]
    rule(cotangents, *sums, **params)
    return [x.freeze() if isinstance(x, ad.ValAccum) else None for x in sums]


def readable_transposes(real: Any) -> Table:
    fancy = ad.fancy_transposes
    return _plain_and_fancy(real, fancy, lambda rule: partial(_transpose_by_accumulating, rule))


def transposes_that_may_return_zero(real: Any) -> Table:
    def write(prim: Any, rule: Rule) -> None:
        @wraps(rule)
        def transpose(cotangents: Any, /, *args: Any, **params: Any) -> Any:
            results = rule(cotangents, *args, **params)
            return [None] * len(args) if results is ad.Zero else results

        real[prim] = transpose

    return Table(real, read=real.__getitem__, write=write)


def jvps_that_may_return_none(real: Any) -> Table:
    def write(prim: Any, rule: Rule) -> None:
        @wraps(rule)
        def jvp(primals: Any, tangents: Any, /, **params: Any) -> Any:
            results, slopes = rule(primals, tangents, **params)
            if not prim.multiple_results:
                return results, slopes
            results = list(results)
            return results, [
                undefined_tangent(prim, result, tangents) if slope is None else slope
                for result, slope in zip(results, slopes, strict=True)
            ]

        real[prim] = jvp

    return Table(real, read=real.__getitem__, write=write)


def _forwarding(target: Any, convert: Callable[[Rule], Rule]) -> Table:
    """A table that JAX no longer reads, whose rules go to `target` in its convention."""
    rules: dict[Any, Rule] = {}

    def write(prim: Any, rule: Rule) -> None:
        target[prim], rules[prim] = convert(rule), rule

    return Table(rules, read=rules.__getitem__, write=write)


def transposes_with_reduce_axes(real: Any) -> Table:
    return _forwarding(ad.primitive_transposes, lambda rule: partial(rule, ()))


def _batch_initial_style(
    rule: Rule, _: Any, name: Any, main_type: Any, args: Any, dims: Any, /, **params: Any
) -> Any:
    return rule(args, dims, axis_name=name, main_type=main_type, **params)


initial_style_batchers = _forwarding(
    batching.axis_primitive_batchers, lambda rule: partial(_batch_initial_style, rule)
)
spmd_axis_primitive_batchers = _forwarding(
    batching.axis_primitive_batchers, lambda rule: partial(rule, None)
)


def get_primitive_batcher(p: Any, axis_name: Any = None) -> Rule:
    if p in initial_style_batchers:
        return partial(initial_style_batchers[p], axis_name=axis_name)
    batchers = batching.primitive_batchers
    rule = (readable_batchers(batchers) if batching.HAS_FANCY_BATCHERS else batchers).get(p)
    if rule is None:
        raise NotImplementedError(f"Batching rule for '{p}' not implemented")
    return cast(Rule, rule)


def _bare_lowerings(entries: Any, platform: str | None) -> Table:
    def write(prim: Any, rule: Rule) -> None:
        mlir.register_lowering(prim, rule, platform)

    return Table(entries, read=lambda prim: entries[prim].rule, write=write)


def bare_lowerings(real: Any) -> Table:
    return _bare_lowerings(real, None)


class _BareLoweringsByPlatform(dict[str, Table]):
    def __missing__(self, platform: str) -> Table:
        return _bare_lowerings(mlir._platform_specific_lowerings[platform], platform)


def bare_lowerings_by_platform(real: Any) -> _BareLoweringsByPlatform:
    return _BareLoweringsByPlatform({name: _bare_lowerings(real[name], name) for name in real})


def dce_rules_without_liveness(real: Any) -> Table:
    """A rule is told apart by its arguments, since old code often passes JAX's own along."""

    def read(prim: Any) -> Rule:
        todays = real[prim]

        def rule(used: Any, *rest: Any) -> Any:
            *given, equation = rest
            return todays(used, *(given or [[True] * len(equation.invars)]), equation)

        return rule

    def write(prim: Any, rule: Rule) -> None:
        takes_liveness = accepts(rule, 3)
        real[prim] = rule if takes_liveness else lambda used, _, equation: rule(used, equation)

    return Table(real, read=read, write=write)
