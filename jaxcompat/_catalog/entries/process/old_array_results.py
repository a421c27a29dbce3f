"""Methods of arrays that still work, and give something else."""

from typing import Any

from jaxcompat._catalog import hints
from jaxcompat._catalog.model import EXACT, Homes, Member
from jaxcompat._catalog.results import (
    HANDLERS,
    INTEGERS_BECAME_DEFAULT_FLOATS,
    RESULTS_BECAME_WEAK,
    STATE_THE_DTYPE,
)
from jaxcompat._catalog.signs import ALWAYS, Omitted

_ARRAY = "jaxcompat._jax.arrays.ArrayImpl"
_TRACER = "jaxcompat._jax.core.Tracer"


def _method(
    name: str, release: str, handler: str, classes: Homes = (_ARRAY, _TRACER), **fields: Any
) -> Member:
    fields.update(classes=classes, handler=f"{HANDLERS}.{handler}", silent=True)
    return Member(f"jax.Array.{name}", release, fidelity=EXACT, **fields)


ENTRIES = [
    _method(
        "take",
        "0.2.22",
        "indexing.take_dropping_gradients",
        summary="An index outside the array passes its gradient to the nearest element.",
        advice="Mask the results of such indices with `jax.numpy.where`.",
        hint=hints.RARE,
    ),
    _method(
        "take",
        "0.3.8",
        "indexing.take_nearest",
        summary="An index out of range gives NaN or an extreme integer, not the nearest element.",
        advice="Pass `mode='clip'` if no index is negative: that mode does not count from the end.",
        inline="jax.numpy.take",
        signs=(Omitted("mode", 3),),
    ),
    *(
        _method(
            "__getitem__",
            release,
            f"indexing.{handler}_index_dropping_gradient",
            _TRACER,
            summary=f"{index} outside the array passes its gradient to the nearest element.",
            advice="Mask the result of such an index with `jax.numpy.where`.",
            places="differentiated_indices",
            hint=hints.RARE,
        )
        for release, handler, index in (
            ("0.4.9", "dynamic", "A scalar array as an index"),
            ("0.9.1", "static", "An integer index"),
        )
    ),
    *(
        _method(
            f"__{side}{name}__",
            "0.2.10",
            "weak_types.never_weak",
            summary=RESULTS_BECAME_WEAK,
            advice=STATE_THE_DTYPE,
            places="operations_with_floats",
            hint=hints.PRECISION,
        )
        for name in ("add", "sub", "mul", "truediv", "floordiv", "mod", "pow")
        for side in ("", "r")
    ),
    _method(
        "copy",
        "0.3.5",
        "host_arrays.copy",
        _ARRAY,
        summary="`x.copy()` gives a JAX array. It used to give a NumPy array.",
        inline="lambda x: numpy.array(x)",
        signs=ALWAYS,
    ),
    *(
        _method(
            f"__{name}__",
            "0.3.14",
            "host_arrays.copy",
            _ARRAY,
            summary=f"`copy.{name}` gives JAX arrays. It used to give writable NumPy arrays.",
            advice="Use `jax.tree_util.tree_map(numpy.array, x)`.",
            places="conversions",
        )
        for name in ("copy", "deepcopy")
    ),
    _method(
        "__reduce__",
        "0.3.14",
        "host_arrays.reduce",
        _ARRAY,
        summary="A pickled array loads as a JAX array. It used to load as a writable NumPy array.",
        advice="Pickle `jax.device_get(x)`.",
        places="pickling",
    ),
    *(
        _method(
            name,
            "0.2.26",
            f"host_arrays.{handler}",
            _ARRAY,
            summary="Iterating over an array gives JAX arrays. It used to give NumPy's arrays and "
            "scalars, which can be dictionary keys.",
            advice="Iterate over `numpy.asarray(x)`.",
            places="loops" if name == "__iter__" else "conversions",
        )
        for name, handler in (("__iter__", "iterate"), ("__reversed__", "iterate_backwards"))
    ),
    *(
        _method(
            name,
            "0.3.14",
            f"dtypes.{handler}",
            summary=INTEGERS_BECAME_DEFAULT_FLOATS,
            advice="Convert the array with `astype(float)` first.",
            hint=hints.PRECISION,
            precondition="may_get_integers",
            places="divisions" if "div" in name else "",
        )
        for names, handler in (
            (("__truediv__", "__rtruediv__"), "integers_as_default_floats"),
            (("mean", "var", "std"), "first_as_default_float"),
        )
        for name in names
    ),
    _method(
        "__pow__",
        "0.3.17",
        "gradients.power",
        _TRACER,
        summary="The gradient of `x ** 0.0` at zero is NaN. It used to be zero.",
        advice="Use integer exponents.",
        places="powers",
        hint=hints.RARE,
    ),
    _method(
        "astype",
        "0.4.27",
        "complex_numbers.astype",
        summary="A complex number is true if either part is not zero. Only the real part counted.",
        advice="Convert `z.real`.",
        precondition="may_cast_to_bool",
        hint=hints.COMPLEX,
    ),
]
