import pytest

from jaxcompat_codemods._migration import transform
from jaxcompat_codemods._model import Unit
from tests.codemods.migrating import assert_reported, assert_unchanged, migrate, options_for

HEAD = "import functools, jax, jax.numpy as jnp\n"
RANGE = {"target": ">=0.4.30"}
IS_OLD = "jax.__version_info__ < (0, 7, 2)"


@pytest.mark.parametrize(
    ("source", "rule", "since"),
    [
        ("jax.custom_jvp(f, nondiff_argnames=n)", "new-form", "0.6.2"),
        ("functools.partial(jax.jit, compiler_options=o)", "new-form", "0.4.36"),
        ("jnp.ones(2).to_device(d)", "new-name", "0.4.31"),
        ("from jax import execution_options", "new-name", "0.12.2"),
    ],
)
def test_what_nothing_can_stand_in_for_is_reported_and_sets_the_floor(source, rule, since):
    assert_reported(HEAD + source, rule, f"require `jax>={since}`", **RANGE)
    assert_unchanged(HEAD + source, target=f">={since}")
    floor = migrate(HEAD + source)[1].floor
    assert (str(floor.release), floor.line) == (since, 2)


@pytest.mark.parametrize(
    "source",
    [
        "functools.partial(jax.jit, static_argnums=0)",
        "transforms = [jax.jit]",
        "jax.jit(*arguments)",
        "jnp.zeros(2, **options)",
        "tensor.to_device(d)",
        "if jax.__version_info__ >= (0, 4, 34): jax.device_put(x, donate=True)",
        "if hasattr(jax, 'execution_options'): jax.execution_options()",
        "try: from jax import execution_options\nexcept ImportError: pass",
        "if typing.TYPE_CHECKING: jax.execution_options, jax.P",
        f"def test():\n    if {IS_OLD}: pytest.skip()\n    jax.P",
        f"if {IS_OLD}: raise ImportError\njax.P",
        f"@pytest.mark.skipif({IS_OLD}, reason='')\ndef test(): jax.P",
        f"@unittest.skipUnless(not {IS_OLD}, '')\nclass T:\n    def test(self): jax.P",
        f"class T:\n def test(self): jax.P\n def setUp(self):\n  if {IS_OLD}: self.skipTest('')",
        "jax.sharding.SingleDeviceSharding",
    ],
)
def test_what_runs_on_the_whole_range_is_left_alone(source):
    assert_unchanged(HEAD + source, **RANGE)
    assert migrate(HEAD + source)[1].floor is None


def test_the_floor_is_that_of_the_migrated_code():
    _, outcome = migrate(HEAD + "jax.core.Literal\n")
    assert (outcome.floor.release > (0, 4, 13), "jax.extend" in outcome.floor.cause) == (True, True)


def test_code_that_has_outgrown_its_declared_range_gets_no_mirror():
    source = HEAD + "jnp.matvec(a, b), jax.device_put(x, donate=True)\n"
    result, outcome = migrate(source, is_target_declared=True, **RANGE)
    assert result == source
    assert [each.fixable for each in outcome.findings] == [False, False]
    assert "jaxcompat" in migrate(source, **RANGE)[0]


def test_a_keyword_is_dated_by_the_census():
    assert_unchanged(f"{HEAD}jax.make_mesh(s, n, axis_types=t)\n", target=">=0.5.3")


def test_a_name_from_before_its_return_sets_no_floor():
    options = options_for(as_of="0.3.15", findings_only=True)
    assert transform(Unit((f"{HEAD}jax.ad.Zero\n",)), options).floor is None
