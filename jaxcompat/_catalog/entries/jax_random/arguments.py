"""Inputs that `jax.random` used to accept."""

from jaxcompat._catalog import hints
from jaxcompat._catalog.call_forms import HANDLERS, forms
from jaxcompat._catalog.model import EXACT, OldResult
from jaxcompat._catalog.signs import Written

ENTRIES = [
    *forms(
        "jax.random",
        "fold_in",
        "0.4.26",
        "whole_numbers.wide_fold_in_data",
        summary="With NumPy 2, an integer that does not fit `uint32` raises. It was cut to fit.",
        advice="Pass `data % 2**32`.",
        fidelity=EXACT,
        hint=hints.INTEGER_HASHES,
    ),
    *(
        OldResult(
            f"jax.random.{name}",
            "0.4.29",
            since="0.3.18",
            handler=f"{HANDLERS}.size_one.batch_of_one_key",
            summary="It refuses a batch of one key, as `split(key, 1)` returns.",
            advice="Pass `keys[0]`.",
            fidelity=EXACT,
            hint=hints.ONE_KEY,
        )
        for name in ("bernoulli", "normal", "uniform")
    ),
    OldResult(
        "jax.random.split",
        "0.4.9",
        handler=f"{HANDLERS}.whole_numbers.loose_num",
        precondition="never",
        after_error=True,
        summary="`num` cannot be a float.",
        advice="Pass `int(num)`.",
        signs=(Written("num", 1, "float"),),
        fidelity=EXACT,
    ),
]
