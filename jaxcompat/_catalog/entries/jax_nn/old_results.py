"""Activations that give other values, dtypes or gradients."""

from jaxcompat._catalog.model import EXACT
from jaxcompat._catalog.results import changed, promoted_integers
from jaxcompat._catalog.signs import Passed

_AT_CORNERS = {
    "relu6": "relu6",
    "hard_sigmoid": "hard_sigmoid",
    "hard_silu hard_swish": "hard_silu",
}
_MASKED_VALUES = {"softmax": "zero", "log_softmax": "minus infinity"}

ENTRIES = [
    *promoted_integers("jax.nn", "log_sigmoid soft_sign softplus tanh celu", fidelity=EXACT),
    *promoted_integers(
        "jax.nn", "softmax log_softmax logsumexp", "first_as_default_float", fidelity=EXACT
    ),
    *(
        entry
        for names, handler in _AT_CORNERS.items()
        for entry in changed(
            "jax.nn",
            names,
            "0.4.6",
            f"gradients.{handler}",
            "At its two corners, `relu6` has the slope zero. It used to have one half.",
            "Write `relu6` as `jax.numpy.minimum(jax.numpy.maximum(x, 0), 6.0)`.",
            fidelity=EXACT,
        )
    ),
    *(
        entry
        for name, masked in _MASKED_VALUES.items()
        for entry in changed(
            "jax.nn",
            name,
            "0.4.12",
            f"softmax.{name}_unmasked",
            f"Elements that `where` leaves out give {masked}. They used to follow the formula.",
            "Replace those elements with `jax.numpy.where` before using them.",
            since="0.2.27",
            signs=(Passed("where", 2),),
            fidelity=EXACT,
        )
    ),
]
