"""What was added to `jax.random` after the oldest supported release."""

from jaxcompat._catalog.build import added, added_only
from jaxcompat._catalog.model import APPROXIMATE, EXACT, Backport, NewForm
from jaxcompat._catalog.signs import Passed

ENTRIES = [
    *added(
        "jax.random",
        {
            "0.4.15": "lognormal triangular",
            "0.4.17": "wrap_key_data",
            "0.4.18": "key_impl",
            "0.4.26": "clone",
        },
        to="jaxcompat._backports.random",
        fidelity=EXACT,
    ),
    *added(
        "jax.random",
        {"0.4.21": "binomial"},
        to="jaxcompat._backports.random",
        fidelity=APPROXIMATE,
        difference="The distribution is the same, and a key gives other draws.",
    ),
    *added(
        "jax.random",
        {"0.5.3": "multinomial"},
        to="jaxcompat._backports.random",
        fidelity=APPROXIMATE,
        difference="The distribution is the same, and a key may give other draws.",
    ),
    Backport("jax.random.Key", "0.12.0", "jax.Array", fidelity=EXACT),
    NewForm(
        "jax.random.key",
        "0.4.14",
        handler="jaxcompat._backports.random.key_with_impl",
        summary="`impl` was added.",
        signs=(Passed("impl"),),
        fidelity=EXACT,
    ),
    NewForm(
        "jax.random.PRNGKey",
        "0.4.14",
        handler="jaxcompat._backports.random.key_with_impl",
        summary="`impl` was added.",
        signs=(Passed("impl"),),
        fidelity=EXACT,
    ),
    *added_only(
        "jax.random", {"0.10.1": "key_dtype"}, why="It is part of the machinery of that release."
    ),
]
