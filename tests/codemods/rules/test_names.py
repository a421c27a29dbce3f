import pytest

from tests.codemods.migrating import assert_migrates, assert_reported, assert_unchanged, migrate

JNP = "import jax.numpy as jnp\n"


def test_a_finding_names_the_place_the_release_and_the_replacement():
    _, outcome = migrate("import jax\nx = ('é', jax.tree_map)\n")
    (finding,) = outcome.findings
    assert (finding.rule, finding.line, finding.column) == ("removed-name", 2, 11)
    assert "removed in JAX 0.6.0" in finding.message
    assert "`jax.tree_util.tree_map`" in finding.replacement
    assert not outcome.needs_jaxcompat


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("jnp.msort(a + b)", "jnp.sort(a + b, axis=0)"),
        ("jnp.msort(a=jnp.msort(x))", "jnp.sort(jnp.sort(x, axis=0), axis=0)"),
        ("map(jnp.msort, xs)", "map(lambda a: jnp.sort(a, axis=0), xs)"),
        ("jnp.msort(*xs)", "(lambda a: jnp.sort(a, axis=0))(*xs)"),
        ("x = jnp.NINF", "x = -jnp.inf"),
        ("jnp.NINF ** 2", "(-jnp.inf) ** 2"),
    ],
)
def test_plain_code_keeps_its_precedence(before, after):
    assert_migrates(f"{JNP}{before}\n", f"{JNP}{after}\n")


def test_a_receiver_is_parenthesized():
    assert_migrates(
        "import numpy as np\nnp.asscalar(a + b), np.e\n",
        "import numpy as np\n(a + b).item(), np.e\n",
    )


def test_a_shadowed_builtin_is_reached_through_its_module():
    assert_migrates(
        "import numpy as np\ndef f(float): return np.float(np.e)\n",
        "import builtins\nimport numpy as np\ndef f(float): return builtins.float(np.e)\n",
    )


def test_a_name_without_a_public_home_goes_to_the_mirror():
    result, outcome = migrate("from jax.util import safe_map as map\n")
    assert result == "from jaxcompat.util import safe_map as map\n"
    assert outcome.needs_jaxcompat
    assert outcome.findings[0].uses_shim


def test_one_name_does_not_take_a_whole_namespace_to_the_mirror():
    assert_migrates(
        JNP + "isinstance(jnp.sin(jnp.e), jnp.DeviceArray)\n",
        JNP + "import jaxcompat\nisinstance(jnp.sin(jnp.e), jaxcompat.numpy.DeviceArray)\n",
    )


def test_a_stand_in_class_is_not_used_for_isinstance():
    assert_migrates(
        "import jax\nKey = jax.random.KeyArray\nisinstance(x, jax.random.KeyArray)\n",
        "import jax\nimport jaxcompat\nKey = jax.Array\nisinstance(x, jaxcompat.random.KeyArray)\n",
    )


def test_no_shim_reports_instead():
    source = "from jax.util import toposort\ntoposort(nodes)\n"
    assert_reported(source, "removed-name", "`--no-shim` rules out", no_shim=True)


def test_a_placeholder_is_reported():
    assert_reported(
        "import jax\njax.lax.make_bint(1, 2)\n", "removed-name", "`jax.lax.make_bint` was removed"
    )


def test_assigning_a_removed_name_is_reported():
    assert_reported("import jax\njax.tree_map = spy\n", "removed-name", "Assigning it")


def test_the_home_must_hold_on_the_whole_target():
    source = "from jax import linear_util\nlinear_util.wrap_init\n"
    assert_unchanged(source, target="0.4.13")
    assert_migrates(source, source.replace("jax ", "jax.extend "), target=">=0.4.30")
    assert_migrates(source, source.replace("jax ", "jaxcompat "), target=">=0.4.13")


def test_numpy_names_follow_the_numpy_that_the_target_needs():
    source = "import numpy as np\nnp.bool, np.e\n"
    assert_unchanged(source)
    assert_migrates(source, "import numpy as np\nbool, np.e\n", target=">=0.4.13")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("from jax.config import config as c\nc.update", "from jax import config as c\nc.update"),
        ("import jax.config\njax.config.update", "import jax\njax.config.update"),
        (
            "import jax\nimport jax.config\njax.config.config.update",
            "import jax\njax.config.update",
        ),
        ("import jax.config as c\nc.update", "from jax import config as c\nc.update"),
    ],
)
def test_config_as_a_module(before, after):
    assert_migrates(before + "\n", after + "\n")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("mock.patch.object(jax, 'tree_map')", "mock.patch.object(jax.tree_util, 'tree_map')"),
        ("getattr(jax.numpy, 'product')", "getattr(jax.numpy, 'prod')"),
        ("import_module('jax.experimental.stax')", "import_module('jax.example_libraries.stax')"),
        ("getattr(jax, 'tree_map', None)", "getattr(jax, 'tree_map', None)"),
        ("mock.patch('mine.jax.tree_map')", "mock.patch('mine.jax.tree_map')"),
    ],
)
def test_names_in_strings(before, after):
    assert_migrates(f"import jax\n{before}\n", f"import jax\n{after}\n")


def test_names_that_a_loop_looks_up_come_from_the_mirror():
    source = "from {} import numpy\nfor name in ['sin', {!r}]:\n    getattr(numpy, name)\n"
    assert_unchanged(source.format("jax", "cos"))
    assert_migrates(source.format("jax", "product"), source.format("jaxcompat", "product"))
    assert_unchanged(source.format("jax", "clip"))
    assert_migrates(source.format("jax", "clip"), source.format("jaxcompat", "clip"), as_of="0.6.2")


@pytest.mark.parametrize(
    "source",
    [
        "import jax\njax.tree_map  # jaxcompat: ignore[call-form, removed-name]\n",
        "import jax\nf(\n    jax.tree_map,\n)  # jaxcompat: ignore\n",
        "from jax import tree_multimap  # jaxcompat: ignore\ntree_multimap(f, x)\n",
    ],
)
def test_ignore_comments(source):
    assert_unchanged(source)


@pytest.mark.parametrize("rest", ["  # jaxcompat: ignore[call-form]", ", '# jaxcompat: ignore'"])
def test_what_is_no_ignore_comment_for_the_rule(rest):
    assert_migrates(
        f"import jax\njax.tree_map{rest}\n", f"import jax\njax.tree_util.tree_map{rest}\n"
    )


def test_a_private_name_does_not_follow_its_module_to_a_public_home():
    assert_migrates("from jax.api import _std_basis\n", "from jaxcompat.api import _std_basis\n")
