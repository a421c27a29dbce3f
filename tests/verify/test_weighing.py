"""Telling rounding that grows from a difference that is there at once."""

from jaxcompat._verify.lines import lines_in
from jaxcompat._verify.model import Comparison, Tolerance
from jaxcompat._verify.printed import Texts
from jaxcompat._verify.weighing import weigh


def trajectory(start=0.3, rate=3.9):
    """The logistic map, which doubles an error at about every second step."""
    lines, x = [], start
    for step in range(80):
        x = rate * x * (1 - x)
        lines.append(f"step {step} x {x:.8f}")
    return "\n".join(lines)


def compared(old, new, are_whole=(True, True)):
    found, lines = Comparison(), (list(lines_in(each)) for each in (old, new))
    Texts("output", *lines, Tolerance(1e-4, 1e-6), are_whole).compare(found)
    return found


def weighed(new, repeated=None, rounded_otherwise=None):
    old = trajectory()
    return weigh(
        compared(old, new),
        lambda: compared(old, repeated or old),
        lambda: compared(new, rounded_otherwise or new),
    )


def test_rounding_that_grows_is_no_difference():
    found = weighed(trajectory(0.3 + 3e-8), rounded_otherwise=trajectory(0.3 + 6e-8))
    assert found.grown
    assert not (found.real or found.sudden)


def test_a_small_change_that_rounding_cannot_make_is_real_even_in_chaos():
    found = weighed(trajectory(rate=3.901), rounded_otherwise=trajectory(0.3 + 3e-8, 3.901))
    assert found.real[0].step == 0


def test_growth_is_not_excused_where_other_rounding_moves_nothing():
    assert weighed(trajectory(0.3 + 3e-8)).real


def test_a_time_is_no_difference_in_another_unit_or_beyond_the_second_run():
    old, new = "step 1: 1.2 s\nloss 0.5\nin all 3.5 s", "step 1: 700 ms\nloss 0.75\nin all 9.5 s"
    stopped = compared(old, "step 1: 1.3 s", (True, False))
    found = weigh(compared(old, new), lambda: stopped, lambda: None)
    assert [gap.new for gap in found.real] == ["loss 0.75"]


def test_what_differs_between_two_runs_of_the_original_is_no_evidence():
    found = weighed(trajectory(0.4), repeated=trajectory(0.2))
    assert len(found.by_chance) == 80
    assert not found.real
