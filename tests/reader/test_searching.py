import re

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from jaxcompat._project.searching import _required_pieces, matcher

PARTS = r"a b ab | ( ) (?: (?! (?<! (a|b) (ab) ? * + {2} {0,1} . \. \b \( [ab] [^a] []|] (?i) \x61"


@pytest.mark.filterwarnings("ignore")
@settings(max_examples=1000, derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.sampled_from(PARTS.split()), max_size=6), st.lists(st.text("abA.(|", max_size=4))
)
def test_it_finds_what_re_finds(parts, texts):
    pattern = "".join(parts)
    try:
        compiled = re.compile(pattern)
    except re.error:
        assume(False)
    assert list(map(matcher(pattern), texts)) == [bool(compiled.search(each)) for each in texts]


def test_each_alternative_gives_its_longest_piece():
    pattern = r"\bnew_(base_)?main\(|(?<!jax)\.devices?\(\)|\b(min|max)="
    assert _required_pieces(pattern) == ["main(", ".device", "min", "max"]
