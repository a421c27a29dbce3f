import pytest

from tests.codemods.migrating import assert_migrates, assert_reported, assert_unchanged

HEAD = "from jax.sharding import PartitionSpec as P\nspec = P('x', None)\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("isinstance(spec, tuple)", "isinstance(spec, (tuple, P))"),
        (
            "def f(axes): return isinstance(axes, (tuple, list))\nf(spec)",
            "def f(axes): return isinstance(axes, (tuple, P, list))\nf(spec)",
        ),
        (
            "def f(axes: P | None): return isinstance(axes, tuple)",
            "def f(axes: P | None): return isinstance(axes, (tuple, P))",
        ),
        ("('x', None) != spec", "('x', None) != tuple(spec)"),
        ("2 * P(None)", "2 * tuple(P(None))"),
    ],
)
def test_old_answers_are_kept(before, after):
    assert_migrates(f"{HEAD}{before}\n", f"{HEAD}{after}\n", as_of="0.4.38")


@pytest.mark.parametrize(
    "source",
    ["isinstance(other, tuple)", "isinstance(spec, (P, tuple))", "spec == P('x')", "size * 2"],
)
def test_other_code_is_left_alone(source):
    assert_unchanged(f"{HEAD}{source}\n", as_of="0.4.38")


def test_what_may_be_no_spec_is_not_converted():
    source = f"{HEAD}def f(axes): return axes == ('x',)\nf(spec)\n"
    assert_reported(source, "partition-spec", "may also be something else", as_of="0.4.38")


def test_results_are_kept_only_for_a_release_that_had_them():
    source = f"{HEAD}isinstance(spec, tuple)\n"
    assert_unchanged(source)
    assert_unchanged(source, as_of="0.7.2")
    assert_unchanged(source, as_of="0.4.38", target="0.5.3")
