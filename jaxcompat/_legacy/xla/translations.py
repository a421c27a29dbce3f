"""The tables of translation rules. Writing to one registers an MLIR lowering that runs the rule."""

from __future__ import annotations

from collections.abc import Iterator, MutableMapping
from typing import Any

import jax

from jaxcompat._jax import mlir
from jaxcompat._legacy.xla import callee, conventions, platforms
from jaxcompat._legacy.xla.axes import axis_env_of
from jaxcompat._legacy.xla.builder import XlaBuilder, XlaOp, ops, parameter
from jaxcompat._legacy.xla.conventions import Rule, TranslationContext
from jaxcompat._legacy.xla.shapes import aval_to_xla_shapes, check_same_types, flat_shapes
from jaxcompat._legacy.xla.traced_rules import TracedRule, lower_fun

collective_primitives: set[Any] = set()
initial_style_primitives: set[Any] = set()


def register_collective_primitive(prim: Any) -> None:
    collective_primitives.add(prim)


def register_initial_style_primitive(prim: Any) -> None:
    initial_style_primitives.add(prim)


class _Lowering:
    """An MLIR lowering that builds a rule's computation and emits it in place."""

    def __init__(
        self, prim: Any, rule: Rule, convention: Rule | None, platform: str | None, says_gpu: bool
    ) -> None:
        self.prim, self.rule, self.platform, self.says_gpu = prim, rule, platform, says_gpu
        self.translate = conventions.modernized(prim, rule, convention) if convention else rule

    def __call__(self, ctx: Any, /, *args: Any, **params: Any) -> Any:
        if isinstance(self.rule, TracedRule):
            return mlir.lower_fun(self.rule.fun, self.rule.multiple_results)(ctx, *args, **params)
        computation = self._build(ctx, params)
        results = iter(callee.lower(ctx, computation, jax.tree_util.tree_leaves(args)))
        groups = [[next(results) for _ in aval_to_xla_shapes(aval)] for aval in ctx.avals_out]
        return [group[0] if len(group) == 1 else tuple(group) for group in groups]

    def _build(self, ctx: Any, params: dict[str, Any]) -> Any:
        name, module = self.prim.name, ctx.module_context
        c = XlaBuilder(name)
        operands = [parameter(c, *numbered) for numbered in enumerate(flat_shapes(ctx.avals_in))]
        names = getattr(ctx, "name_stack", None) or getattr(module, "name_stack", "")
        platform = self.platform or _only_platform(ctx)
        platform = platforms.as_alias(platform) if self.says_gpu else platform
        context = TranslationContext(c, platform, axis_env_of(module.axis_context), names)
        results = self.translate(context, ctx.avals_in, ctx.avals_out, *operands, **params)
        if isinstance(results, XlaOp):
            raise TypeError(f"The translation rule of {name!r} must return a list of operations.")
        check_same_types(
            f"To match its abstract evaluation, the results of the translation rule of {name!r}",
            [c.get_shape(result) for result in results],
            flat_shapes(ctx.avals_out),
        )
        return c.build(ops.Tuple(c, list(results)))


def _only_platform(ctx: Any) -> str | None:
    if not mlir.LOWERS_FOR_SEVERAL_PLATFORMS:
        return str(ctx.module_context.platform)
    names = getattr(ctx, "platforms", None) or ctx.module_context.platforms
    return names[0] if len(names) == 1 else None


# The last translation rule of each primitive for a platform, or for all, whatever its table.
_registered: dict[tuple[Any, str | None], _Lowering] = {}


def _register(prim: Any, rule: Rule, convention: Rule | None, platform: str | None) -> None:
    # The tables of the earlier conventions were gone before "gpu" was split.
    says_gpu = convention is not None or platforms.caller_says_gpu()
    for name in mlir.expand_platform_alias(platform) if platform else [None]:
        lowering = _registered[prim, name] = _Lowering(prim, rule, convention, name, says_gpu)
        # Code that has both kinds of rule kept its translation rule for older releases only.
        current = platforms.lowering_of(prim, name)
        if name != "interpreter" and (current is None or isinstance(current, _Lowering)):
            mlir.register_lowering(prim, lowering, name)


class _Table(MutableMapping[Any, Rule]):
    """The rules of one calling convention for one platform, or for all."""

    def __init__(self, convention: Rule | None, platform: str | None = None) -> None:
        self._convention, self._platform = convention, platform
        self._rules: dict[Any, Rule] = {}

    def __setitem__(self, prim: Any, rule: Rule) -> None:
        _register(prim, rule, self._convention, self._platform)
        self._rules[prim] = rule

    def __getitem__(self, prim: Any) -> Rule:
        if prim in self._rules:
            return self._rules[prim]
        # The plain tables also held the rules of JAX's own primitives.
        is_plain = self._convention in (None, conventions.builder_first) and not self._platform
        if is_plain and platforms.lowering_of(prim, None) is not None:
            return lower_fun(prim.bind, prim.multiple_results, new_style=self._convention is None)
        raise KeyError(prim)

    def __delitem__(self, prim: Any) -> None:
        raise TypeError(f"The lowering of {prim} can be replaced, but not removed.")

    def __iter__(self) -> Iterator[Any]:
        return iter(self._rules)

    def __len__(self) -> int:
        return len(self._rules)


class _TablesByPlatform(dict[str, _Table]):
    def __init__(self, convention: Rule | None) -> None:
        self._convention = convention

    def __missing__(self, platform: str) -> _Table:
        return self.setdefault(platform, _Table(self._convention, platform))


class _WritingThrough(_Table):
    """JAX's own table on the releases where it can be written but not read."""

    def __init__(self, real: Any) -> None:
        super().__init__(conventions.builder_first)
        self._real = real

    def __setitem__(self, prim: Any, rule: Rule) -> None:
        self._real[prim] = self._rules[prim] = rule


def readable(real: Any) -> _Table:
    return real if isinstance(real, _Table) else _WritingThrough(real)


translations = _Table(conventions.builder_first)
translations_with_avals = _Table(conventions.with_avals)
parallel_translations = _Table(conventions.parallel)
initial_style_translations = _Table(conventions.initial_style)
call_translations = _Table(conventions.call)
backend_specific_translations = _TablesByPlatform(conventions.builder_first)

context_first_translations = _Table(None)
context_first_translations_by_platform = _TablesByPlatform(None)


def register_translation(prim: Any, rule: Rule, *, platform: str | None = None) -> None:
    by_platform = context_first_translations_by_platform
    (by_platform[platform] if platform else context_first_translations)[prim] = rule


def xla_fallback_lowering(prim: Any) -> Rule:
    """The MLIR lowering that runs the translation rule of `prim`, looked up when it is needed."""

    def lower(ctx: Any, /, *args: Any, **params: Any) -> Any:
        platform = _only_platform(ctx)
        if platform is None and any(name for each, name in _registered if each is prim):
            raise NotImplementedError(
                f"The translation rules of {prim.name!r} do not support several platforms at once."
            )
        lowering = _registered.get((prim, platform)) or _registered.get((prim, None))
        if lowering is None:
            raise NotImplementedError(f"The primitive {prim.name!r} has no translation rule.")
        return lowering(ctx, *args, **params)

    return lower
