"""Cases made by calling every public function of a module in a few standard ways.

A call that the old release rejects is no case, so the forms need not fit every function.
"""

from __future__ import annotations

from collections.abc import Iterator
from inspect import isclass, ismodule
from typing import Any

from tools.differential import options

_ONE = "F(edge); F(i32); F(z); grad(F, kink)"
_TWO = "F(edge, edge2); F(i32, j32); F(z, z[::-1]); grad(F, kink, kink2)"
_TYPES = (
    "types(F, 3); types(F, 2.5); types(F, mask); types(F, i8); types(F, u8); types(F, bf16); "
    "types(F, 3, 2); types(F, 2.5, 2); types(F, mask, mask); types(F, i8, 2); types(F, i8, 2.5); "
    "types(F, u8, i8); types(F, f16, 2.5); types(F, i32, bf16); "
    "types64(F, i32); types64(F, mask); types64(F, x); types64(F, i32, 2); types64(F, x, 2.5)"
)
_MATRICES = (
    "F(m); F(spd); F(im); F(zm); F(wide); F(batch); grad(F, spd); F(spd, v); F(spd, m); "
    "types64(F, im); types64(F, im, im)"
)
_DRAWS = (
    "F(key); F(key, (12,)); F(key, (12,), 'bfloat16'); F(key, (12,), 'float16'); F(key, x); "
    "F(key, x * 9); F(key, x, dtype='bfloat16'); F(key, x / 5, x); F(key, 3); "
    "types64(F, key, x)"
)
_DENSITIES = (
    "F(edge); F(edge, x); F(kink, x, x / 5); F(j32, x / 5); F(j32, 4, x / 5); "
    "F(x / 5, x / 5); F(x, 9, x / 5); F(x, 9, x, x)"
)

FORMS = {
    "jnp": f"{_ONE}; {_TWO}; {_TYPES}; F(wide)",
    "jnp.fft": "F(x); F(wide); types(F, im); types(F, bf16); types64(F, im); types64(F, m)",
    "jnp.linalg": _MATRICES,
    "lax": f"{_ONE}; {_TWO}; types(F, 2.5); types(F, 3, 2); types(F, 2.5, 2.5)",
    "lax.linalg": "F(spd); F(wide)",
    "nn": f"{_ONE}; {_TYPES}",
    "nn.initializers": "F()(key, (3, 4)); F()(key, (3, 4), 'bfloat16'); F()(key, (3, 1, 3, 4))",
    "random": _DRAWS,
    "jsp.fft": "F(x); F(wide)",
    "jsp.linalg": _MATRICES,
    "jsp.signal": "F(x); F(x, v); F(wide, m); F(i32, j32)",
    "jsp.special": f"{_ONE}; F(edge, edge2); F(x, y); grad(F, kink, kink2); {_TYPES}",
    "jsp.stats": "F(x); F(wide); F(edge)",
}
_SIDE_EFFECTS = "fromfile load save savez set_printoptions printoptions infeed outfeed create_token"
_OF_ARRAYS = "flat unsafe_buffer_pointer device_buffer device_buffers"
_ENDLESS_AT_EDGES = "expn expi exp1"
_SKIPPED = frozenset(f"{_SIDE_EFFECTS} {_OF_ARRAYS} {_ENDLESS_AT_EDGES}".split())


def _members(module: Any) -> Iterator[tuple[str, Any]]:
    for name in dir(module):
        if not name.startswith("_") and name not in _SKIPPED:
            yield name, getattr(module, name, None)


def _forms_by_module(names: dict[str, Any]) -> dict[str, str]:
    distributions = [name for name, member in _members(names["jsp"].stats) if ismodule(member)]
    return {**FORMS, **{f"jsp.stats.{name}": _DENSITIES for name in distributions}}


def _functions(path: str, names: dict[str, Any]) -> list[tuple[str, Any]]:
    try:
        members = _members(eval(path, names))
    except AttributeError:
        return []
    return [(name, each) for name, each in members if callable(each) and not isclass(each)]


def cases(names: dict[str, Any]) -> Iterator[str]:
    """The cases for the functions that the running release has."""
    for path, forms in _forms_by_module(names).items():
        for name, _ in _functions(path, names):
            yield from (form.replace("F", f"{path}.{name}") for form in forms.split("; "))
    for path in options.OPERANDS:
        for name, function in _functions(path, names):
            yield from options.cases_of(path, name, function)
