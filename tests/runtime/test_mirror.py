import importlib
import inspect
import pickle
import sys
import traceback
from pathlib import Path
from unittest import mock

import jax
import jax.numpy as jnp
import pytest

import jaxcompat
import jaxcompat.numpy as mirrored_numpy
from jaxcompat._catalog import index
from jaxcompat._catalog.model import Removed
from jaxcompat._jax import versions
from tools import reference_pages


def test_unchanged_names_are_jaxs_own():
    assert mirrored_numpy.sin is jnp.sin
    assert jaxcompat.Array is jax.Array
    assert jaxcompat.__version__ == jax.__version__


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize("module", ["", ".numpy", ".numpy.linalg", ".lax", ".nn", ".random"])
def test_only_the_names_in_the_reference_are_wrapped(module):
    own, mirror = (importlib.import_module(root + module) for root in ("jax", "jaxcompat"))
    table = reference_pages.render()["wrapped.md"].partition("##")[0]
    wrapped = {
        f"jax{module}.{name}"
        for name, value in vars(own).copy().items()
        if callable(value) and name[0] != "_" and getattr(mirror, name) is not value
    }
    moved = {path for path in wrapped if any(isinstance(e, Removed) for e in index.at(path))}
    assert {path for path in wrapped - moved if f"`{path}`" not in table} == set()


def test_a_form_that_no_supported_release_takes_needs_a_dated_mirror():
    assert mirrored_numpy.roll is jnp.roll
    assert jaxcompat.v0_2_20.numpy.roll([1, 2], 1).tolist() == [2, 1]
    assert mirrored_numpy.clip(jnp.array([-1]), a_min=0).tolist() == [0]


@pytest.mark.skipif(sys.version_info < (3, 11), reason="a bare `raise` restores the traceback")
@pytest.mark.parametrize("arguments", [(), ("text", (3,))])
def test_a_wrapper_leaves_the_signature_and_the_traceback_alone(arguments):
    def files(function):
        with pytest.raises(TypeError) as caught:
            function(*arguments)
        return [frame.filename for frame in traceback.extract_tb(caught.tb)]

    assert files(mirrored_numpy.reshape) == files(jnp.reshape)
    assert inspect.signature(mirrored_numpy.reshape) == inspect.signature(jnp.reshape)


def test_equations_name_the_users_line():
    jaxpr = jax.make_jaxpr(lambda x: mirrored_numpy.reshape(x, (2, 1)))(jnp.ones(2))
    assert "test_mirror.py" in jaxpr.pretty_print(source_info=True, use_color=False)


def test_an_unchanged_module_is_jaxs_own_and_keeps_its_spec():
    import jaxcompat.scipy.cluster.vq

    assert jaxcompat.scipy.cluster.vq is sys.modules["jax.scipy.cluster.vq"]
    assert jaxcompat.scipy.cluster.vq.__spec__.name == "jax.scipy.cluster.vq"


def test_every_import_form_gives_the_same_module():
    import jaxcompat.interpreters.xla
    from jaxcompat import numpy
    from jaxcompat.interpreters import xla
    from jaxcompat.util import safe_zip

    assert numpy is mirrored_numpy is jaxcompat.numpy is importlib.import_module("jaxcompat.numpy")
    assert xla is jaxcompat.interpreters.xla is jaxcompat.xla
    assert safe_zip("a", "b") == [("a", "b")]


def test_a_module_is_a_real_file_that_leaves_nothing_of_its_own():
    import jaxcompat.util

    assert "safe_map" in Path(jaxcompat.util.__file__).read_text()
    assert not {"take_over", "TYPE_CHECKING"} & {*dir(jaxcompat.util), *dir(jaxcompat)}


def test_the_catalog_and_jax_decide_whatever_the_files_say(python):
    printed = python(
        """
        import jax.nn
        from jaxcompat._catalog.entries.jax_util import removed_names
        from jaxcompat._catalog.model import EXACT, Removed

        removed_names.ENTRIES += [
            Removed("jax.util.unwritten", "0.3.0", "math.floor", fidelity=EXACT),
            Removed("jax.util.child", "0.3.0", "math", module=True, fidelity=EXACT),
        ]
        jax.nn.__path__.append(".")
        jax.nn.of_tomorrow = 3
        from jaxcompat.util import unwritten
        from jaxcompat.util.child import ceil
        from jaxcompat.nn import of_tomorrow
        from jaxcompat.nn.tomorrow import name
        print(unwritten(1.5), ceil(1.5), of_tomorrow, name)
    """,
        tomorrow="name = __name__",
    )
    assert printed.split() == ["1", "2", "3", "jax.nn.tomorrow"]


def test_a_dated_mirror_has_each_changed_module_as_an_attribute(python):
    code = "import jaxcompat.v0_4_1 as old; print(old.example_libraries.stax.Dense.__name__)"
    assert python(code) == "Dense\n"


def test_private_modules_are_mirrored():
    from jaxcompat._src import dtypes

    assert dtypes.float0 == jax.dtypes.float0


def test_importing_the_config_module_leaves_the_object():
    import jaxcompat.config
    from jaxcompat.config import config

    assert not isinstance(jaxcompat.config, type(sys))
    assert config.jax_enable_x64 == jaxcompat.config.jax_enable_x64 == jax.config.jax_enable_x64


def test_dir_and_star_import_have_old_names_and_new():
    namespace = {}
    exec("from jaxcompat.numpy import *", namespace)
    assert {"product", "sin"} <= set(dir(mirrored_numpy)) & namespace.keys()
    assert namespace["product"](jnp.array([2, 3])) == 6
    assert {"install", "tree_multimap", "jit"} <= set(dir(jaxcompat))


def test_star_import_leaves_out_our_own_names():
    namespace = {}
    exec("from jaxcompat import *", namespace)
    assert "grad" in namespace
    assert "install" not in namespace


@pytest.mark.parametrize(
    "path",
    [
        "numpy",
        "numpy.product",
        "numpy.clip",
        "tree_multimap",
        "v0_2_20.numpy.take",
        "lax.make_bint",
    ],
)
def test_pickling_gives_the_same_object(path):
    value = jaxcompat
    for name in path.split("."):
        value = getattr(value, name)
    if getattr(value, "__module__", "jaxcompat").startswith("jax.") and hasattr(value, "lower"):
        assert pickle.loads(pickle.dumps(value)).__name__ == value.__name__
    else:
        assert pickle.loads(pickle.dumps(value)) is value


@pytest.mark.parametrize("name", ["sin", "product", "clip"])
def test_mock_patch_is_undone_and_never_reaches_jax(name):
    before, jaxs = getattr(mirrored_numpy, name), vars(jnp).get(name)
    with mock.patch(f"jaxcompat.numpy.{name}") as fake:
        assert getattr(mirrored_numpy, name) is fake
        assert vars(jnp).get(name) is jaxs
    assert getattr(mirrored_numpy, name) is before


def test_a_patch_of_jax_shows_in_the_mirror():
    with mock.patch("jax.numpy.sin") as fake:
        assert mirrored_numpy.sin is fake


def test_only_a_dated_mirror_has_old_results_and_they_travel_with_the_object():
    from jaxcompat.v0_2_20.numpy import take

    values, beyond = jnp.arange(3.0), jnp.array([7])
    assert jnp.isnan(jnp.take(values, beyond)).all()
    assert jnp.isnan(jax.jit(mirrored_numpy.take)(values, beyond)).all()
    assert jax.jit(take)(values, beyond).tolist() == [2.0]
    assert jax.vmap(take, (None, 0))(values, beyond).tolist() == [2.0]


def test_a_dated_mirror_has_the_old_stream_without_setting_the_flag():
    from jaxcompat.v0_4_13 import nn, random

    key, before = random.PRNGKey(0), jax.config.jax_threefry_partitionable
    # Printed by JAX 0.4.13.
    assert random.split(key).tolist() == [[4146024105, 967050713], [2718843009, 1272950319]]
    assert jax.jit(random.uniform)(key) == pytest.approx(0.41845703)
    assert nn.initializers.uniform(1.0)(key, ()) == pytest.approx(0.41845703)
    assert jax.config.jax_threefry_partitionable == before


@pytest.mark.parametrize("name", ["jaxcompat.nonsense", "jaxcompat.numpy.nonsense"])
def test_a_module_that_never_existed(name):
    with pytest.raises(ModuleNotFoundError, match=name):
        importlib.import_module(name)
    assert not hasattr(mirrored_numpy, "nonsense")


def test_a_dated_mirror_of_no_release():
    with pytest.raises(ModuleNotFoundError, match=r"there is no JAX 0\.3\.99"):
        importlib.import_module("jaxcompat.v0_3_99")


def test_a_placeholder_imports_and_raises_when_used():
    from jaxcompat.interpreters.masking import Poly

    class Mine(Poly):
        pass

    assert not isinstance(1, Poly)
    for use in (Poly(), Mine(), lambda: Poly().attribute, Poly.evaluate):
        with pytest.raises(NotImplementedError, match="only a placeholder for"):
            use()


def test_the_mirror_changes_nothing_in_jax(python):
    printed = python("""
        import sys, jax, jax.numpy as jnp

        def state():
            modules = [jax, jnp, jax.core, jax.random, type(jnp.ones(1)), jax.core.Tracer]
            kept = lambda value: not isinstance(value, type(sys))
            return [(type(m), {k: id(v) for k, v in vars(m).items() if kept(v)}) for m in modules]

        before = state(), dict(jax.config.values)
        from jaxcompat import *
        from jaxcompat.numpy import *
        from jaxcompat.v0_2_20 import core, random
        from jaxcompat.config import config
        import jaxcompat.api, jax, jax.numpy as jnp
        random.uniform(random.PRNGKey(0)), dir(core)
        flags = {name: jax.config.values[name] for name in before[1]}
        print((state(), flags) == before, "jax.api" in sys.modules, hasattr(jax, "tree_multimap"))
    """)
    assert printed.split() == ["True", "False", "False"]


def test_importing_jaxcompat_loads_almost_nothing(python):
    printed = python("""
        import sys
        before = set(sys.modules)
        import jaxcompat
        print(*sorted(name for name in set(sys.modules) - before if "jax" in name or "num" in name))
    """)
    ours = [f"jaxcompat._runtime.{name}" for name in ("import_lock", "mirror", "mirror_names")]
    assert printed.split() == ["jaxcompat", "jaxcompat._runtime", *ours]


@pytest.mark.skipif(not versions.at_least("0.4.26"), reason="nothing is deprecated yet")
@pytest.mark.filterwarnings("error")
def test_deprecated_names_do_not_warn():
    assert jaxcompat.tree_map(abs, [-1]) == [1]


def test_a_name_that_was_read_still_follows_jax_and_assignments(python):
    printed = python("""
        from unittest import mock
        import jax.numpy, jaxcompat.numpy as mirror

        sin = mirror.sin
        with mock.patch("jax.numpy.sin") as in_jax:
            print(mirror.sin is in_jax)
        with mock.patch.object(mirror, "sin") as in_mirror:
            print(mirror.sin is in_mirror, jax.numpy.sin is sin)
        print(mirror.sin is sin)
        del jax.numpy.sin
        print(not hasattr(mirror, "sin"))
    """)
    assert printed.split() == ["True"] * 5
