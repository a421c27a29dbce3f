"""Old arguments and inputs of `jax.nn`."""

from jaxcompat._catalog.call_forms import INTEGER_MASK, forms, keyword_only, took_lists
from jaxcompat._catalog.model import EXACT
from jaxcompat._catalog.signs import Written

ENTRIES = [
    *(
        keyword_only(
            f"jax.nn.{name}",
            "0.4.36",
            "x axis where * initial",
            dropped={"initial": None},
            summary="`initial` was removed.",
            advice="Leave it out: `where` no longer needs it.",
            fidelity=EXACT,
        )
        for name in ("softmax", "log_softmax")
    ),
    *forms(
        "jax.nn",
        "softmax log_softmax",
        "0.8.0",
        "dtypes.integer_softmax_mask",
        **INTEGER_MASK,
        precondition="has_softmax_mask",
    ),
    *forms(
        "jax.nn",
        "standardize",
        "0.8.0",
        "dtypes.integer_mask",
        **INTEGER_MASK,
        precondition="has_mask",
    ),
    *forms(
        "jax.nn",
        "one_hot",
        "0.4.14",
        "whole_numbers.loose_num_classes",
        signs=(Written("num_classes", 1, "float"),),
        summary="`num_classes` must be an integer.",
        advice="Pass `int(num_classes)`.",
        fidelity=EXACT,
        plain_form="convert_to_int",
    ),
    *took_lists("jax.nn", "0.3.2", sigmoid="x", fidelity=EXACT),
    *forms(
        "jax.nn",
        "sigmoid silu swish",
        "0.3.18",
        "dtypes.integer_input",
        signs=(Written("x", 0, "int"),),
        summary="It refuses integers.",
        advice="Convert them to floats.",
        fidelity=EXACT,
        plain_form="convert_to_float",
    ),
]
