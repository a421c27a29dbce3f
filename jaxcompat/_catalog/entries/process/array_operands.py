"""What arrays made of odd operands, and where they stood for something else."""

from jaxcompat._catalog import hints
from jaxcompat._catalog.model import EXACT, Member, Patch
from jaxcompat._catalog.signs import Omitted

_ARRAY = "jaxcompat._jax.arrays.ArrayImpl"
_CHANGED = "jaxcompat._legacy.members.changed"

ENTRIES = [
    Patch(
        "jax.numpy.dtype.__numpy_dtype__",
        "0.8.0",
        apply="jaxcompat._legacy.array_as_dtype.accept",
        summary="An array is refused where a dtype is wanted. It stood for its own dtype.",
        advice="Pass `x.dtype`.",
        fidelity=EXACT,
        places="arrays_as_dtypes",
    ),
    *(
        Member(
            f"jax.Array.{name}",
            "0.3.15",
            classes=_ARRAY,
            handler=f"{_CHANGED}.repeat_sequence",
            silent=True,
            summary="Multiplying a list or tuple by an array raises. An integer repeated it.",
            advice="Multiply by `int(x)`.",
            places="repeated_sequences",
            fidelity=EXACT,
        )
        for name in ("__mul__", "__rmul__")
    ),
    Member(
        "jax.Array.view",
        "0.7.2",
        since="0.4.5",
        classes=(_ARRAY, "jaxcompat._jax.core.Tracer"),
        handler=f"{_CHANGED}.view_as_default_float",
        silent=True,
        signs=(Omitted("dtype", 0),),
        summary="Without a dtype it gives the array itself. It read the bits as default floats.",
        advice="Use `x.view(float)`.",
        fidelity=EXACT,
    ),
    Member(
        "jax.Array.at.add",
        "0.3.8",
        classes="jaxcompat._jax.arrays.IndexUpdateRef",
        handler="jaxcompat._legacy.old_results.scattered_gradients.added_at",
        silent=True,
        summary="An update outside the array has no gradient. It had that of the nearest element.",
        advice="Pass `mode='promise_in_bounds'`.",
        fidelity=EXACT,
        hint=hints.RARE,
    ),
    *(
        Member(
            f"jax.Array.__{side}{name}__",
            "0.2.19",
            classes=(_ARRAY, "jaxcompat._jax.core.Tracer"),
            handler="jaxcompat._legacy.call_forms.first_releases.wide_integer_operand",
            silent=True,
            summary="A Python integer that does not fit 32 bits overflows, even beside floats.",
            advice="Write it as a float.",
            fidelity=EXACT,
            places="wide_integers",
        )
        for name in ("add", "sub", "mul", "truediv")
        for side in ("", "r")
    ),
]
