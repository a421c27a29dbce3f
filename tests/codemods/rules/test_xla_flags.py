import pytest

from tests.codemods.migrating import assert_migrates, assert_reported, assert_unchanged

RETIRED = "--xla_gpu_enable_async_all_gather=true"


def setting(value):
    return f"import os\nos.environ['XLA_FLAGS'] = {value}\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (f"'{RETIRED}'", "''"),
        (f"'--xla_dump_to=a {RETIRED}'", "'--xla_dump_to=a '"),
        (
            f"(\n    '{RETIRED} '  # Why.\n    '--xla_dump_to=a'\n)",
            "(\n    ''  # Why.\n    '--xla_dump_to=a'\n)",
        ),
    ],
)
def test_a_retired_flag_is_removed(before, after):
    assert_migrates(setting(before), setting(after))


@pytest.mark.parametrize(
    "value",
    [
        f"rest + ' {RETIRED}'",
        "f'--xla_gpu_enable_async_all_gather={wanted}'",
        "'--xla_gpu_enable_async_all' '_gather=true'",
    ],
)
def test_a_flag_that_is_pieced_together_is_reported(value):
    assert_reported(setting(value), "xla-flag", "--xla_gpu_enable_async_all_gather")


def test_a_flag_is_kept_for_the_releases_that_take_it():
    assert_unchanged(setting(repr(RETIRED)), target="0.4.13")
    assert_reported(setting(repr(RETIRED)), "xla-flag", "retired", target=">=0.4.13")


def test_other_flags_and_prose_are_left_alone():
    assert_unchanged(f"'Set XLA_FLAGS to {RETIRED}'\n" + setting("'--xla_dump_to=a'"))
