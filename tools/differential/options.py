"""Cases that give each optional argument of each function, in turn, some other values."""

from __future__ import annotations

import re
from collections.abc import Iterator
from inspect import Parameter, signature
from typing import Any

_MATRICES = ("spd", "m")
_ARRAYS = ("wide", "wide[::-1] - 1")
OPERANDS = {
    "jnp": _ARRAYS,
    "jnp.fft": _ARRAYS,
    "jnp.linalg": _MATRICES,
    "lax": _ARRAYS,
    "lax.linalg": _MATRICES,
    "nn": _ARRAYS,
    "random": ("key", "wide"),
    "jsp.fft": _ARRAYS,
    "jsp.linalg": _MATRICES,
    "jsp.signal": ("x", "y"),
    "jsp.special": _ARRAYS,
    "jsp.stats": _ARRAYS,
    "wide": ("wide[::-1] - 1",),
}
"""For each module, or array with methods, what its required arguments get. The last is repeated."""
_BY_NAME = {
    "axis": ("0", "-1"),
    "axes": ("(1, 0)",),
    "dtype": ("'float16'", "'int32'"),
    "shape": ("(3, 4)",),
    "where": ("wide > 1",),
    "ord": ("1", "-1", "np.inf"),
}
_NUMBERS = ("start", "n", "N", "M", "shape")
_OF_THE_MACHINE = re.compile(r"_.*|out|device|precision|.*sharding|axis_name|axis_index_groups")
_MOST_WORDS = 8


def _values(parameter: Parameter, doc: str) -> tuple[str, ...]:
    default = parameter.default
    if parameter.name in _BY_NAME:
        return _BY_NAME[parameter.name]
    if isinstance(default, bool):
        return (repr(not default),)
    if isinstance(default, int):
        return repr(default + 1), repr(default - 1)
    if isinstance(default, float):
        return "0.25", "np.inf"
    if isinstance(default, str) or parameter.name in ("mode", "method", "norm"):
        words = dict.fromkeys(re.findall(r"""['"]([a-zA-Z_]+)['"]""", doc))
        return tuple(map(repr, words))[:_MOST_WORDS]
    return "2", "wide"


def cases_of(path: str, name: str, function: Any) -> Iterator[str]:
    try:
        parameters = signature(function).parameters.values()
    except (TypeError, ValueError):
        return
    named = [each for each in parameters if "VAR" not in each.kind.name]
    required = sum(each.default is each.empty for each in named)
    first, *others = (*OPERANDS[path], *OPERANDS[path][-1:] * required)[: max(required, 1)]
    # Many functions take a count, a shift or an end where others take an array.
    calls = {(first, *others), (first, *["2"] * len(others))}
    if named and named[0].name in _NUMBERS:
        calls.add(("3", *["7"] * len(others)))
    for parameter in named:
        if parameter.default is not parameter.empty and not _OF_THE_MACHINE.fullmatch(
            parameter.name
        ):
            for value in _values(parameter, function.__doc__ or ""):
                for operands in sorted(calls):
                    given = [*operands[:required], f"{parameter.name}={value}"]
                    yield f"{path}.{name}({', '.join(given)})"
