import jax.numpy as jnp
import pytest

from tests.codemods.migrating import assert_migrates, assert_unchanged, migrate


@pytest.mark.parametrize("target", [None, ">=0.4.13"])
@pytest.mark.parametrize(
    "guarded",
    [
        "try:\n    from jax.extend import linear_util\n"
        "except ImportError:\n    from jax import linear_util",
        "try:\n    from jax import tree_map\n"
        "except ImportError:\n    from jax.tree_util import tree_map",
        "try:\n    f = jax.tree_multimap\nexcept AttributeError:\n    f = jax.tree_util.tree_map",
        "try:\n    from jax.util import safe_zip\nexcept Exception:\n    safe_zip = zip",
        "try:\n    from jax.config import config\nexcept ImportError:\n    from jax import config",
        "try:\n    jax.config.update('jax_array', True)\nexcept AttributeError:\n    pass",
        "f = jax.tree.map if jax.__version_info__ >= (0, 4, 26) else jax.tree_map",
        "if jax.__version_info__[:2] < (0, 5):\n    jax.tree_map",
        "OLD = Version(jax.__version__) < Version('0.5')\nif OLD and fast:\n    jax.tree_map",
        "if hasattr(jax, 'tree_map'):\n    jax.tree_map",
        "hasattr(jax, 'tree_map') and jax.tree_map",
        "if not hasattr(jax, 'tree_map'):\n    jax.tree_map = jax.tree_util.tree_map",
        "def f():\n    if jax.__version_info__ >= (0, 6): return 1\n    return jax.tree_map",
        "if jax_version() < 5:\n    jax.tree_map",
    ],
)
def test_what_works_is_left_alone(guarded, target):
    assert_unchanged(f"import jax\n{guarded}\n", target=target)


@pytest.mark.parametrize(
    "broken",
    [
        "try:\n    f = USE\nexcept AttributeError:\n    f = None",
        "try:\n    f = USE\nexcept AttributeError:\n    raise SystemExit",
        "try:\n    train(USE)\nexcept Exception:\n    print('failed')",
        "try:\n    from tree import map_structure as f\nexcept ImportError:\n    f = USE",
        "if jax.__version_info__ >= (0, 3):\n    USE",
        "if hasattr(model, 'params'):\n    USE",
        "if model_version > 2:\n    USE",
        "if brainpylib.__version__ < '1':\n    USE",
    ],
)
def test_what_guards_nothing_is_migrated(broken):
    source = f"import jax\n{broken}\n"
    assert_migrates(
        source.replace("USE", "jax.tree_map"), source.replace("USE", "jax.tree_util.tree_map")
    )


def test_a_branch_for_objects_of_other_releases_counts_only_in_old_code():
    source = "import jax\nif hasattr(aval, 'vma'): pass\nelse: jax.core.raise_to_shaped(aval)\n"
    assert_unchanged(source)
    assert_migrates(source, source.replace("jax", "jaxcompat"), as_of="0.4.13")


def test_when_both_ways_fail_the_first_is_fixed():
    source = (
        "try:\n    from {} import tree_map\nexcept ImportError:\n    from jax.api import tree_map\n"
    )
    assert_migrates(source.format("jax"), source.format("jax.tree_util"))


def test_a_probe_gets_the_mirror_only_if_it_was_written_to_find_the_name():
    source = "try:\n    from jax.util import safe_zip\nexcept ImportError:\n    safe_zip = None\n"
    assert_unchanged(source)
    assert_migrates(source, source.replace("jax.", "jaxcompat."), as_of="0.4.13")


@pytest.mark.parametrize(
    "is_new",
    [
        "tuple(map(int, jax.version.__version__.split('.'))) >= (0, 3, 1)",
        "[int(part) for part in jax.__version__.split('.')[:2]] > [0, 3]",
        "int(jax.__version__.split('.')[1]) >= 4",
        "_versiontuple(jax.__version__) >= (0, 2, 25)",
        "LooseVersion(jax.__version__) > '0.2.22'",
        "parse(importlib.metadata.version('jax')) >= parse('0.4')",
        "(jax.__version_info__ if hasattr(jax, '__version_info__') else ()) > (0, 3, 4)",
    ],
)
def test_only_the_branch_that_runs_is_migrated(is_new):
    source = f"import jax\nif {is_new}:\n    USE\nelse:\n    jax.tree_map\n"
    assert_migrates(
        source.replace("USE", "jax.tree_map"), source.replace("USE", "jax.tree_util.tree_map")
    )


@pytest.mark.parametrize("test", ["jax_version() > 3", "not is_old_version(jax.__version__)"])
def test_in_old_code_a_test_that_cannot_be_worked_out_hides_nothing(test):
    source = f"import jax\nif {test}:\n    jax.tree_map\n"
    assert_migrates(source, source.replace("tree_map", "tree_util.tree_map"), as_of="0.3.15")


def test_a_fallback_stays_when_the_first_way_moves_to_the_mirror():
    source = (
        "try:\n    from {}.extend import linear_util as lu\n"
        "except ImportError:\n    from jax import linear_util as lu\nlu.wrap_init(f)\n"
    )
    assert_migrates(source.format("jax"), source.format("jaxcompat"), as_of="0.4.30")


def test_a_fallback_to_numpy_is_for_a_missing_jax_and_not_for_a_new_one():
    source = (
        "try:\n    import jax.numpy as xp\n    from {} import config\n"
        "except ImportError:\n    import numpy as xp\n"
    )
    assert_migrates(source.format("jax.config"), source.format("jax"))


def test_a_probe_stays_true_if_its_other_branch_is_for_an_older_jax():
    source = (
        "import jax\nif hasattr(jax.interpreters.xla, 'type_is_device_array'):\n"
        "    found = jax.interpreters.xla.type_is_device_array(x)\nelse:\n    found = {}\n"
    )
    assert_unchanged(source.format("isinstance(x, jax.Array)"), as_of="0.2.20")
    result, _ = migrate(source.format("type(x) is jax.numpy.DeviceArray"), as_of="0.2.20")
    names = {"x": jnp.ones(2)}
    exec(result, names)
    assert names["found"] is True


def test_code_that_refuses_a_new_jax_is_still_migrated():
    source = "import jax\nif jax.__version_info__ > (0, 5):\n    raise ImportError\njax.{}\n"
    assert_migrates(source.format("tree_map"), source.format("tree_util.tree_map"))


def test_the_uses_of_an_optional_import_are_optional_too():
    assert_unchanged(
        "try:\n    from jax.extend.core.primitives import xla_pmap_p\n"
        "except ImportError:\n    xla_pmap_p = None\nrules[xla_pmap_p] = rule\n"
    )
