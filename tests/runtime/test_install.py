import pickle

import jax.numpy as jnp
import pytest

import jaxcompat

OUT_OF_BOUNDS = """
    import jax, jax.numpy as jnp

    def answers():
        beyond = jax.jit(jnp.take)(jnp.arange(3.0), jnp.array(7))
        draw = jax.random.uniform(jax.random.PRNGKey(0))
        return float(beyond), round(float(draw), 4), hasattr(jax, "tree_multimap")
"""


def test_install_does_not_import_jax_so_the_environment_can_still_be_set(python):
    printed = python("""
        import os, sys, jaxcompat
        jaxcompat.install(as_of="0.3.15")
        print("jax" in sys.modules, "numpy" in sys.modules)
        os.environ["JAX_ENABLE_X64"] = "1"
        from jax.numpy import ones, product
        print(product(ones(2)).dtype)
    """)
    assert printed.split() == ["False", "False", "float64"]


def test_with_no_sign_of_age_names_come_back_and_results_stay(python):
    printed = python(
        """
        import code_, jaxcompat, jax
        before = code_.answers()
        jaxcompat.install()
        after = code_.answers()
        has_placeholder = hasattr(jax.core, "check_call")
        print(repr(before[:2]) == repr(after[:2]), before[2], after[2], has_placeholder)
        jaxcompat.install(as_of="0.2.20")
        print(code_.answers(), hasattr(jax.core, "check_call"))
        """,
        code_=OUT_OF_BOUNDS,
    )
    assert printed.splitlines() == ["True False True False", "(2.0, 0.4185, True) True"]


def test_only_the_named_packages_are_served(python):
    printed = python(
        """
        import jaxcompat, modern, old, older
        before = modern.answers()
        jaxcompat.install(as_of="0.4.13", only=["old"])
        jaxcompat.install(as_of="0.2.20", only=["older"])
        print(old.answers(), older.answers(), repr(modern.answers()) == repr(before), sep="\\n")
        for conflict in ({"only": ["old"]}, {"only": ["old.part"]}, {}):
            try:
                jaxcompat.install(as_of="0.3.15", **conflict)
            except ValueError as error:
                print(str(error).partition(",")[0])
        """,
        modern=OUT_OF_BOUNDS,
        old=OUT_OF_BOUNDS,
        older=OUT_OF_BOUNDS,
    )
    assert printed.splitlines() == [
        "(nan, 0.4185, True)",
        "(2.0, 0.4185, True)",
        "True",
        "old already has the results of JAX 0.4.13",
        "old.part already has the results of JAX 0.4.13",
        "old already has the results of JAX 0.4.13",
    ]


def test_an_installed_jax_still_behaves_as_a_module(python):
    printed = python("""
        import copy, pickle, sys, jaxcompat
        from unittest import mock
        jaxcompat.install(as_of="0.2.20")
        import jax, jax.numpy as jnp

        def from_jax(source):
            return eval(source, {"__name__": "jax._src.somewhere", "jax": jax, "jnp": jnp})

        print("hidden", not from_jax("hasattr(jax, 'partial') or hasattr(jnp.ones(1), 'tile')"))
        print("own", from_jax("jnp.take is vars(jnp)['take']") and from_jax("jnp.take") != jnp.take)
        print("dict", vars(jnp)["take"] is jnp.take)
        for target in ("jax.tree_multimap", "jax.numpy.take", "jax.numpy.sin"):
            before = eval(target)
            with mock.patch(target) as fake:
                inside = eval(target) is fake
            print("patch", inside and eval(target) is before)
        saved, jnp.take = jnp.take, None
        jnp.take = saved
        print("put-back", from_jax("jnp.take") is not jnp.take)
        print("pickle", all(pickle.loads(pickle.dumps(x)) is x for x in (jnp, jnp.take, jax.api)))
        print("dir", "product" in dir(jnp))
        import jax.config, jax.api
        print("config", callable(jax.config.update) and "jax.config" in sys.modules)
        print("loader", "jaxcompat" not in repr(jax.__spec__.loader))
    """)
    assert [line for line in printed.splitlines() if not line.endswith("True")] == []
    assert len(printed.splitlines()) == 11


def test_a_star_import_hides_no_name_that_works_today(python):
    printed = python("""
        import jaxcompat
        jaxcompat.install("installed")
        from itertools import product
        from jax.numpy import *
        print(product.__module__, bool(alltrue(ones(2))))
    """)
    assert printed.split() == ["itertools", "True"]


def test_namespaces_are_loaded_on_first_use(python):
    printed = python("""
        import sys, jaxcompat
        jaxcompat.install(as_of="0.3.15")
        import jax
        loaded = lambda: any("entries.jax_nn." in name for name in sys.modules)
        print(loaded(), callable(jax.nn.normalize), loaded())
    """)
    assert printed.split() == ["False", "True", "True"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"as_of": "0.4.99"}, "there is no JAX 0.4.99"),
        ({"as_of": "4.13"}, "knows JAX 0.2.0 to"),
        ({"as_of": "latest"}, "is not a JAX release"),
        ({"as_of": 0.3}, "is not a JAX release"),
        ({"only": []}, "names no package"),
        ({"only": ["dm-haiku"]}, "not an import name"),
        ({"only": ["jax"]}, "always gets today's JAX"),
    ],
)
def test_bad_arguments(arguments, message):
    with pytest.raises(ValueError, match=message):
        jaxcompat.install(**arguments)


def test_old_code_can_read_a_submodule_of_its_time_that_it_never_imported(python):
    printed = python(
        """
        import jaxcompat, sys
        jaxcompat.install(as_of="0.4.2", only=["old"])
        import jax
        print(hasattr(jax, "flatten_util"), "jax.experimental.ode" in sys.modules)
        import old
        """,
        old="""
        import jax
        print(jax.flatten_util.ravel_pytree([1, 2])[0], callable(jax.experimental.ode.odeint))
        print(callable(jax.example_libraries.optimizers.adam), callable(jax.experimental.pjit.pjit))
        print(hasattr(jax, "extend"), hasattr(jax.experimental, "topologies"), hasattr(jax, "no"))
        """,
    )
    assert printed.splitlines() == ["False False", "[1 2] True", "True True", "False False False"]


def test_importing_numpy_first_does_not_import_jax(python):
    printed = python("""
        import sys, jaxcompat
        jaxcompat.install(as_of="0.2.20")
        import numpy
        print(numpy.array([1], copy=False).sum(), "jax" in sys.modules)
    """)
    assert printed.split() == ["1", "False"]


def test_a_function_that_an_earlier_jaxcompat_pickled_still_opens():
    """This is the `jnp.take` of JAX 0.2.20, from when a view had three fields."""
    saved = (
        b"\x80\x04\x95\x9f\x00\x00\x00\x00\x00\x00\x00\x8c\x1ajaxcompat._runtime."
        b"resolve\x94\x8c\x06lookup\x94\x93\x94\x8c\x17jaxcompat._"
        b"runtime.view\x94\x8c\x04View\x94\x93\x94\x8c\x1bjaxcompa"
        b"t._catalog.releases\x94\x8c\x07Release\x94\x93\x94"
        b"K\x00K\x02K\x14\x87\x94\x85\x94\x81\x94\x89\x89\x87\x94\x81\x94\x8c\tjax.numpy\x94\x8c\x04"
        b"take\x94\x87\x94R\x94."
    )
    assert pickle.loads(saved)(jnp.arange(3.0), jnp.array([7])).tolist() == [2.0]


def test_a_class_that_needs_a_missing_package_does_not_stop_the_import(python):
    """From JAX 0.4.36 to 0.6.0, the module of `Exported` needs absl, which JAX does not require."""
    printed = python(
        """
        import jaxcompat
        from jaxcompat._catalog.model import EXACT, Member
        from jaxcompat._runtime import process

        entry = Member("jax.Thing.old", "0.4.0", classes="part.Thing", restore="x", fidelity=EXACT)
        process.due = lambda: [entry]
        jaxcompat.install(as_of="0.3.15")
        import jax
        print(jax.numpy.ones(2).sum())
        """,
        part="import an_optional_package",
    )
    assert printed.split() == ["2.0"]


@pytest.mark.parametrize(
    "lines",
    [
        "install(); import jaxlib; os.environ['JAX_ENABLE_X64'] = '1'",
        "import jaxlib; install(); os.environ['JAX_ENABLE_X64'] = '1'",
        "os.environ['JAX_ENABLE_X64'] = '1'; install(); from jaxlib.xla_client import ops",
        "os.environ['JAX_ENABLE_X64'] = '1'; install(); import jaxlib.xla_extension",
        "install(); import numpy, scipy.stats; os.environ['JAX_ENABLE_X64'] = '1'",
    ],
)
def test_what_is_imported_before_jax_does_not_cost_its_old_results(lines, python):
    printed = python(f"""
        import functools, os, jaxcompat
        install = functools.partial(jaxcompat.install, as_of="0.2.20")
        {lines}
        import jax, jaxlib
        beyond = jax.numpy.take(jax.numpy.arange(3.0), 7)
        print(beyond, beyond.dtype, jaxlib.__version__[:3])
    """)
    assert printed.split() == ["2.0", "float64", "0.1"]


def test_private_entries_are_loaded_only_when_old_code_asks_for_one(python):
    printed = python("""
        import sys, jaxcompat
        jaxcompat.install(as_of="0.3.15")
        import jax
        print("jaxcompat._catalog.entries.jax_src" in sys.modules)
        from jax._src.util import prod
        print(prod([2, 3]), "jaxcompat._catalog.entries.jax_src" in sys.modules)
    """)
    assert printed.split() == ["False", "6", "True"]
