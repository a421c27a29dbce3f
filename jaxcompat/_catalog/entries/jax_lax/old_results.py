"""Operations that give other containers or gradients."""

from jaxcompat._catalog import hints
from jaxcompat._catalog.model import EXACT
from jaxcompat._catalog.results import CHOLESKY_GRADIENT, changed

ENTRIES = [
    *(
        entry
        for name in ("ppermute", "pshuffle")
        for entry in changed(
            "jax.lax",
            name,
            "0.2.26",
            f"vmapped_permutations.{name}",
            "Over an axis of `vmap`, it used to apply the inverse of the permutation.",
            "Under `vmap`, pass the inverse.",
            fidelity=EXACT,
        )
    ),
    *(
        entry
        for names, release in (("while_loop", "0.6.0"), ("scan fori_loop", "0.6.1"))
        for entry in changed(
            "jax.lax",
            names,
            release,
            "containers.as_arrays",
            "A Python or NumPy value that the body passes on unchanged can come back as it is. "
            "It used to come back as a JAX array.",
            "Convert the initial value with `jax.numpy.asarray`.",
            may_be_harmless=True,
            fidelity=EXACT,
            hint=hints.RARE,
        )
    ),
    *changed(
        "jax.lax",
        "pow",
        "0.3.17",
        "gradients.power",
        "The gradient of `x ** 0.0` at zero is NaN. It used to be zero.",
        "Use integer exponents.",
        fidelity=EXACT,
        hint=hints.RARE,
    ),
    *(
        entry
        for name, since in (("lu", "0.2.6"), ("tridiagonal", "0.3.25"))
        for entry in changed(
            "jax.lax.linalg",
            name,
            "0.5.1",
            "containers.as_tuple",
            "It returns a list instead of a tuple.",
            "Wrap the call in `tuple(...)`.",
            may_be_harmless=True,
            since=since,
            fidelity=EXACT,
        )
    ),
    *changed(
        "jax.lax.linalg",
        "cholesky",
        "0.11.2",
        "gradients.lax_cholesky",
        f"With `symmetrize_input=False`: {CHOLESKY_GRADIENT}",
        "Leave `symmetrize_input` on.",
        since="0.2.6",
        fidelity=EXACT,
    ),
]
