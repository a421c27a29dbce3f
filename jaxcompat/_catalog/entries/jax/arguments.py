"""Old arguments of JAX's transformations."""

from jaxcompat._catalog import hints
from jaxcompat._catalog.call_forms import HANDLERS, forms, keyword_only
from jaxcompat._catalog.model import APPROXIMATE, EXACT, CallForm, OldResult
from jaxcompat._catalog.signs import Passed

# These options still exist as keywords, so the sign has a position and no name.
_POSITIONAL_OPTIONS = {"signs": (Passed("", 1),), "summary": "Its options must be named."}


def _shifted(name: str, release: str, positional: str, keyword_from: int) -> OldResult:
    """A parameter was added in the middle, so later positions now mean something else."""
    return OldResult(
        f"jax.{name}",
        release,
        positional=tuple(positional.split()),
        keyword_from=keyword_from,
        fidelity=EXACT,
    )


ENTRIES = [
    *forms(
        "jax",
        "jit",
        "0.2.13",
        "transformations.jit_with_positional_argnums",
        advice="Write `jit(f, static_argnums=...)`.",
        fidelity=EXACT,
        **_POSITIONAL_OPTIONS,
    ),
    *forms(
        "jax",
        "jit",
        "0.4.27",
        "transformations.jit_with_absent_arguments",
        summary="It refuses static or donated arguments that the function does not have.",
        advice="Leave those out.",
        fidelity=EXACT,
        refinement="find_absent_parameters",
        plain_form="drop_absent_parameters",
        hint=hints.RARE,
    ),
    OldResult(
        "jax.jit",
        "0.4.27",
        since="0.3.14",
        handler=f"{HANDLERS}.transformations.jit_warning_of_absent_arguments",
        summary="It only warned of static or donated arguments that the function does not have.",
        advice="Leave those out.",
        fidelity=EXACT,
        refinement="leave_alone",
    ),
    *forms(
        "jax",
        "jit",
        "0.7.0",
        "transformations.jit_with_positional_shardings",
        since="0.4.4",
        advice="Write `jit(f, in_shardings=...)`.",
        fidelity=EXACT,
        **_POSITIONAL_OPTIONS,
    ),
    OldResult(
        "jax.jit",
        "0.6.1",
        since="0.2.14",
        handler="jaxcompat._legacy.old_results.inlined_constants.jit",
        signs=(Passed("inline"),),
        summary="With `inline=True`, a constant that it returns inside another `jit` is traced.",
        advice="Leave a function that returns a size or a count without `jit`.",
        fidelity=APPROXIMATE,
        difference="Only scalars stay constants. An array that the function closes over is traced.",
        may_be_harmless=True,
    ),
    CallForm("jax.jit", "0.7.0", positional_only=("fun",), fidelity=EXACT),
    *forms("jax", "jit make_jaxpr", "0.8.2", dropped={"abstracted_axes": (None,)}, fidelity=EXACT),
    *(
        entry
        for path in ("jax.checkpoint", "jax.remat")
        for entry in (
            keyword_only(
                path,
                "0.3.16",
                "fun * concrete prevent_cse policy",
                handler=f"{HANDLERS}.transformations.concrete_checkpoint",
                summary="Its options must be named, and `concrete=True` is refused.",
                advice="Mark the arguments that decide Python control flow with `static_argnums`.",
                fidelity=APPROXIMATE,
                difference="with `concrete=True` nothing is recomputed, so no memory is saved",
            ),
            OldResult(
                path,
                "0.4.36",
                since="0.3.16",
                handler=f"{HANDLERS}.transformations.checkpoint_with_traced_statics",
                summary="Under `grad`, the function cannot branch on a static argument that is "
                "being differentiated.",
                advice="Work out the condition first, and pass it as the static argument.",
                fidelity=APPROXIMATE,
                difference="such a call recomputes nothing, so no memory is saved",
                refinement="need_compile_time_eval",
            ),
            CallForm(path, "0.10.0", dropped={"concrete": (False,)}, fidelity=EXACT),
        )
    ),
    *forms(
        "jax",
        "pure_callback",
        "0.6.0",
        "transformations.vectorized_call",
        since="0.3.17",
        signs=(Passed("vectorized"),),
        summary="`vectorized` was removed.",
        advice="Pass `vmap_method='legacy_vectorized'` for True, and `'sequential'` for False.",
        fidelity=EXACT,
        refinement="name_the_vmap_method",
    ),
    OldResult(
        "jax.pure_callback",
        "0.6.0",
        since="0.3.17",
        defaults=(("vmap_method", None, "sequential"),),
        summary="Under `vmap` it raises unless it is given a `vmap_method`. It used to loop.",
        fidelity=EXACT,
    ),
    _shifted("jacfwd", "0.2.28", "fun argnums holomorphic", 2),
    _shifted("jacrev", "0.2.28", "fun argnums holomorphic allow_int", 2),
    _shifted("jacobian", "0.2.28", "fun argnums holomorphic allow_int", 2),
    _shifted("hessian", "0.3.5", "fun argnums holomorphic", 2),
    _shifted("make_jaxpr", "0.2.9", "fun static_argnums return_shape", 2),
]
