"""What happens where our own code no longer fits JAX."""

import pytest

from jaxcompat._catalog.model import EXACT, CallForm, Member, OldResult, Patch
from jaxcompat._jax import borrowing, homes, patching, versions
from jaxcompat._runtime import calls, process

GONE = "jaxcompat._legacy.no_such_module.handler"


@pytest.fixture(autouse=True)
def _newer_jax(monkeypatch):
    monkeypatch.setattr(versions, "is_ahead_of_catalog", lambda: True)


def handled(kind, handler):
    entry = kind("jax.numpy.f", "0.5.0", fidelity=EXACT)
    return calls.handled(entry, handler, lambda *args, **named: "JAX's")


def test_a_call_form_falls_back_to_jax():
    assert handled(CallForm, GONE)(1) == "JAX's"


def test_a_call_form_falls_back_when_the_signature_changed():
    call = handled(CallForm, "jaxcompat._legacy.call_forms.size_one.empty_is_false")
    assert call(1, newer_keyword=2) == "JAX's"


def test_an_old_result_never_becomes_the_new_one():
    with pytest.raises(homes.MissingHomeError, match=r"old result of jax\.numpy\.f .*upgrade"):
        handled(OldResult, GONE)(1)
    with pytest.raises(TypeError):
        handled(OldResult, "jaxcompat._legacy.call_forms.size_one.empty_is_false")(1, newer=2)


def test_the_programs_own_error_is_not_retried():
    runs = []

    def real(*args, **kwargs):
        runs.append(args)
        raise TypeError("the program's")

    handler = "jaxcompat._legacy.call_forms.quantiles.unused_interpolation"
    with pytest.raises(TypeError, match="the program's"):
        calls.handled(CallForm("jax.f", "0.5.0", fidelity=EXACT), handler, real)(interpolation=None)
    assert len(runs) == 1


@pytest.mark.parametrize(
    "entry",
    [
        Patch("jax.a", "0.5.0", apply=GONE, fidelity=EXACT),
        Patch("jax.b", "0.5.0", apply="operator.add", fidelity=EXACT),  # Raises TypeError.
        Patch(
            "jax.c", "0.5.0", apply="operator.sub", silent=True, raises_without=True, fidelity=EXACT
        ),
        Member("jax.D.d", "0.5.0", classes="jax.NoSuchClass", restore=GONE, fidelity=EXACT),
    ],
    ids=repr,
)
def test_a_patch_that_only_helps_is_left_out(entry, recwarn):
    process._apply_once(entry)
    assert not recwarn


def test_a_patch_that_gives_old_results_raises_each_time():
    entry = Patch("jax.e", "0.5.0", apply="operator.mul", silent=True, fidelity=EXACT)
    for _ in range(2):
        with pytest.raises(ImportError, match=r"cannot provide the old jax\.e"):
            process._apply_once(entry)


def test_a_function_is_wrapped_once_and_outlives_its_wrapper():
    class Owner:
        function = staticmethod(lambda *, new=1: new)

    from jaxcompat._legacy.pickles import _accepting_old_arrays

    plain = Owner.function
    for _ in range(2):
        patching.wrap(Owner, "function", _accepting_old_arrays)
    assert Owner.function.__wrapped__ is plain
    assert Owner.function(new=5) == 5


def test_a_borrowed_name_that_is_gone_costs_only_itself():
    namespace = {
        "__name__": "subject",
        "sin": borrowing.borrow("cmath.gone", "math.*"),
        "gone": borrowing.borrow("math.*"),
    }
    borrowing.defer(namespace)
    del borrowing.TABLES["subject"]
    assert namespace["__getattr__"]("sin")(0) == 0
    with pytest.raises(homes.MissingHomeError, match=r"math\.gone on JAX"):
        namespace["__getattr__"]("gone")
