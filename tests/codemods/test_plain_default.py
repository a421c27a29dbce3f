"""Without `--mirror`: no edit, a plain spelling, a helper, or a finding with two ways out."""

from functools import partial

import pytest

from jaxcompat._catalog.releases import NEWEST
from jaxcompat._jax import versions
from tests.codemods import migrating

migrate = partial(migrating.migrate, mirror=False)
HEAD = "import functools\nimport jax\nimport jax.numpy as jnp\nimport numpy as np\n"


def real_doubts(outcome):
    return [each.message for each in outcome.doubts if each.weight == "real"]


@pytest.mark.parametrize(
    ("as_of", "source"),
    [
        ("0.4.21", "out = jax.pmap(abs, axis_name='i')(jnp.zeros((1, 2)))[0]"),
        ("0.6.2", "def f(g, *args, **options):\n    return jax.jit(g, *args, **options)"),
        ("0.6.2", "def f(g, **options):\n    return jax.pmap(g, **options)"),
        ("0.4.13", "jnp.array([1.0, 2.0]), jnp.array(0.0)"),
        ("0.11.0", "def f(key):\n    return jax.random.poisson(key, np.array(3), (8,))"),
        ("0.4.13", "def f(key):\n    return jax.random.beta(key, 2.0, 1)"),
        ("0.3.16", "def f(x, xp):\n    return xp.split(x, 2)\nf(0, xp=jnp)"),
        ("0.3.16", "def f(x, backend_):\n    return backend_.split(x, 2)"),
        ("0.4.13", "def f(x):\n    return jnp.sign(x)"),
        ("0.2.8", "jax.nn.initializers.normal(0.1)"),
        ("0.3.0", "jax.named_call(abs, name='f')"),
    ],
)
def test_code_that_gives_the_same_is_left_alone(as_of, source):
    result, outcome = migrate(HEAD + source, as_of=as_of, ignore=frozenset(["flag-default"]))
    assert (result, outcome.findings, real_doubts(outcome)) == (HEAD + source, (), [])


@pytest.mark.parametrize(
    ("as_of", "source", "way_out"),
    [
        ("0.4.13", "jax.random.gamma(key, 0.5)", "ignore[old-result]"),
        ("0.11.0", "jax.random.poisson(key, 30.0, (8,))", "v0_11_0.random.poisson"),
        ("0.4.21", "jax.pmap(abs)(x).addressable_data(0)", "v0_4_21.pmap"),
        ("0.6.2", "jax.jit(f, shardings)", "jaxcompat.jit"),
    ],
)
def test_what_plain_code_cannot_keep_is_reported(as_of, source, way_out):
    options = {"as_of": as_of, "ignore": frozenset(["flag-default"])}
    result, outcome = migrate(HEAD + source, **options)
    assert result == HEAD + source
    assert way_out in outcome.findings[0].replacement
    assert "`--mirror`" in outcome.findings[0].replacement
    assert migrating.migrate(HEAD + source, mirror=True, **options)[1].needs_jaxcompat


def test_a_deleted_feature_still_comes_from_jaxcompat():
    result, outcome = migrate("from jax.experimental import loops\nloops.Scope()\n")
    assert "jaxcompat.experimental" in result
    assert outcome.needs_jaxcompat


def test_rounding_is_no_finding():
    _, outcome = migrate(HEAD + "jnp.arange(0.0, 1.0, 0.1)", as_of="0.8.3")
    assert (outcome.findings, {each.weight for each in outcome.doubts}) == ((), {"rounding"})


# Each answer is that of the real release.
PROGRAMS = [
    ("0.2.20", "jnp.take(jnp.arange(10, 13), jnp.array([-1, 7, -9])).tolist()", [12, 12, 10]),
    ("0.2.20", "jnp.take(jnp.arange(10, 13), jnp.array([0, 7])).tolist()", [10, 12]),
    ("0.4.13", "jnp.array([1.0, None]).tolist()[1] != 0", True),
    ("0.2.20", "[isinstance(f(1), jnp.DeviceArray) for f in (jnp.ones, np.ones)]", [True, False]),
    ("0.2.20", "jnp.hstack(jnp.ones(1) for _ in 'ab').tolist()", [1, 1]),
    ("0.2.20", "jax.nn.one_hot(jnp.arange(1), 2.0).tolist()", [[1, 0]]),
    ("0.2.20", "str(jnp.floor(3).dtype)", "float32"),
    ("0.2.20", "[y.tolist() for x in [jnp.arange(2)] for y in x.split(2)]", [[0], [1]]),
    ("0.2.20", "[x.split(by) for x, by in [('a b', ' ')]]", [["a", "b"]]),
    ("0.2.20", "[x.to_py().tolist() for x in [jnp.ones(1)]]", [[1]]),
    (
        "0.2.20",
        "int(jax.lax.cond(True, true_operand=1, true_fun=abs, false_operand=2, false_fun=abs))",
        1,
    ),
    ("0.2.20", "jax.tree_multimap(max, [1, None], [2, [3]])", [2, None]),
    ("0.4.13", "jax.tree_util.tree_map(lambda a, b: a + b, [1, None], [2, 3])", [3, None]),
    ("0.4.13", "[jnp.isscalar(x) for x in (1, jnp.array(1), jnp.ones(()))]", [True, True, False]),
    ("0.4.13", "float(jnp.cross(jnp.array([1.0, 2.0]), jnp.array([3.0, 4.0])))", -2),
    ("0.4.13", "jnp.cross(jnp.array([1, 2]), jnp.array([3, 4, 5])).tolist()", [10, -5, -2]),
    ("0.4.13", "np.linalg.solve(np.stack([np.eye(2)] * 3), np.ones((3, 2))).shape", (3, 2)),
    ("0.4.13", "jnp.linalg.solve(np.eye(2)[None], np.ones(2)[None]).shape", (1, 2)),
    ("0.4.13", "int(jnp.clip(jnp.array(5), **dict(a_max=2)))", 2),
    ("0.4.13", "int(jax.jit(lambda n, x: n * x, static_argnums=(0, 3))(2, 3))", 6),
    ("0.4.13", "jax.device_put_replicated({'w': 2.0}, jax.devices()[:1])['w'].tolist()", [2]),
    (
        "0.4.13",
        "jax.pmap(abs)(jax.device_put_sharded([-np.ones(2)], jax.devices()[:1])).tolist()",
        [[1, 1]],
    ),
    ("0.4.13", "'sine' in jax.xla_computation(jnp.sin)(1.0).as_hlo_text()", True),
    (
        "0.4.13",
        "jax.core.raise_to_shaped(jax.interpreters.xla.abstractify(np.ones(2))).shape",
        (2,),
    ),
    ("0.4.13", "jax.util.wraps(max)(lambda: 0).__name__", "max"),
    ("0.4.13", "jax.config.FLAGS.jax_enable_x64", False),
    (
        "0.4.13",
        "jax.make_jaxpr(jax.jit(abs))(1).eqns[0].primitive is jax.experimental.pjit.pjit_p",
        True,
    ),
    ("0.4.13", "len(jax.jit(abs).lower(1.0).compile().cost_analysis())", 1),
    ("0.4.13", "jax.jit(abs).lower(1.0).compile().cost_analysis()[0]['flops']", 1),
    (
        "0.4.13",
        "bool(jax.jit(lambda: jax.pure_callback("
        "lambda x: np.bool_(type(x) is np.ndarray), np.True_, jnp.ones(2)))())",
        True,
    ),
    ("0.4.13", "[getattr(jnp, name)(1.5).tolist() for name in ['fix', 'ceil']]", [1, 2]),
    (
        "0.2.20",
        "[getattr(jax.ops, n)(np.ones(1), 0, 2).tolist() for n in ('index_add', 'index_update')]",
        [[3], [2]],
    ),
    ("0.2.20", "[isinstance(x, (jnp.DeviceArray, int)) for x in (jnp.ones(1), 1, '')]", [1, 1, 0]),
    ("0.4.13", "jax.experimental.disable_x64()(jnp.ones)(1).dtype.name", "float32"),
    (
        "0.4.13",
        "round(float(jax.scipy.special.sph_harm("
        "jnp.array([1]), jnp.array([2]), jnp.array([0.3]), jnp.array([0.7]), 2)[0].real), 4)",
        -0.3637,
    ),
    ("0.4.13", "jax.random.threefry2x32_key(7).tolist()", [0, 7]),
    ("0.2.20", "jax.core.extract_call_jaxpr(jax.lax.sin_p, {'a': 1})", (None, {"a": 1})),
    ("0.4.6", "jax.ad.Zero is jax.interpreters.ad.Zero", True),
    ("0.4.13", "jax.core.unmapped_aval(3, 'i', 0, jax.core.ShapedArray((), float)).shape", (3,)),
    ("0.4.13", "jax.linear_util.wrap_init(abs).call_wrapped(-1)", 1),
    ("0.6.2", "jax.make_mesh((1,), ('x',)).axis_types[0].name", "Auto"),
]


@pytest.mark.parametrize(("as_of", "expression", "answer"), PROGRAMS)
def test_plain_code_gives_the_old_answer(as_of, expression, answer):
    target = str(min(versions.installed(), NEWEST))
    source = f"{HEAD}answer = {expression}\n"
    newest, outcome = migrate(source, as_of=as_of)
    assert "jaxcompat" not in newest
    assert [each for each in outcome.findings if not each.fixable] == []
    if target == str(NEWEST):
        names = {}
        exec(newest, names)
        assert names["answer"] == answer


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("jax.interpreters.pxla.multi_host_supported_collectives.add(jax.lax.pmin_p)", ""),
        ("jax.core.raise_to_shaped_mappings[C] = lambda aval, _: aval", ""),
        ("jax.config.enable_omnistaging()", ""),
        ("jax.config.FLAGS.jax_array = True", ""),
        ("jax.config.FLAGS.jax_enable_x64 = on", 'jax.config.update("jax_enable_x64", on)'),
        ("jnp.ones(3)[[0, 2]]", "jnp.ones(3)[np.array([0, 2])]"),
        ("jnp.eye(3).at[[slice(1), 0]]", "jnp.eye(3).at[tuple([slice(1), 0])]"),
        (
            "jax.experimental.host_callback.id_print(jnp.ones(2))",
            'jax.debug.print("{}", jnp.ones(2), ordered=True)',
        ),
        ("jax.experimental.pallas.load(ref, (i, j)) + 1", "ref[(i, j)] + 1"),
        ("jax.lax.pvary(x, 'i')", "jax.lax.pcast(x, 'i', to='varying')"),
        ("Array = jnp.DeviceArray", "Array = jax.Array"),
        ("kinds = jnp.DeviceArray, jax.core.Tracer", "kinds = jax.Array, jax.core.Tracer"),
        ("self.assertIsInstance(x, jnp.DeviceArray)", "self.assertIsInstance(x, jax.Array)"),
        ("d is jax.interpreters.batching.not_mapped", "d is None"),
        (
            "Union[jnp.ndarray, jnp.DeviceArray].__args__",
            "Union[jnp.ndarray, jax.core.Tracer].__args__",
        ),
    ],
)
def test_a_line_gets_its_plain_spelling(before, after):
    result, _ = migrate(f"{HEAD}jax.jit, jnp.e\n{before}\n", as_of="0.4.15")
    assert result.partition("jnp.e\n")[2].strip() == after


def test_a_removed_method_is_found_on_every_receiver_in_new_code():
    result, _ = migrate(HEAD + "f(jnp.ones(2).to_py(), x.to_py())", as_of="0.11.0")
    assert result == HEAD + "f(np.asarray(jnp.ones(2)), np.asarray(x))"


def test_the_calls_of_an_alias_are_fixed_and_the_alias_stays():
    source = (
        "from jax.experimental import shard_map\nrun = shard_map.shard_map\nrun(f, m, a, b{})\n"
    )
    result, outcome = migrate(source.format(""), as_of="0.4.30")
    assert result == source.format(", check_rep=False")
    assert all(each.fixable for each in outcome.findings)


def test_a_list_of_unknown_items_as_an_index_is_reported():
    _, outcome = migrate(HEAD + "jnp.ones(3)[[i, j]]")
    assert [(each.fixable, each.effect) for each in outcome.findings] == [(False, "error")]


def test_a_test_case_without_jaxs_assertions_is_absls():
    source = "from jax import test_util as jtu\nclass T(jtu.JaxTestCase):\n    def test(self): {}\n"
    result, _ = migrate(source.format("pass"))
    assert result.startswith("from absl.testing import parameterized\nclass T(parameterized.Test")
    assert migrate(source.format("self.assertAllClose(1, 1)"))[1].needs_jaxcompat


def test_a_helper_follows_the_files_names_and_indentation():
    source = "from jax import numpy as xp\nlen = 3\n\ndef f(x, i):\n  return xp.take(x, i), _take\n"
    result, _ = migrate(source, as_of="0.2.20")
    assert "\n  a, indices = xp.asarray(a)" in result
    assert "return _take_(x, i), _take\n" in result


def project(folder, **files):
    for name, text in files.items():
        file = folder / f"{name.replace('_in_', '/')}.py"
        file.parent.mkdir(exist_ok=True)
        file.write_text(text)

    def migrated(name):
        file = folder / f"{name}.py"
        return migrate(file.read_text(), path=file, as_of="0.3.15")

    return migrated


def test_a_dataclass_default_from_another_module(tmp_path):
    options = "@dataclass\nclass Loose: ...\n@dataclass(frozen=True)\nclass Firm: ...\n"
    user = "from dataclasses import dataclass\nimport options\n@dataclass\nclass C:\n"
    user += "    a: int = options.Loose()\n    b: int = options.Firm()\n"
    result, _ = project(tmp_path, options=options, user=user)("user")
    assert "lambda: options.Loose())\n    b: int = options.Firm()\n" in result


def test_a_script_loses_a_removed_import_that_nothing_uses(tmp_path):
    line = "from jax.ops import index_update\n"
    migrated = project(tmp_path, script=f"{line}print(1)\n", lib_in___init__=line)
    assert (migrated("script")[0], migrated("lib/__init__")[1].needs_jaxcompat) == (
        "print(1)\n",
        True,
    )


DRAWS = "import jax\ndef draw():\n    return jax.random.normal(jax.random.PRNGKey(0))\n"
SETTING = 'jax.config.update("jax_threefry_partitionable", False)'


def test_a_script_that_only_imports_what_draws_sets_the_flag(tmp_path):
    migrated = project(
        tmp_path, main="import os\nimport train\n", train="import model\n", model=DRAWS
    )
    lines = migrated("main")[0].splitlines()
    assert (lines[1], lines[2][: len(SETTING)], lines[3]) == ("import jax", SETTING, "import train")
    assert SETTING not in migrated("train")[0] + migrated("model")[0]


def test_a_module_that_is_also_run_sets_the_flag_only_then(tmp_path):
    train = f'{DRAWS}if __name__ == "__main__":\n    draw()\n'
    result, _ = project(tmp_path, app_in___init__="", app_in_train=train)("app/train")
    assert f'"__main__":\n    {SETTING}' in result


def test_a_script_may_share_its_name_with_a_module(tmp_path):
    script = f"from lib.method import SCALE\n{DRAWS}print(draw())\n"
    migrated = project(tmp_path, examples_in_method=script, lib_in_method="SCALE = 1\n")
    assert f"\n{SETTING}" in migrated("examples/method")[0]


def test_a_removed_name_that_reaches_getattr_through_a_function_is_kept():
    source = HEAD + "def wrap(name):\n    return getattr(jnp, name)\nwrap({!r})\n"
    assert "{'fix': jnp.trunc}.get(name) or " in migrate(source.format("fix"), as_of="0.6.2")[0]
    assert migrate(source.format("e"), as_of="0.6.2")[0] == source.format("e")


def test_an_alias_of_the_old_array_class_that_is_tested_for_keeps_that_class():
    source = HEAD + "Array = jnp.DeviceArray\nisinstance(x, Array)\n"
    assert migrate(source, as_of="0.3.15")[1].needs_jaxcompat


@pytest.mark.parametrize(
    ("line", "is_plain"),
    [
        ("ad.primitive_jvps[p] = lambda xs, ts: (p.bind(*xs), ts[0])", True),
        ("ad.primitive_jvps[p] = lambda xs, ts: (p.bind(*xs), [ts[0], None])", False),
        ("ad.primitive_transposes[p] = lambda ct, x: [ad.Zero(x.aval)]", True),
        ("ad.primitive_transposes[p] = lambda ct, x: [ct] if x else ad.Zero", False),
        ("batching.primitive_batchers[p] = rule", True),
        ("rule = batching.primitive_batchers[jax.lax.sin_p]", False),
    ],
)
def test_a_table_of_rules_stays_plain_where_it_is_only_given_an_ordinary_rule(line, is_plain):
    source = f"import jax\nfrom jax.interpreters import ad, batching\n{line}\n"
    assert migrate(source, as_of="0.4.30")[1].needs_jaxcompat is not is_plain


def test_a_function_ahead_of_a_call_primitives_operands_is_found_at_any_age():
    source = "from jax.extend.core.primitives import call_p\ncall_p.bind({})\n"
    assert "methods.old(call_p).bind(f, x)" in migrate(source.format("f, x"))[0]
    assert migrate(source.format("x, call_jaxpr=j"))[1].findings == ()


def test_captured_output_of_callbacks_is_in_doubt_without_a_barrier():
    source = HEAD + "def test(capfd):\n    jax.debug.print('')\n    {}\n    capfd.readouterr()\n"
    doubted = [
        any("effects_barrier" in each for each in real_doubts(migrate(text, as_of="0.4.30")[1]))
        for text in map(source.format, ["pass", "jax.effects_barrier()"])
    ]
    assert doubted == [True, False]
