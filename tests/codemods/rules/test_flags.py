import pytest

from jaxcompat._catalog import flags
from jaxcompat._catalog.releases import NEWEST
from jaxcompat._jax import versions
from jaxcompat_codemods._migration import transform
from jaxcompat_codemods._model import Unit
from tests.codemods.migrating import (
    assert_migrates,
    assert_reported,
    assert_unchanged,
    migrate,
    options_for,
)
from tools import flag_names

DRAW = "print(jax.random.normal(key))\n"
SETTING = 'jax.config.update("jax_threefry_partitionable", False)  # The default of JAX 0.4.38.\n'


def test_a_deleted_setting_takes_its_import_along():
    assert_migrates(
        "from jax.config import config; config.update('jax_array', True); x = 1\n", "x = 1\n"
    )


def test_a_value_that_cannot_be_had_is_reported():
    assert_reported(
        "import jax\njax.config.update('jax_array', False)\n", "removed-flag", "`False`"
    )


def test_a_flag_that_is_read_lives_in_the_mirror():
    uses = "config.update('jax_array', True)\nprint(config.jax_array)\n"
    assert_migrates("from jax import config\n" + uses, "from jaxcompat import config\n" + uses)


def test_todays_flags_are_left_alone():
    assert_unchanged("import jax\njax.config.update('jax_enable_x64', True)\n")


def test_the_flag_is_set_before_the_projects_own_modules_run(tmp_path):
    (tmp_path / "model.py").write_text("")
    assert_migrates(
        f"import jax\nimport optax\nimport model\n{DRAW}",
        f"import jax\nimport optax\n\n{SETTING}import model\n{DRAW}",
        as_of="0.4.38",
        path=tmp_path / "train.py",
    )


@pytest.mark.parametrize("neighbour", [("__init__.py", ""), ("main.py", "import train")])
def test_a_module_that_others_import_is_reported(tmp_path, neighbour):
    (tmp_path / neighbour[0]).write_text(neighbour[1])
    options = {"as_of": "0.4.38", "path": tmp_path / "train.py"}
    assert_reported(f"import jax\n{DRAW}", "flag-default", "no entry script", **options)


@pytest.mark.parametrize(
    "work",
    [
        "weights = jax.random.normal(key)\n",
        "jax.debug.callback(print, jax.random.normal(key))\n",
        "def draw(): return jax.random.normal(key)\nif wanted: x = draw()\n",
    ],
)
def test_a_script_needs_no_main_guard(work):
    assert_migrates(f"import jax\n{work}", f"import jax\n\n{SETTING}{work}", as_of="0.4.38")


def test_definitions_alone_make_no_entry_script():
    source = f"import jax\ndef draw(key):\n    {DRAW}"
    assert_reported(source, "flag-default", "no entry script", as_of="0.4.38")


def test_a_flag_that_the_code_sets_is_its_own_business():
    source = f"import jax\njax.config.update('jax_threefry_partitionable', True)\n{DRAW}"
    assert_unchanged(source, as_of="0.4.38")


@pytest.mark.parametrize("options", [{"as_of": "0.5.0"}, {"as_of": "0.4.30", "target": "0.4.38"}])
def test_no_flag_is_needed_on_one_side_of_the_change(options):
    assert_unchanged(f"import jax\n{DRAW}", **options)


def test_code_that_nothing_shows_to_be_old_gets_no_flag():
    assert_unchanged(f"import jax\n{DRAW}")


def test_a_flag_that_only_the_mirror_reads_takes_its_readers_along():
    source = 'import jax\njax.config.update("jax_pmap_shmap_merge", False)\njax.pmap(f)\n'
    result, outcome = migrate(source, as_of="0.8.3")
    assert result == source.replace("import jax", "import jaxcompat").replace("jax.", "jaxcompat.")
    assert any("In other files" in each.message for each in outcome.doubts)


@pytest.mark.parametrize(
    ("use", "draws"),
    [
        ("from jax.experimental import stax\nstax.Dense(2)", True),
        ("from jax.experimental import sparse\nsparse.random_bcoo(key, shape)", True),
        ("from jax.experimental import sparse\nsparse.eye(2)", False),
        ("from jax._src import random\nrandom.normal(key)", True),
        ("import jax.extend.core\njax.extend.core.new_jaxpr_eqn(*parts)", False),
    ],
)
def test_check_knows_what_draws_random_numbers(use, draws):
    outcome = transform(Unit((use,)), options_for(as_of="0.2.20", findings_only=True))
    assert ("flag-default" in {each.rule for each in outcome.findings}) == draws


def test_a_flag_that_jax_does_not_have_is_reported():
    setting = "import jax\njax.config.update({!r}, True)\n".format
    assert_reported(setting("jax_enable_x46"), "removed-flag", "`jax_enable_x64`, if that")
    assert_reported(setting("jax_quite_unheard_of"), "removed-flag", "has no flag")
    assert_unchanged(setting("jax_enable_x64"))
    assert_unchanged(setting("own") + "flags.DEFINE_bool('own', False, '')\n")


def test_the_list_of_flags_is_that_of_the_newest_jax():
    if versions.installed() != NEWEST:
        pytest.skip("another JAX is installed")
    assert flags.NAMES.read_text() == flag_names.render()


def test_the_flag_is_set_once_below_several_imports_in_a_function():
    imports = "def f():\n    import jax\n    from jax import random\n"
    draws = "    return random.normal(jax.random.split(key)[0])\nf()\n"
    assert migrate(imports + draws, as_of="0.4.38")[0].count("threefry") == 1
