import pytest

from jaxcompat._matrix.printed import first_difference, pieces_in


def difference(old, new, is_log=False):
    pieces = (list(pieces_in(each, is_log=is_log)) for each in (old, new))
    return first_difference(*pieces, rtol=1e-4, atol=1e-6)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("DeviceArray([1., 2.], dtype=float32)", "Array([1. , 2.00001], dtype=float32)"),
        ("0.5 True", "np.float32(0.5) np.True_"),
        ("<function f at 0x7f3a21>: 1e-3", "<function f at 0x55bb10>: 0.001"),
        ("nan -inf", "NaN -inf"),
    ],
)
def test_the_same_values_in_other_spellings(old, new):
    assert difference(old, new) is None


@pytest.mark.parametrize(
    ("old", "new", "piece"),
    [
        ("step 1 loss 0.5.", "step 1 loss 0.51.", "0.5"),
        ("4146024105", "4146024106", "4146024105"),
        ("1.0", "-1.0", "1.0"),
        ("1+2j", "1-2j", "+2"),
        ("loss=1.0", "loss=nan", "1.0"),
        ("[ True]", "[False]", "True"),
        ("1 2", "1", "2"),
        ("12.5%", "13.5%", "12.5"),
        ("1 cat", "1 dog", "cat"),
        ("1 猫", "1 犬", "猫"),
        ("float32", "float64", "float32"),
        ("[[1 2]]", "[1 2]", "["),
        ("0.4.13", "0.4.14", "0.4.13"),
    ],
)
def test_differences(old, new, piece):
    assert difference(old, new).old.text == piece


def test_a_log_is_compared_without_its_times_and_jaxs_own_lines():
    old = (
        "WARNING:absl:No GPU/TPU found, falling back to CPU.\n"
        "2021-03-04 10:00:00.123: W external/org_tensorflow/dso_loader.cc:64] no libcuda\n"
        "I0304 10:00:01.000001 1403 train.py:9] loss 0.5\n"
        "\r100%|##| 9/9 [00:01<00:00,  8.10it/s]\n"
    )
    new = "jaxcompat: results of JAX 0.2.9\nI1229 20:00:07.000002 77 train.py:9] loss 0.5\n"
    assert difference(old, new, is_log=True) is None
    assert difference(old, new.replace("0.5", "0.6"), is_log=True).new.text == "0.6"
