import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jaxcompat._project.python.source import Edit, Span
from jaxcompat_codemods._engine.splices import Operand, Splice, applied, composed, flattened
from jaxcompat_codemods._model import BadRewriteError


def test_splices_nest_and_an_operand_is_judged_by_its_final_text():
    outer = Splice(Span(0, 7), [Operand(5, 6), ".g(", Span(2, 3), ")"])
    inner = Splice(Span(5, 6), ["-", Span(5, 6)])
    assert flattened("f(a, b)", [inner, outer]) == [(Span(0, 7), "(-b).g(a)")]


@pytest.mark.parametrize("other", [Span(2, 6), Span(2, 2)])
def test_splices_that_would_lose_each_other_are_refused(other):
    with pytest.raises(BadRewriteError):
        flattened("abcdef", [Splice(Span(0, 4), ["x"]), Splice(other, ["y"])])


def edits_of(data, text):
    bounds = sorted(data.draw(st.lists(st.integers(0, len(text)), max_size=8)))
    pairs = zip(bounds[::2], bounds[1::2], strict=False)
    return [Edit(0, start, end, data.draw(st.text("XYZ", max_size=3))) for start, end in pairs]


@settings(derandomize=True, deadline=None, database=None)
@given(st.data())
def test_composed_edits_do_what_both_did(data):
    text = "abcdefghijkl"
    between = applied([text], first := edits_of(data, text))
    second = edits_of(data, between[0])
    assert applied([text], composed(between, first, second)) == applied(between, second)
