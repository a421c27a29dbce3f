import pytest

from jaxcompat._catalog.model import EXACT, CallForm, NewForm
from jaxcompat._runtime.arguments import translate


def form(**fields):
    return CallForm("jax.f", "0.5.0", **fields, fidelity=EXACT)


@pytest.mark.parametrize(
    ("fields", "call", "expected"),
    [
        ({"renamed": {"a": "b"}}, ((1,), {"a": 2}), ((1,), {"b": 2})),
        ({"renamed": {"a": "b"}}, ((1,), {"b": 2}), None),
        ({"positional": ("x", "y"), "keyword_from": 1}, ((1, 2), {}), ((1,), {"y": 2})),
        ({"positional": ("x", "y"), "keyword_from": 1}, ((1, 2, 3), {}), None),
        ({"positional_only": ("x", "y")}, ((), {"y": 2, "x": 1}), ((1, 2), {})),
        ({"positional_only": ("x", "y")}, ((), {"y": 2}), None),
        ({"dropped": {"a": (None,)}}, ((), {"a": None}), ((), {})),
        ({"defaults": (("mode", 1, "old"),)}, ((1,), {}), ((1,), {"mode": "old"})),
        ({"defaults": (("mode", 1, "old"),)}, ((1, "given"), {}), None),
    ],
)
def test_translation(fields, call, expected):
    assert translate(form(**fields), *call) == expected


def test_both_spellings_of_one_argument():
    with pytest.raises(TypeError, match="multiple values for argument 'b'"):
        translate(form(renamed={"a": "b"}), (), {"a": 1, "b": 2})


def test_a_value_that_cannot_be_honoured_is_never_dropped():
    with pytest.raises(TypeError, match="cannot honour a=0"):
        translate(form(dropped={"a": (False,)}), (), {"a": 0})
    with pytest.raises(TypeError, match=r"needs JAX 0\.5\.0"):
        translate(NewForm("jax.f", "0.5.0", dropped={"a": (None,)}, fidelity=EXACT), (), {"a": 1})
