from tests.codemods.migrating import assert_migrates, assert_unchanged

BLOCK = "with jax.ensure_compile_time_eval(){}:\n    table = make()\n"
CHECKING = "import jax\njax.config.update('jax_debug_nans', {})\n"


def test_a_check_that_the_project_turns_on_is_off_in_the_block():
    head = CHECKING.format(True)
    after = head + BLOCK.format(", jax.debug_nans(False)")
    assert_migrates(head + BLOCK.format(""), after, as_of="0.4.30")


def test_other_blocks_stay():
    assert_unchanged(CHECKING.format(False) + BLOCK.format(""), as_of="0.4.30")
    assert_unchanged(CHECKING.format(True) + BLOCK.format(""), as_of="0.4.38")
    assert_unchanged(CHECKING.format(True) + BLOCK.format(", jax.debug_nans(True)"), as_of="0.4.30")
