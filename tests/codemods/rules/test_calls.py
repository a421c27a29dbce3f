import pytest

from tests.codemods.migrating import assert_migrates, assert_reported, assert_unchanged, migrate

JNP = "import jax.numpy as jnp\n"
MIRRORED = "import jaxcompat.numpy as jnp\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("partial(jnp.clip, a_min=0)", "partial(jnp.clip, min=0)"),
        ("jnp.clip(*xs, a_max=1)", "jnp.clip(*xs, max=1)"),
        ("jnp.broadcast_to([far], shape)", "jnp.broadcast_to(jnp.asarray([far]), shape)"),
        (
            "xs = [1]; jnp.broadcast_to(xs, shape)",
            "xs = [1]; jnp.broadcast_to(jnp.asarray(xs), shape)",
        ),
    ],
)
def test_arguments_are_fixed_in_place(before, after):
    head = "from functools import partial\n" + JNP
    assert_migrates(f"{head}{before}\n", f"{head}{after}\n")


@pytest.mark.parametrize(
    "modern",
    [
        "jnp.clip(x, min=0)",
        "jnp.clip(x, **bounds)",
        "map(jnp.clip, xs)",
        "jnp.take(x, i)",
        "jnp.linalg.solve(a, b)",
        "import numpy; numpy.clip(x, a_min=0)",
    ],
)
def test_code_that_may_be_modern_is_left_alone(modern):
    assert_unchanged(f"{JNP}{modern}\n")
    assert_unchanged(f"{JNP}{modern}\n", as_of="0.12.1")


def test_a_splat_goes_to_the_mirror_if_it_shows_or_may_hide_an_old_keyword():
    shown = "bounds = dict(a_min=0)\njnp.clip(x, **bounds)\n"
    assert_migrates(JNP + shown, MIRRORED + shown)
    assert_migrates(JNP + "jnp.clip(x, **kw)\n", MIRRORED + "jnp.clip(x, **kw)\n", as_of="0.4.13")


def test_calls_are_not_reordered():
    call = "jnp.clip(a_min=low(), a=values())\n"
    assert_migrates(JNP + call, MIRRORED + call)


def test_a_range_gets_arguments_that_work_on_all_of_it():
    call = "jnp.clip(x, a_min=0)\n"
    assert_unchanged(JNP + call, target="0.4.13")
    assert_migrates(JNP + call, JNP + "jnp.clip(x, 0)\n", target=">=0.4.13")
    call = "jnp.clip(*x, a_min=0)\n"
    assert_migrates(JNP + call, MIRRORED + call, target=">=0.4.13")


def test_an_old_result_comes_from_the_dated_mirror():
    assert_migrates(
        "from jax.numpy.linalg import inv, solve\nsolve(inv(a[None]), b)\n",
        # Type checkers could not import `solve` from so deep in a dated mirror.
        "from jax.numpy.linalg import inv\nimport jaxcompat\n"
        "jaxcompat.v0_4_13.numpy.linalg.solve(inv(a[None]), b)\n",
        as_of="0.4.13",
    )


def test_a_form_from_before_the_supported_releases_comes_from_the_dated_mirror():
    use = "jnp.indices((2.0, 3))\n"
    assert_migrates(JNP + use, "import jaxcompat.v0_3_0.numpy as jnp\n" + use, as_of="0.3.0")
    assert_reported(JNP + use, "call-form", "pass `--as-of`")


@pytest.mark.parametrize("use", ["vmap(jnp.take_along_axis)", "jnp.take_along_axis(x, i, **kw)"])
def test_a_default_that_cannot_be_passed_comes_from_the_dated_mirror(use):
    assert_migrates(
        f"{JNP}{use}\n", f"import jaxcompat.v0_2_20.numpy as jnp\n{use}\n", as_of="0.2.20"
    )


def test_an_argument_that_is_passed_needs_no_old_default():
    assert_unchanged(JNP + "jnp.take(x, i, mode='wrap')\n", as_of="0.3.0")


def test_no_shim_reports_an_old_result():
    source = JNP + "jnp.sort_complex(a)\n"
    assert_reported(source, "old-result", "`--no-shim`", as_of="0.4.13", no_shim=True)


def test_without_as_of_a_result_is_reported_only_in_old_code():
    assert_unchanged(JNP + "jnp.take(x, i)\n")
    _, old = migrate("import jax\njax.ops.index_add(jax.numpy.take(x, i), 0, 1)\n")
    (left,) = (each for each in old.findings if not each.fixable)
    assert left.rule == "old-result"
    assert "--as-of" in left.replacement


def test_a_list_result_is_kept_only_where_it_can_matter():
    assert_unchanged(JNP + "x, y = jnp.meshgrid(a, b)\nf(*jnp.meshgrid(a, b))\n", as_of="0.10.2")
    assert_migrates(
        JNP + "jnp.meshgrid(a, b) + [c]\n", JNP + "list(jnp.meshgrid(a, b)) + [c]\n", as_of="0.10.2"
    )


def test_one_array_is_never_made_into_a_list():
    assert_unchanged(JNP + "x = jnp.atleast_1d(a)\n", as_of="0.10.2")
    call = "x = jnp.atleast_1d(*arrays)\n"
    assert_migrates(JNP + call, "import jaxcompat.v0_10_2.numpy as jnp\n" + call, as_of="0.10.2")


def test_what_a_caller_in_the_module_passes_counts():
    source = "import jax\ndef add(a, b): return jax.tree_util.tree_map(f, a, b)\nadd({}, params)\n"
    assert_unchanged(source.format("[1, 2]"), as_of="0.4.13")
    with_none = source.format("[1, None]")
    assert_migrates(with_none, with_none.replace("jax", "jaxcompat"), as_of="0.4.13")


def test_a_name_that_came_back_with_another_meaning():
    source = "import jax\njax.ad.deflinear(p, rule)\n"
    assert_unchanged(source)
    assert_migrates(source, source.replace("jax", "jaxcompat"), as_of="0.2.20")


def test_a_changed_class_matters_only_in_a_type_test():
    assert_unchanged(JNP + "Array = jnp.ndarray\ndef f(x: jnp.ndarray): ...\n", as_of="0.2.20")
    test = "issubclass(x, (int, jnp.ndarray))\n"
    assert_migrates(JNP + test, "import jaxcompat.v0_2_20.numpy as jnp\n" + test, as_of="0.2.20")


def test_a_keyword_in_both_spellings_needs_the_mirror():
    call = "jnp.quantile(x, q, method=new, interpolation=old)\n"
    assert_migrates(JNP + call, MIRRORED + call)


def test_a_function_from_its_private_module_has_the_public_ones_changes():
    source = "from jax._src.nn.functions import softmax\nsoftmax(x, -1, mask, 0.0)\n"
    public, _ = migrate(source.replace("_src.nn.functions", "nn"), as_of="0.4.13")
    private, _ = migrate(source, as_of="0.4.13")
    assert private != source
    assert private.replace("_src.nn.functions", "nn") == public


def test_a_private_sampler_needs_the_old_stream():
    source = "import jax\nfrom jax._src.random import split\nsplit(key)\n"
    _, outcome = migrate(source, as_of="0.4.13")
    assert "flag-default" in {each.rule for each in outcome.findings}
