"""The borrowed names, against the installed JAX."""

import pkgutil
from contextlib import suppress
from importlib import import_module

import pytest

from jaxcompat import _jax
from jaxcompat._catalog.releases import NEWEST
from jaxcompat._jax import borrowing, homes, versions

for _found in pkgutil.iter_modules(_jax.__path__):
    import_module(f"{_jax.__name__}.{_found.name}")

BORROWED = {
    f"{module.rpartition('.')[2]}.{name}": borrowed
    for module, table in borrowing.TABLES.items()
    for name, borrowed in table.items()
}
# JAX has dropped these, and they are only used on the releases that have them.
ONLY_ON_OLDER_JAX = """
    core.AxisPrimitive core.CallPrimitive core.ClosedCallPrimitive core.MapPrimitive
    core.cur_sublevel core.new_main core.raise_to_shaped core.raise_to_shaped_mappings
    core.thread_local_state jaxlib.XlaBuilder jaxlib.XlaOp jaxlib.ops pallas.TritonCompilerParams
    primitives.call_p primitives.custom_vjp_call_jaxpr_p primitives.xla_pmap_p prng.PRNG_IMPLS
    shardings.AxisEnv shardings.ReplicaAxisContext shardings.pmap_shmap_merge
    shardings.sharding_specs shardings.use_mesh trees.node_table
"""


def found_at(borrowed):
    for home in filter(versions.holds, borrowed.homes):
        with suppress(AttributeError, ImportError):
            yield homes.load(home.path)


def test_a_public_home_holds_the_same_object_as_the_private_one():
    def is_one_object(borrowed):
        first, *others = [*found_at(borrowed)] or [None]
        return all(each is first for each in others)

    with_public_home = {k: v for k, v in BORROWED.items() if v.homes[0].is_public}
    assert len(with_public_home) > 80
    assert [name for name, each in with_public_home.items() if not is_one_object(each)] == []


@pytest.mark.skipif(versions.installed() < NEWEST, reason="some names are newer")
def test_every_name_has_a_home_and_is_also_found_without_it():
    missing = {name for name, each in BORROWED.items() if not [*found_at(each)]}
    assert missing - set(ONLY_ON_OLDER_JAX.split()) == set()
    searched = [each for each in BORROWED.values() if each.otherwise]
    assert [each.otherwise() for each in searched] == [each.find() for each in searched]


@pytest.mark.skipif(versions.is_ahead_of_catalog(), reason="there public homes come first")
def test_starting_up_does_not_load_jax_extend(python):
    start = "import sys, jaxcompat; jaxcompat.install('0.2.20'); import jax.numpy"
    assert python(f"{start}; print('jax.extend.core' in sys.modules)") == "False\n"
