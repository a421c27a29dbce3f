"""What JAX made of the values that it was given, whichever function took them."""

from jaxcompat._catalog import hints
from jaxcompat._catalog.model import APPROXIMATE, EXACT, Member, Patch

ENTRIES = [
    Patch(
        "jax.Array.__jax_array__",
        "0.8.0",
        since="0.2.10",
        apply="jaxcompat._legacy.array_protocol.accept_convertible_objects",
        summary="Transformations, `jax.lax` and many functions of `jax.numpy` refuse an object "
        "that only has `__jax_array__`.",
        advice="Convert it with `jax.numpy.asarray`, or register its class as a pytree.",
        fidelity=APPROXIMATE,
        difference="`lax.cond` still refuses it as an operand, and up to JAX 0.9 it cannot "
        "hold a tracer",
    ),
    Patch(
        "jax.jit.donate_argnums",
        "0.3.24",
        apply="jaxcompat._legacy.donation.ignore_on_cpu",
        silent=True,
        raises_without=True,
        summary="A donated array is deleted on CPU too. It used to stay usable there.",
        advice="Do not donate an array that is used again.",
        fidelity=EXACT,
    ),
    Patch(
        "jax.tree_util.defaultdict.keys",
        "0.4.22",
        apply="jaxcompat._legacy.defaultdict_order.keep_insertion_order",
        silent=True,
        summary="The leaves of a `defaultdict` come sorted by key. They came in insertion order.",
        advice="Use an `OrderedDict` where the order of the leaves matters.",
        fidelity=EXACT,
        places="default_dicts",
    ),
    Member(
        "jax._src.literals.TypedFloat.__repr__",
        "0.7.2",
        classes=tuple(f"jaxcompat._jax.arrays.Typed{kind}" for kind in ("Int", "Float", "Complex")),
        handler="jaxcompat._legacy.members.changed.as_python_prints_it",
        silent=True,
        summary="A Python number that passes through a transformation prints with its dtype.",
        advice="Convert it with `int` or `float`.",
        fidelity=EXACT,
        places="reprs_of_results",
    ),
    Patch(
        "jax.Array.shape_argument",
        "0.2.26",
        apply="jaxcompat._legacy.array_shapes.accept",
        silent=True,
        raises_without=True,
        summary="Under `jit`, a constant JAX array no longer serves as a shape, or as axes.",
        advice="Pass a tuple or a NumPy array.",
        hint=hints.RARE,
        fidelity=EXACT,
    ),
    Patch(
        "jax.Array.masked",
        "0.4.2",
        apply="jaxcompat._legacy.masked_arrays.accept",
        silent=True,
        raises_without=True,
        summary="JAX refuses NumPy's masked arrays. It took their data, and ignored the mask.",
        advice="Pass `x.filled()` or `x.data`.",
        fidelity=EXACT,
        places="masked_arrays",
    ),
    Member(
        "jax.numpy.float64.__call__",
        "0.6.0",
        classes="jaxcompat._jax.arrays.ScalarMeta",
        handler="jaxcompat._legacy.call_forms.construction.none_in_scalar_type",
        silent=True,
        summary="A scalar type refuses `None`. It used to give NaN.",
        advice="Write `jax.numpy.nan`.",
        fidelity=EXACT,
        places="floats_of_none",
    ),
]
