"""Names that left `jax.core` early, or were in it only briefly."""

from jaxcompat._catalog.build import gone, moved
from jaxcompat._catalog.model import EXACT, Removed

MODULE = "jax.core"
AVALS = "jaxcompat._legacy.tracing.avals"
UTIL = "jax._src.util"
SWITCHES = "The checks are now set by flags"
USE_FLAGS = "Set `jax_enable_checks` or `jax_check_tracer_leaks`."
ELEMENT_TYPES = "Custom element types became extended dtypes, which are not registered"
OMNISTAGING = "Tracing without omnistaging is gone"

ENTRIES = [
    *moved(MODULE, "checking_leaks", "0.2.11", "jax", since="0.2.9", fidelity=EXACT),
    *moved(MODULE, "HashableWrapper", "0.4.5", UTIL, since="0.3.15", fidelity=EXACT),
    *moved(MODULE, "weakref_lru_cache", "0.4.5", UTIL, since="0.3.5", fidelity=EXACT),
    Removed(f"{MODULE}.unsafe_map", "0.4.5", "builtins.map", since="0.2.26", fidelity=EXACT),
    Removed(f"{MODULE}.unsafe_zip", "0.4.5", "builtins.zip", since="0.2.26", fidelity=EXACT),
    Removed(
        f"{MODULE}.is_custom_eltype",
        "0.3.18",
        f"{AVALS}.is_opaque_dtype",
        since="0.3.17",
        fidelity=EXACT,
    ),
    Removed(
        f"{MODULE}.has_custom_eltype",
        "0.3.18",
        f"{AVALS}.has_opaque_dtype",
        since="0.3.17",
        fidelity=EXACT,
    ),
    *gone(MODULE, "check_leaks", "0.2.9", SWITCHES, advice=USE_FLAGS),
    *gone(MODULE, "skip_checks skipping_checks", "0.2.11", SWITCHES, advice=USE_FLAGS),
    *gone(MODULE, "DebugState debug_state", "0.2.11", SWITCHES, since="0.2.9", advice=USE_FLAGS),
    *gone(MODULE, "custom_eltypes", "0.3.18", ELEMENT_TYPES, since="0.3.16"),
    *gone(
        MODULE, "aval_eltype aval_has_custom_eltype eltype", "0.3.18", ELEMENT_TYPES, since="0.3.17"
    ),
    *gone(MODULE, "opaque_dtypes", "0.4.11", ELEMENT_TYPES, since="0.3.18"),
    *gone(MODULE, "OpaqueDType", "0.4.11", ELEMENT_TYPES, since="0.3.24"),
    *gone(MODULE, "omnistaging_disabler", "0.2.12", OMNISTAGING),
    *gone(MODULE, "maybe_new_sublevel", "0.2.14", OMNISTAGING),
]
