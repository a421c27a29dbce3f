"""`jax._src.interpreters.xla`, where the public module's names were defined from 0.4.3."""

from functools import partial

from jaxcompat._catalog.build import moved
from jaxcompat._catalog.model import EXACT, Removed

MODULE = "jax._src.interpreters.xla"
PUBLIC = "jax.interpreters.xla"

names = partial(moved, MODULE, to=PUBLIC, since="0.4.3")

ENTRIES = [
    Removed(MODULE, "0.7.1", PUBLIC, since="0.4.3", module=True, fidelity=EXACT),
    *names("abstractify pytype_aval_mappings", "0.5.0", fidelity=EXACT),
    *names(
        "AxisEnv TranslationContext TranslationRule backend_specific_translations parameter "
        "register_translation translations xla_destructure xops",
        "0.4.35",
        fidelity=EXACT,
    ),
    *names(
        "axis_groups register_collective_primitive xla_shape_handlers", "0.4.15", fidelity=EXACT
    ),
]
