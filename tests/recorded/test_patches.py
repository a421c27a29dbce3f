"""A patch has no name to reach, so its probe is one that fails until the patch is applied."""

import json
import os
import subprocess
import sys
from functools import cache

import pytest

from jaxcompat._catalog import index
from jaxcompat._catalog.model import Patch
from jaxcompat._catalog.releases import NEWEST, release
from jaxcompat._jax import versions
from tests.recorded import probe
from tests.recorded.test_recorded_answers import PROBES, assert_same

pytestmark = pytest.mark.xdist_group("withheld patches")

# Patches are applied in this order, so one that another's probe needs comes before it.
PROBE_OF = {
    "builtins.type.__annotations__": "patch_probes::annotations_in_the_dict_of_a_class",
    "jax.core.Primitive.bind": "patch_probes::primitives_bind_with_their_old_params",
    "jax.core.Primitive.name": "patch_probes::name_of_the_jit_primitive",
    "jax.core.Primitive.abstract_eval": "primitive_rule_probes::abstract_eval_has_no_effects",
    "jax.core.Primitive.def_abstract_eval": "patch_probes::abstract_rule_computes",
    "jax.core.ShapedArray.__init_subclass__": "primitive_rule_probes::subclass_of_shaped_array",
    "jax.core.Jaxpr.__setattr__": "class_relation_probes::assigning_to_a_jaxpr",
    "jax.core.Tracer.__hash__": "patch_probes::tracers_as_keys",
    "jax.core.Var.__lt__": "jaxpr_probes::variables_sort_as_they_were_made",
    "jax.Array.__subclasscheck__": "patch_probes::tracers_derive_from_array",
    "jax.Array.dataclass_default": "surroundings_probes::unhashable_defaults_of_dataclasses",
    "jax.Array.masked": "patch_probes::masked_arrays_give_their_data",
    "jax.Array.shape_argument": "patch_probes::constant_arrays_as_shapes_under_jit",
    "jax.Array.__qualname__": "patch_probes::compiled_methods_of_arrays_can_be_wrapped",
    "jax.Array.pickle": "patch_probes::pickled_arrays",
    "jax.ShapeDtypeStruct.pickle": "patch_probes::pickled_struct",
    "jax.custom_jvp.closure": "patch_probes::rule_uses_a_value_of_the_jitted_function",
    "jax.custom_vjp.defvjp": "patch_probes::cotangent_of_another_shape",
    "jax.ensure_compile_time_eval": "primitive_rule_probes::debug_nans_at_compile_time",
    "jax.errors.JaxRuntimeError": "patch_probes::failing_callback_raises_a_runtime_error",
    "jax.interpreters.pxla.xla_pmap_p.bind": "patch_probes::gradient_of_a_pmap",
    "jax.jit.__wrapped__": "patch_probes::wraps_copies_the_stages",
    "jax.jit.donate_argnums": "patch_probes::donated_arrays_stay_usable",
    "jax.jit.tracers": "outer_tracer_probes::jitted_function_finds_a_tangent",
    "jax.lax.convert_element_type_p.bind_with_trace": "patch_probes::conversion_binds_with_a_trace",
    "jax.lax.rng_bit_generator": "patch_probes::each_key_draws_its_own_bits",
    "jax.numpy.dtype.__numpy_dtype__": "patch_probes::arrays_as_dtypes",
    "jax.random.key.pickle": "patch_probes::pickled_key",
    "jax.sharding.PartitionSpec.__class__": "patch_probes::partition_spec_is_a_tuple",
    "jax.sharding.PartitionSpec.__eq__": "patch_probes::partition_spec_equals_its_tuple",
    "jax.stages.Compiled.__call__": "patch_probes::compiled_pmap_with_jit_disabled",
    "jax.tree_util.DictKey.pickle": "patch_probes::pickled_key_path",
    "jax.tree_util.GetAttrKey.__init_subclass__": (
        "class_relation_probes::subclass_of_two_path_keys"
    ),
    "jax.tree_util.PyTreeDef.pickle": "patch_probes::pickled_tree_structure",
    "jax.tree_util.defaultdict.keys": "patch_probes::leaves_of_a_defaultdict_in_insertion_order",
    "jax.vjp.primals": "patch_probes::custom_rules_see_numpys_own_primals",
    "jaxlib.xla_client.ops.Reshape": "xla_builder_probes::shapes_and_slices",
    "random.sample": "patch_probes::sample_of_a_set",
    "random.seed": "patch_probes::any_hashable_as_a_random_seed",
    "random.randrange": "patch_probes::whole_floats_of_any_type_as_random_bounds",
}

# The others are tried on the newest JAX, which no longer needs these.
TRIED_ON = {
    "jax.interpreters.pxla.xla_pmap_p.bind": "0.9.2",
    "jaxlib.xla_client.ops.Reshape": "0.5.3",
}

_INSTALLED = min(versions.installed(), NEWEST)
TRIED_HERE = [path for path in PROBE_OF if release(TRIED_ON.get(path, str(NEWEST))) == _INSTALLED]
if sys.version_info < (3, 14) and "builtins.type.__annotations__" in TRIED_HERE:
    TRIED_HERE.remove("builtins.type.__annotations__")


def code_of(path):
    return next(entry.apply for entry in index.process_wide(path) if isinstance(entry, Patch))


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory):
    @cache
    def as_of(era):
        output = tmp_path_factory.mktemp("withheld") / "outcomes"
        paths = (path for path in TRIED_HERE if PROBES[PROBE_OF[path]].release == era)
        pairs = (f"{code_of(path)}={PROBE_OF[path]}" for path in paths)
        command = [sys.executable, probe.FOLDER / "withheld.py", output, era, *pairs]
        subprocess.run(command, env={**os.environ, **probe.ENVIRONMENT}, check=True)
        return json.loads(output.read_text())

    return as_of


@pytest.mark.parametrize("path", TRIED_HERE)
def test_the_probe_fails_until_its_patch_is_applied(path, outcomes):
    function, (stem, name) = PROBES[PROBE_OF[path]], PROBE_OF[path].split("::")
    answer = json.loads((probe.FOLDER / "answers" / f"{stem}.json").read_text())[name]["answer"]
    without, patched = outcomes(function.release)[code_of(path)]
    assert "error" not in patched, patched["error"]
    assert_same(patched["answer"], answer, function.tolerance)
    if "error" not in without:
        with pytest.raises(AssertionError):
            assert_same(without["answer"], answer, function.tolerance)
