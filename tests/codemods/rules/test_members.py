import numpy as np
import pytest

from jaxcompat._catalog.releases import NEWEST
from jaxcompat._jax import versions
from tests.codemods.migrating import assert_migrates, assert_reported, assert_unchanged, migrate

JNP = "import jax.numpy as jnp\n"
METHODS = JNP + "from jaxcompat import methods\n"


@pytest.mark.parametrize(
    "look_alike",
    [
        "line.split()",
        "line.split(',')",
        "line.split(None, 1)",
        "line.strip().split(mark)",
        "line.split(self._sep)",
        "tensor.split(2, dim=0)",
        "SEPARATOR = ','\nline.split(SEPARATOR)",
        "def f(line: str): line.split(mark)",
        "import os\nos.path.split(path)",
        "jnp.split(x, 2)",
        "x.device",
        "self.xp.split(x, 2)",
        "library.clip(x, a_min=0)",
        "x.device_buffer = 1",
        "class Rack:\n    def f(self): self.tile(2)\nRack().device()",
        "settings.copy()",
    ],
)
def test_look_alikes_are_left_alone(look_alike):
    assert_unchanged(f"{JNP}{look_alike}\n", as_of="0.2.20")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("x.split(2, axis=-1)", "methods.split(x, 2, axis=-1)"),
        ("(a + b).split(\n    2)", "methods.split(a + b,\n    2)"),
        ("x.device().id", "methods.device(x).id"),
        ("x.tile(2).device_buffer", "methods.device_buffer(methods.tile(x, 2))"),
    ],
)
def test_what_may_be_an_array_goes_through_methods(before, after):
    assert_migrates(f"{JNP}{before}\n", f"{METHODS}{after}\n", as_of="0.3.15")


def test_an_unknown_separator_counts_only_in_old_code():
    assert_unchanged(JNP + "x.split(how)\n")
    assert_migrates(JNP + "x.split(how)\n", METHODS + "methods.split(x, how)\n", as_of="0.3.15")


def test_a_known_array_gets_plain_jax():
    source = "import jax\n@jax.jit\ndef f(x):\n    return {}\n"
    assert_migrates(source.format("(x).split(2)"), source.format("jax.numpy.split(x, 2)"))


def test_a_silent_change_needs_a_known_array_and_as_of():
    source = JNP + "jnp.ones(2).copy()\n"
    assert_unchanged(source)
    assert_migrates(source, JNP + "import numpy as np\nnp.array(jnp.ones(2))\n", as_of="0.2.20")


def test_no_shim_reports_an_unknown_receiver_where_no_helper_fits():
    source = "def f(x):\n    import jax\n    x.split(2)\n"
    assert_reported(source, "removed-method", "`--no-shim`", no_shim=True)


def test_a_file_without_jax_is_left_alone():
    assert_unchanged("import torch\nx.split(2)\n", as_of="0.3.15")


def test_an_attribute_that_would_always_be_the_same_gets_that_default():
    source = JNP + "is_call = eqn.primitive.map_primitive or aval.named_shape.get('i')\n"
    assert_unchanged(source)
    after = (
        "is_call = getattr(eqn.primitive, 'map_primitive', False)"
        " or getattr(aval, 'named_shape', {}).get('i')\n"
    )
    assert_migrates(source, JNP + after, as_of="0.4.13")


def test_a_default_never_swallows_what_is_written_into_it():
    source = JNP + "aval.named_shape['origin'] = 1\n"
    assert_reported(source, "removed-method", "always empty", as_of="0.4.13")


def result_of(source, **options):
    result, outcome = migrate(source, target=str(min(versions.installed(), NEWEST)), **options)
    assert all(each.fixable for each in outcome.findings)
    exec(result, names := {})
    return names["result"]


def test_a_member_that_plain_jax_cannot_spell_is_read_as_it_was():
    source = """
        import jax, jax.numpy as jnp, numpy as np
        def copied(x): return type(x.copy())
        aval = jax.core.ShapedArray((2,), np.dtype("f"))
        result = [copied(jnp.ones(2)), copied({}), aval.strip_named_shape().shape]
        result += jnp.zeros(2).at[9].set(1, False, False, "clip").tolist()
    """
    assert result_of(source, as_of="0.2.26") == [np.ndarray, dict, (2,), 0, 1]


def test_an_interpreter_binds_its_equations_again():
    source = """
        import jax
        (eqn,) = jax.make_jaxpr(jax.nn.relu)(1.0).eqns
        subfuns, params = eqn.primitive.get_bind_params(eqn.params)
        result = eqn.primitive.bind(*subfuns, 2.0, **params)
    """
    assert result_of(source) == [2.0]
