"""Dtypes of a library's own, whose `_rules` follow an earlier protocol."""

from __future__ import annotations

from functools import cache
from typing import Any

import jax

from jaxcompat._jax import arrays, core, shardings
from jaxcompat._legacy.call_forms.arguments import accepts


@cache
def allow_old_result_handlers() -> None:
    """A rule had a fourth argument, and could return any function of the physical array."""
    todays = arrays.global_result_handlers[core.ShapedArray]

    def result_handler(aval: Any, sharding: Any, committed: bool) -> Any:
        if not isinstance(aval.dtype, arrays.ExtendedDType):
            return todays(aval, sharding, committed)
        rule, given = aval.dtype._rules.global_sharded_result_handler, (aval, sharding, committed)
        made = rule(*given) if accepts(rule, 3) else rule(*given, False)
        physical = core.physical_aval(aval), shardings.physical_sharding(aval, sharding)
        of_array = todays(*physical, committed)
        return made if type(made) is type(of_array) else _after(of_array, made)

    arrays.global_result_handlers[core.ShapedArray] = result_handler


def _after(of_array: Any, finish: Any) -> Any:
    return of_array.wrap(finish) if hasattr(of_array, "wrap") else finish


class _OpaqueDtypes(set[type]):
    """Being in this set did what deriving from `ExtendedDType` does now."""

    def add(self, kind: Any) -> None:
        super().add(kind)
        if issubclass(kind, arrays.ExtendedDType) or "__getattribute__" in vars(kind):
            return

        # Python gives a class whose base is `object` no other, but `isinstance` asks the instance.
        def attribute(dtype: Any, name: str) -> Any:
            is_class = name == "__class__"
            return arrays.ExtendedDType if is_class else object.__getattribute__(dtype, name)

        kind.__getattribute__ = attribute
        kind.type = getattr(kind, "type", jax.dtypes.extended)


opaque_dtypes = _OpaqueDtypes()
