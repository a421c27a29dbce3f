import pytest

from tests.codemods.migrating import assert_migrates, migrate

BODY = "import jax\n{}def log(x, transforms): print(x)\ndef f(x):\n    {}\n"
IMPORT = "from jax.experimental import host_callback as hcb\n"
TAP = "jax.debug.callback(lambda value: log(jax.device_get(value), ()), x, ordered=True)"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("x = hcb.id_tap(log, x)", TAP),
        ("return hcb.id_tap(log, x, result=y)", f"{TAP}\n    return y"),
        (
            "hcb.id_tap(lambda n, _: bar.update(n - 1), x)",
            "jax.debug.callback(lambda n: bar.update(jax.device_get(n) - 1), x, ordered=True)",
        ),
        ("hcb.barrier_wait()", "jax.effects_barrier()"),
        (
            "return hcb.call(f, x, result_shape=shape)",
            "return jax.experimental.io_callback("
            "lambda value: f(jax.device_get(value)), shape, x, ordered=True)",
        ),
    ],
)
def test_mechanical_uses(before, after):
    assert_migrates(BODY.format(IMPORT, before), BODY.format("", after))


@pytest.mark.parametrize(
    "use",
    [
        "hcb.id_tap(lambda x, transforms: print(transforms), x)",
        "hcb.id_tap(log, x, tap_with_device=True)",
        "return 2 * hcb.id_tap(log, x)",
        "return hcb.id_tap(log, g(x))",
        "jax.vmap(g)(x); hcb.id_tap(log, x)",
        "hcb.id_print(x); hcb.barrier_wait()",
    ],
)
def test_other_uses_go_to_the_mirror_and_show_the_modern_way(use):
    result, outcome = migrate(BODY.format(IMPORT, use))
    assert result == BODY.format(IMPORT.replace("jax.", "jaxcompat."), use)
    assert "jax.debug." in outcome.findings[0].replacement


def test_taps_that_saw_derivatives_go_to_the_dated_mirror():
    use = "hcb.id_tap(log, x)"
    dated = use.replace("hcb", "jaxcompat.v0_2_20.experimental.host_callback")
    after = BODY.format(
        "import jaxcompat\n" if IMPORT.endswith("\n") else "import jaxcompat", dated
    )
    assert_migrates(BODY.format(IMPORT, use), after, as_of="0.2.20")
