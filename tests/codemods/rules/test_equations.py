import pytest

from jaxcompat._catalog import primitives
from jaxcompat._jax import versions
from jaxcompat._legacy.tracing import params
from tests.codemods.migrating import assert_unchanged, migrate, migrate_cells

HEAD = "import jax\nfrom jax import lax\n"
ASKS = 'carries = eqn.params["num_carry"]\n'


def migrated(source, as_of="0.4.30", **options):
    return migrate(HEAD + source, as_of=as_of, **options)[0].splitlines()[-1]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("f(eqn.params)", 'f(methods.old(eqn, "0.4.30").params)'),
        ("rules[last_eqn.primitive]", 'rules[methods.old(last_eqn, "0.4.30").primitive]'),
        ("prim.bind(x, **params)", "methods.old(prim).bind(x, **params)"),
        ("lax.scan_p.bind(x, **params)", "methods.old(lax.scan_p).bind(x, **params)"),
        ("eqn.replace(params=params)", "methods.old(eqn).replace(params=params)"),
        (
            "[e.params for e in jaxpr.eqns]",
            '[methods.old(e, "0.4.30").params for e in methods.old(jaxpr, "0.4.30").eqns]',
        ),
    ],
)
def test_equations_are_old_only_in_code_that_depends_on_it(before, after):
    assert migrated(ASKS + before) == after
    assert migrated(before) == before
    assert migrated(ASKS + before, as_of="0.11.0") == before


@pytest.mark.parametrize(
    "source",
    [
        "eqn.primitive.bind(*values, **eqn.params)",
        "eqn.primitive.multiple_results",
        "model.bind(variables, **options)",
        "f(layer.params)",
        "lax.add_p.bind(x, y)",
        "eqn.params = params",
    ],
)
def test_what_is_the_same_on_every_release_stays(source):
    assert migrated(ASKS + source) == source


def test_the_equation_of_a_custom_rule_is_bound_again():
    source = """import jax
twice = jax.custom_vjp(lambda x: 2 * x)
twice.defvjp(lambda x: (2 * x, None), lambda _, g: (5 * g,))
(eqn,) = jax.make_jaxpr(twice)(1.0).jaxpr.eqns
slope = jax.grad(lambda x: eqn.primitive.bind(x, **eqn.params)[0])(1.0)
"""
    names = {}
    exec(migrate(source, as_of="0.2.20")[0], names)
    assert names["slope"] == 5
    assert_unchanged(source, as_of="0.6.2")


def test_a_primitive_that_has_changed_since_gets_its_new_parameters():
    assert migrated("lax.exp_p.bind(x)") == "methods.old(lax.exp_p).bind(x)"
    assert_unchanged(f"{HEAD}lax.exp_p.bind(x, accuracy=None)\n", as_of="0.6.0")
    assert_unchanged(f"{HEAD}lax.exp_p.bind(x)\n", as_of="0.4.30", target="0.5.3")


@pytest.mark.parametrize("other", [ASKS, 'methods.old(eqn, "0.4.30").params["linear"]\n'])
def test_another_file_of_the_package_counts_before_and_after_its_migration(tmp_path, other):
    for name, text in {"__init__": "", "reader": other}.items():
        (tmp_path / f"{name}.py").write_text(text)
    source = "def rule(prim, x, **params):\n    return prim.bind(x, **params)\n"
    (result,), _ = migrate_cells([source], tmp_path / "rules.py", as_of="0.4.30")
    assert "methods.old(prim).bind(x, **params)" in result


def test_the_catalog_lists_the_changes_that_the_runtime_undoes():
    for primitive, changes in params._CHANGES.items():
        name = primitive.name.replace("-", "_").replace("pjit", "jit").removesuffix("_jaxpr")
        listed = [each for each in primitives.changes_of(name) if each <= versions.installed()]
        assert listed == [release for release, _ in changes], name
