"""What counts as a difference between two printed texts."""

import pytest

from jaxcompat._verify.lines import lines_in
from jaxcompat._verify.model import Comparison, Tolerance
from jaxcompat._verify.printed import Texts


def gaps(old, new, are_whole=(True, True)):
    found = Comparison()
    lines = (list(lines_in(each)) for each in (old, new))
    Texts("output", *lines, Tolerance(1e-4, 1e-6), are_whole).compare(found)
    return [gap for gap in found.gaps if not gap.is_tolerated]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("DeviceArray([1., 2.], dtype=float32)", "Array([1. , 2.00001], dtype=float32)"),
        ("0.5 True", "np.float32(0.5) np.True_"),
        ("<function f at 0x7f3a21>: 1e-3", "<function f at 0x55bb10>: 0.001"),
        ("nan -inf", "NaN -inf"),
        ("[1. 2.\n 3.]", "[1.\n 2. 3.]"),
        ("jax 0.4.13 on [CpuDevice(id=0)]", "jax 0.12.2 on [CpuDevice(id=0)]"),
        ("2021-03-04 10:00:00 loss 0.5, took 3.1", "2027-01-02 11:30:07 loss 0.5, took 0.2"),
        ("CPU times: user 1.68 s, total: 1.76 s", "CPU times: user 709 ms, total: 761 ms"),
        ("fit in 1min 3s", "fit in 2min 17s"),
        ("loss 0.1234", "loss 0.1235"),
        ("[1000. 1.e-5]", "[1000. 3.e-5]"),
    ],
)
def test_the_same_values_in_other_spellings(old, new):
    assert gaps(old, new) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("step 1 loss 0.5.", "step 1 loss 0.51."),
        ("4146024105", "4146024106"),
        ("1.0", "-1.0"),
        ("1+2j", "1-2j"),
        ("loss=1.0", "loss=nan"),
        ("[ True]", "[False]"),
        ("1 2", "1"),
        ("12.5%", "13.5%"),
        ("1 cat", "1 dog"),
        ("1 猫", "1 犬"),
        ("float32", "float64"),
        ("[[1 2]]", "[1 2]"),
        ("accuracy 0.91", "accuracy 0.92"),
    ],
)
def test_differences(old, new):
    assert [(gap.old, gap.new) for gap in gaps(old, new)] == [(old, new)]


def test_a_log_is_compared_without_its_times_and_jaxs_own_lines():
    old = (
        "WARNING:absl:No GPU/TPU found, falling back to CPU.\n"
        "2021-03-04 10:00:00.123: W external/org_tensorflow/dso_loader.cc:64] no libcuda\n"
        "I0304 10:00:01.000001 1403 train.py:9] loss 0.5\n"
        "\r100%|##| 9/9 [00:01<00:00,  8.10it/s]\n"
    )
    new = "jaxcompat: results of JAX 0.2.9\nI1229 20:00:07.000002 77 train.py:9] loss 0.5\n"
    assert gaps(old, new) == []
    assert gaps(old, new.replace("0.5", "0.6"))[0].new.endswith("loss 0.6")


def test_what_a_stopped_run_had_yet_to_print_is_not_missing():
    short, long = "step 1 loss 0.5\n", "step 1 loss 0.5\nstep 2 loss 0.4\ndone\n"
    assert gaps(short, long, (False, True)) == gaps(long, short, (True, False)) == []
    assert [gap.old for gap in gaps(long, short)] == ["step 2 loss 0.4", "done"]


def test_lines_in_another_order_differ():
    assert gaps("train 1\ntest 2\n", "test 2\ntrain 1\n")[0].old == "train 1"


@pytest.mark.parametrize(
    ("text", "results"),
    [("rate 2.5e-4\nTook 42.1234 seconds", 0), ("loss 0.1234", 1), ("loss 0.5\n" * 4, 2)],
)
def test_settings_and_times_are_no_results(text, results):
    found, lines = Comparison(), list(lines_in(text))
    Texts("output", lines, lines, Tolerance(1e-4, 1e-6)).compare(found)
    assert found.counts["results"] == results
