"""Old arguments and inputs of `jax.lax`."""

from jaxcompat._catalog import hints
from jaxcompat._catalog.call_forms import HANDLERS, forms, keyword_only
from jaxcompat._catalog.model import EXACT, CallForm, OldResult
from jaxcompat._catalog.signs import Passed, Written

_LINALG = {
    "cholesky": "x * symmetrize_input",
    "eig": "x * compute_left_eigenvectors compute_right_eigenvectors",
    "eigh": "x * lower symmetrize_input",
    "qr": "x * full_matrices",
    "schur": "x * compute_schur_vectors sort_eig_vals select_callable",
    "svd": "x * full_matrices compute_uv",
    "triangular_solve": "a b * left_side lower transpose_a conjugate_a unit_diagonal",
}
_SIZE_ONE = {
    "summary": "An index or bound must have no axes. Any array of one element served.",
    "advice": "Pass `value.reshape(())`.",
    "hint": hints.RARE,
}

ENTRIES = [
    *forms(
        "jax.lax",
        "ppermute",
        "0.11.1",
        "arguments.permutation_as_list",
        summary="`perm` must be a list or a tuple. It could be any iterable.",
        advice="Pass `list(perm)`.",
        fidelity=EXACT,
    ),
    *forms(
        "jax.lax",
        "cond",
        "0.8.2",
        "transformations.cond_with_named_operands",
        signs=(Passed("true_operand"), Passed("false_operand")),
        summary="The form with an operand for each branch no longer takes keywords.",
        advice="Use `cond(pred, lambda: true_fun(x), lambda: false_fun(y))`.",
        fidelity=EXACT,
        helper="cond",
    ),
    CallForm("jax.lax.cond", "0.4.31", since="0.3.5", dropped={"linear": None}, fidelity=EXACT),
    CallForm(
        "jax.lax.reduce",
        "0.2.6",
        renamed={"operand": "operands", "init_value": "init_values"},
        fidelity=EXACT,
    ),
    keyword_only(
        "jax.lax.dot", "0.9.0", "lhs rhs * precision preferred_element_type", fidelity=EXACT
    ),
    *(
        keyword_only(f"jax.lax.linalg.{name}", "0.4.27", old, fidelity=EXACT)
        for name, old in _LINALG.items()
    ),
    *forms(
        "jax.lax",
        "dynamic_slice",
        "0.3.14",
        "size_one.size_one_starts",
        fidelity=EXACT,
        **_SIZE_ONE,
    ),
    *forms(
        "jax.lax",
        "dynamic_update_slice",
        "0.3.14",
        "size_one.size_one_update_starts",
        fidelity=EXACT,
        **_SIZE_ONE,
    ),
    *forms(
        "jax.lax",
        "dynamic_slice_in_dim",
        "0.3.14",
        "size_one.size_one_start",
        fidelity=EXACT,
        **_SIZE_ONE,
    ),
    *forms(
        "jax.lax",
        "fori_loop",
        "0.4.25",
        "size_one.size_one_loop_bounds",
        fidelity=EXACT,
        **_SIZE_ONE,
    ),
    *forms(
        "jax.lax",
        "top_k",
        "0.4.14",
        "whole_numbers.float_k",
        signs=(Written("k", 1, "float"),),
        summary="`k` cannot be a float.",
        advice="Pass `int(k)`.",
        fidelity=EXACT,
        plain_form="convert_to_int",
    ),
    OldResult(
        "jax.lax.convert_element_type",
        "0.7.2",
        handler=f"{HANDLERS}.construction.none_for_own_dtype",
        after_error=True,
        summary="`new_dtype` cannot be `None`, which kept the dtype.",
        advice="Pass `operand.dtype`.",
        signs=(Written("new_dtype", 1, "none"),),
        fidelity=EXACT,
    ),
]
