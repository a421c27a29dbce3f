"""Code that works gets no finding, and code that crashes gets one."""

import pytest

from tests.codemods.migrating import assert_migrates, assert_reported, assert_unchanged, migrate

HEAD = "import jax\nimport jax.numpy as jnp\n"
PLAIN = {"as_of": "0.4.13", "mirror": False}
DECLARED = {"target": ">=0.4.38", "is_target_declared": True, "mirror": False}


@pytest.mark.parametrize(
    "source",
    [
        "jnp.arange(n, dtype=jnp.complex64)",
        'def f(g):\n    """Call `jax.device_put(x, sharding)` first."""\n    return jax.pmap(g)',
        "# jax.device_put(x, sharding)\njax.pmap(g)",
        "def f(x):\n    grid = jnp.meshgrid(x, x)\n    return grid[0] + grid[1]",
        "if 'jax_array' in jax.config.values:\n    jax.config.update('jax_array', False)",
        "if hasattr(jax.config, 'jax_array'):\n    jax.config.update('jax_array', False)",
        "print(jax.config.jax_enable_x64, jax.config.values['jax_platforms'])",
    ],
)
def test_code_that_works_is_left_alone(source):
    assert_unchanged(f"{HEAD}{source}\n", **PLAIN)


@pytest.mark.parametrize("use", ["grid.append(x)", "grid += [x]", "return grid"])
def test_a_list_that_may_be_used_as_one_stays_a_list(use):
    source = f"{HEAD}def f(x):\n    grid = jnp.meshgrid(x, x)\n    print(grid[0])\n    {use}\n"
    assert "list(jnp.meshgrid" in migrate(source, **PLAIN)[0]


def test_a_complex_bound_is_still_reported():
    assert_reported(f"{HEAD}jnp.arange(3j, dtype=complex)\n", "call-form", "complex", **PLAIN)


def test_a_fallback_for_a_removal_is_left_alone():
    source = (
        "try:\n    from jax.extend.core.primitives import xla_pmap_p\n"
        "except ImportError:\n    xla_pmap_p = None\nprint(xla_pmap_p)\n"
    )
    assert_unchanged(source, as_of="0.7.2", **DECLARED)


@pytest.mark.parametrize(("folder", "is_bound"), [("library", True), ("tests", False)])
def test_only_shipped_code_keeps_to_the_declared_bound(tmp_path, folder, is_bound):
    (tmp_path / "pyproject.toml").write_text("[project]\nname = 'library'\n")
    (tmp_path / folder).mkdir()
    source = f"{HEAD}jax.sharding.AxisType.Auto\n"
    _, outcome = migrate(source, path=tmp_path / folder / "a.py", **DECLARED)
    assert bool(outcome.findings) == bool(outcome.floor) == is_bound


@pytest.mark.parametrize(
    "source",
    [
        "parser.add_argument('--size', type=int)",
        "getattr(cls, '__annotations__', {})",
        "state.mean, limits.max",
        "import os\nint(os.environ['RANK'])",
        "from helpers import *\n@partial(jax.jit, inline=True)\ndef f(g, x): ...",
    ],
)
def test_ordinary_code_is_in_no_real_doubt(source):
    _, outcome = migrate(f"{HEAD}{source}\n", **PLAIN)
    assert [each for each in outcome.doubts if each.weight == "real"] == []


def test_annotations_that_are_read_from_a_namespace_are_in_doubt():
    _, outcome = migrate(f"{HEAD}cls.__dict__.get('__annotations__')\n", **PLAIN)
    assert any("annotations" in each.message for each in outcome.doubts)


@pytest.mark.parametrize(
    ("source", "phrase"),
    [
        ("jax.config.jax_enable_x46", "jax_enable_x64"),
        ("jax.config.values['jax_coordination_service']", "was removed"),
        ("for k, v in {'jax_array': True}.items():\n    jax.config.update(k, v)", "was removed"),
        ("from absl import flags\nflags.FLAGS.jax_omnistaging", "was removed"),
    ],
)
def test_a_flag_that_is_gone_is_reported_however_it_is_named(source, phrase):
    assert_reported(f"{HEAD}{source}\n", "removed-flag", phrase, **PLAIN)


@pytest.mark.parametrize(
    "reading", ["jax_array", "read('jax_array')", "values['jax_array']", "omnistaging_enabled"]
)
def test_a_flag_that_was_fixed_reads_as_its_value(reading):
    before = f"import jax\nif jax.config.{reading}:\n    jax.devices()\n"
    assert_migrates(before, "import jax\nif True:\n    jax.devices()\n", **PLAIN)


@pytest.mark.parametrize(
    ("value", "is_array"),
    [("2 * jnp.log(x)", True), ("float(jnp.log(x))", False), ("jnp.ones(2).shape", False)],
)
def test_a_default_that_another_module_computes(tmp_path, value, is_array):
    (tmp_path / "constants.py").write_text(f"{HEAD}SCALE = {value}\n")
    source = "import dataclasses, constants\n@dataclasses.dataclass\nclass A:\n"
    result, _ = migrate(f"{source}    x: float = constants.SCALE\n", path=tmp_path / "a.py")
    assert ("default_factory" in result) == is_array


def test_a_clipped_value_whose_conjugate_is_taken_may_be_complex():
    source = f"{HEAD}def f(z):\n    clipped = jnp.clip(z, 0, 2)\n    return clipped.conj()\n"
    namespace = {}
    exec(migrate(source, **PLAIN)[0], namespace)
    values = namespace["jnp"].array([-1 + 1j, 1 + 1j, 3 - 1j])
    assert namespace["f"](values).tolist() == [0, 1 - 1j, 2]


def test_a_name_that_moved_before_it_was_removed_gets_its_helper():
    result, _ = migrate(f"{HEAD}jax.api.device_put_sharded(a, b)\n", as_of="0.2.19", mirror=False)
    assert "\n_device_put_sharded(a, b)" in result


@pytest.mark.parametrize("storing", ["write({}, {})", "env[{}] = {}"])
def test_storing_the_unit_is_deleted(storing):
    statement = storing.format("jax.core.unitvar", "jax.core.unit")
    rest = "jax.devices()\n"
    assert_migrates(f"import jax\n{statement}\n{rest}", f"import jax\n{rest}", mirror=False)


@pytest.mark.parametrize("use", ["", "jax.experimental.host_callback.id_print(x)\n"])
def test_an_import_that_goes_is_not_said_to_need_jaxcompat(use):
    source = f"import jax\nimport jax.experimental.host_callback\njax.devices()\n{use}"
    result, outcome = migrate(source, **PLAIN)
    assert "import jax.experimental.host_callback" not in result
    assert not any(each.uses_shim for each in outcome.findings)


def test_the_package_of_a_deleted_import_stays_bound():
    result, _ = migrate("import jax.experimental.host_callback\njax.devices()\n", **PLAIN)
    assert result == "import jax\njax.devices()\n"


def test_a_program_with_several_processes_keeps_its_own_cpus():
    source = HEAD + "jax.{}'cpu')[0]\n"
    alone, beside = source.format("devices("), "jax.process_index()\n"
    assert_unchanged(alone, **PLAIN)
    assert_migrates(alone + beside, source.format("local_devices(backend=") + beside, **PLAIN)


def test_products_that_a_gpu_now_rounds_are_listed_once():
    _, outcome = migrate(f"{HEAD}a @ b\njnp.dot(a, b)\n", as_of="0.3.15", mirror=False)
    assert [each.line for each in outcome.doubts if "A100" in each.message] == [3]


def test_a_function_that_is_looked_up_by_name_keeps_its_old_keywords():
    source = f"""{HEAD}class Backend: ...
for name in ["abs", "clip"]:
    setattr(Backend, name, staticmethod(getattr(jnp, name)))
def clipped(backend):
    return backend.clip(jnp.arange(3), a_min=1)
"""
    namespace = {}
    exec(migrate(source, **PLAIN)[0], namespace)
    assert namespace["clipped"](namespace["Backend"]).tolist() == [1, 1, 2]


def test_a_numpy_seed_is_reported_only_ahead_of_the_import_of_jax():
    seeding = "import numpy as np\nnp.random.seed(0)\n"
    assert_reported(seeding + HEAD, "old-result", "after importing JAX", **PLAIN)
    assert migrate(seeding + HEAD, **PLAIN)[1].findings[0].effect == "result"
    assert_unchanged(HEAD + seeding, **PLAIN)
    assert_unchanged(seeding + HEAD, as_of="0.6.2")


@pytest.mark.parametrize(
    "source",
    [
        "from jax.interpreters import ad\nrules[ad.zeros_like_p] = rule\nrules[ad.Zero] = a\n",
        "from jax.interpreters.xla import xla_call_p\nfrom jax.experimental.pjit import pjit_p\n"
        "rules[xla_call_p] = rule\nrules[pjit_p] = a\n",
    ],
)
def test_a_rule_for_a_primitive_that_no_jaxpr_has_is_deleted(source):
    result, outcome = migrate(source, **PLAIN)
    assert "= rule" not in result
    assert "= a\n" in result
    assert not outcome.needs_jaxcompat


@pytest.mark.parametrize(
    "rest",
    [
        "",
        "others[pjit_p] = a\n",
        "rules[pjit_p] = rules[xla_call_p]\n",
        "rules[pjit_p] = a\nf(xla_call_p)\n",
    ],
)
def test_a_rule_stays_if_it_is_read_or_its_table_lacks_the_successor(rest):
    imports = (
        "from jax.interpreters.xla import xla_call_p\nfrom jax.experimental.pjit import pjit_p\n"
    )
    result, _ = migrate(f"{imports}rules[xla_call_p] = rule\n{rest}", **PLAIN)
    assert "rules[xla_call_p] = rule" in result


def test_the_function_array_becomes_a_type_in_the_annotations_of_old_code():
    source = "import jax.numpy as jnp\ndef f(x: {0}) -> list[{0}]:\n    return [jnp.array(x)]\n"
    before, after = source.format("jnp.array"), source.format("jnp.ndarray")
    assert_migrates(before, after, as_of="0.4.14", mirror=False)
    assert migrate(before, as_of="0.4.30", mirror=False)[0] == before


@pytest.mark.parametrize(("as_of", "is_doubted"), [("0.3.15", False), ("0.4.8", True)])
def test_a_test_for_sharded_arrays_is_doubted_where_it_was_never_true(as_of, is_doubted):
    source = "import jax\nprint(isinstance(x, jax.interpreters.pxla.ShardedDeviceArray))\n"
    result, outcome = migrate(source, as_of=as_of, mirror=False)
    assert "print(_is_sharded_array(x))" in result
    assert ("take a test for it to be false" in str(outcome.doubts)) == is_doubted


def test_a_checkpoint_of_a_function_with_no_sign_of_state_stays():
    source = "import jax\n@jax.checkpoint\ndef f(x): return x\ng = jax.remat(f)\n"
    assert migrate(source, as_of="0.2.20", mirror=False)[0] == source
