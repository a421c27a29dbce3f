"""jaxlib's helpers for lowerings that call native code."""

from jaxcompat._catalog.model import EXACT, CallForm, Removed
from jaxcompat._catalog.signs import Passed

HELPERS = "jaxlib.hlo_helpers"
REBUILT = "jaxcompat._legacy.primitives.hlo_helpers"
USE_FFI = "Use `jax.ffi.ffi_call` with `custom_call_api_version=2`, and reverse each layout."

# The wheels between 0.3.15, 0.4.13 and 0.4.18 are no longer published. Each date below 0.8.0 is
# the first of these in which the change shows.
ENTRIES = [
    Removed(HELPERS, "0.8.0", REBUILT, module=True, advice=USE_FFI, fidelity=EXACT),
    Removed(f"{HELPERS}.ir_constant", "0.4.18", f"{REBUILT}.hlo_const", fidelity=EXACT),
    Removed(f"{HELPERS}.ir_constant_i32", "0.4.18", f"{REBUILT}.hlo_s32", fidelity=EXACT),
    Removed(f"{HELPERS}.ir_constant_u8", "0.4.18", f"{REBUILT}.hlo_u8", fidelity=EXACT),
    CallForm(
        f"{HELPERS}.custom_call",
        "0.4.18",
        handler=f"{REBUILT}.custom_call_giving_results",
        signs=(Passed("out_types", 1),),
        summary="`out_types` became `result_types`, and it returns the operation.",
        advice="Name every argument after the first, and take the operation's `results`.",
        fidelity=EXACT,
    ),
    Removed("jaxlib.mhlo_helpers", "0.4.13", REBUILT, module=True, advice=USE_FFI, fidelity=EXACT),
    Removed(
        "jaxlib.mhlo_helpers.custom_call",
        "0.4.13",
        f"{REBUILT}.mhlo_custom_call",
        advice=USE_FFI,
        fidelity=EXACT,
    ),
]
