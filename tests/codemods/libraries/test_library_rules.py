import pytest

from tests.codemods.migrating import (
    assert_migrates,
    assert_reported,
    assert_unchanged,
    migrate,
    migrate_cells,
)

NN, NNX, OCP = (
    "import flax.linen as nn\n",
    "from flax import nnx\n",
    "import orbax.checkpoint as ocp\n",
)
MODULE = NNX + "class M(nnx.Module):\n    def __init__(self, rngs):\n        "
OLD = "0.3.15"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "from optax import additive_weight_decay as d\nd(1)",
            "from optax import add_decayed_weights as d\nd(1)",
        ),
        ("import optax\noptax.hvp(f)", "import optax\noptax.second_order.hvp(f)"),
        (
            "from flax.optim import DynamicScale\nDynamicScale()",
            "from flax.training.dynamic_scale import DynamicScale\nDynamicScale()",
        ),
        ("from flax import linen, optim\nlinen.relu", "from flax import linen\nlinen.relu"),
        ("import flax\nflax.nn.initializers.ones", "import flax\nflax.linen.initializers.ones"),
        (
            "from optax._src.loss import l2_loss\nl2_loss(x)",
            "from optax import l2_loss\nl2_loss(x)",
        ),
        (
            MODULE.replace("rngs", "*parts: nnx.Module") + "self.a = parts",
            MODULE.replace("rngs", "*parts: nnx.Module") + "self.a = nnx.data(parts)",
        ),
        (NNX + "nnx.grad(f); opt.update(grads=g)", NNX + "nnx.grad(f); opt.update(g)"),
        ("import haiku as hk\nhk.vmap(f)", "import haiku as hk\nhk.vmap(f, split_rng=False)"),
        (NN + "nn.LayerNorm(feature_axis=1)", NN + "nn.LayerNorm(feature_axes=1)"),
        (
            NN + "nn.LSTMCell(name='a')((c, h), x)",
            NN + "nn.LSTMCell(name='a', features=c.shape[-1])((c, h), x)",
        ),
        (NN + "cell = nn.GRUCell()", NN + "cell = nn.GRUCell(features=None)"),
        (
            NN + "nn.GRUCell.initialize_carry(k, (), n)",
            NN + "nn.GRUCell(features=n, parent=None).initialize_carry(k, (n,))",
        ),
        (
            "import flax\nv = jit(m.init)(k, x)\nv['params'].unfreeze().keys()",
            "import flax\nv = jit(m.init)(k, x)\nflax.core.unfreeze(v['params']).keys()",
        ),
        (
            "import flax\nv = (m.init(k, x)).copy(\n    more\n)",
            "import flax\nv = flax.core.copy((m.init(k, x)),\n    more\n)",
        ),
        (
            MODULE + "self.a = {n: nnx.Param(0) for n in 'ab'}",
            MODULE + "self.a = nnx.data({n: nnx.Param(0) for n in 'ab'})",
        ),
        (
            MODULE + "a = []; a += [Block(rngs=rngs)]; self.a = a",
            MODULE + "a = []; a += [Block(rngs=rngs)]; self.a = nnx.data(a)",
        ),
        (
            "import os\n" + OCP + "ocp.CheckpointManager(f'runs/{n}')",
            "import os\n" + OCP + "ocp.CheckpointManager(os.path.abspath(f'runs/{n}'))",
        ),
    ],
)
def test_what_raises_today_is_rewritten_whatever_its_age(before, after):
    assert_migrates(before + "\n", after + "\n")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "import flax\nrest, p = v.pop('params')",
            "import flax\nrest, p = flax.core.pop(v, 'params')",
        ),
        ("import flax\np = s.params.unfreeze()", "import flax\np = flax.core.unfreeze(s.params)"),
        (
            "import flax\nrest, p = m.init(k, x)['a'].pop('b')",
            "import flax\nrest, p = flax.core.pop(m.init(k, x)['a'], 'b')",
        ),
        ("import flax\np = params.copy(new)", "import flax\np = flax.core.copy(params, new)"),
        (
            "import optax\noptax.rmsprop(1, 1, 1, 0, True)",
            "import optax\noptax.rmsprop(1, 1, 1, 0, centered=True)",
        ),
        (
            NN + "nn.MultiHeadDotProductAttention(1)(q, k, m)",
            NN + "nn.MultiHeadDotProductAttention(1)(q, k, mask=m)",
        ),
    ],
)
def test_what_means_something_else_today_is_rewritten_in_old_code_alone(before, after):
    assert_migrates(before + "\n", after + "\n", as_of=OLD)
    assert_unchanged(before + "\n")


@pytest.mark.parametrize(
    "source",
    [
        "import flax\nparams = variables.pop('params')",
        "import flax\nlow, high = ranges.pop('x')",
        "import flax\nv = flax.core.freeze(d)\nrest, p = v.pop('params')",
        "import flax\nd = {'params': (1, 2)}\na, b = d.pop('params')",
        "import flax, copy\nb = copy.copy({})\nc = a.copy('F')\nmodel.unfreeze()",
        "import flax\nclass A:\n    def unfreeze(self): ...\nb = a.unfreeze()",
        "rest, p = v.pop('params')",
        "import flax\nis_tree = isinstance(v, flax.core.FrozenDict) or isinstance(v, dict)",
        NN + "nn.GRUCell(8).initialize_carry(k, (2, 8))\nisinstance(c, nn.GRUCell)",
        NNX + "o = nnx.Optimizer(m, tx, wrt=nnx.Param)\noptimizer.update(m, grads)",
        MODULE + "self.a = [1, 2]; self.b = None; self.c = nnx.List([nnx.Param(0)])",
        MODULE + "self.a = [nnx.Not(nnx.Param)]; b = self.b = [nnx.Param(0)]",
        NNX + "o = nnx.Optimizer(m, tx, wrt=nnx.Param)\no.update(m, g)",
        MODULE.replace("e)", "e, pytree=False)") + "self.a = [nnx.Param(0)]",
        OCP + "ocp.CheckpointManager('gs://bucket/a'); ocp.CheckpointManager('/a')",
        OCP + "ocp.PyTreeCheckpointer().metadata('/a').item_metadata",
        "try:\n    from flax import optim\nexcept ImportError:\n    optim = None",
        "import optax\nif hasattr(optax, 'hvp'):\n    optax.hvp(f)",
        "import flax\nif flax.__version__ < '0.4':\n    flax.nn.Dense",
        "try:\n from optax.second_order import hvp\nexcept ImportError:\n from optax import hvp",
    ],
)
@pytest.mark.parametrize("as_of", [None, OLD])
def test_code_that_works_today_is_left_alone(source, as_of):
    assert_unchanged(source + "\n", as_of=as_of)


@pytest.mark.parametrize(
    ("source", "rule", "phrase"),
    [
        ("from flax import nn\nnn.Dense(x, 2)", "library-name", "jaxcompat revive"),
        ("import flax\nflax.optim.LAMB(1).create(p)", "library-name", "all zeros"),
        (
            "import flax\nflax.optim.Adam().create(p).state.param_states",
            "flax-optim",
            "param_states",
        ),
        ("import flax\nOptimizer = 1\nflax.optim.Adam()", "flax-optim", "is taken"),
        ("import flax\nclass Mine(flax.optim.Adam): ...", "flax-optim", "builds on"),
        ("import chex\nchex.assert_trees_all_close(a, b, ignore_nones=on)", "library-call", "None"),
        (NN + "make(cell=nn.LSTMCell)", "recurrent-cell", "features"),
        (NN + "nn.ConvLSTMCell.initialize_carry(k, (2,), (4, 4, 1))", "recurrent-cell", "shape"),
        ("import optax\noptax.adabelief(1)", "library-result", "new momentum"),
        (NNX + "nnx.Dropout(0.5, rngs=rngs)", "library-result", "forks"),
        (
            "from flax.training import early_stopping as e\ne.EarlyStopping()\nok, s = s.update(1)",
            "library-call",
            "has_improved",
        ),
    ],
)
def test_what_has_no_sound_rewrite_is_reported(source, rule, phrase):
    assert_reported(source + "\n", rule, phrase, as_of=OLD)


def test_the_first_parameters_of_early_flax_are_reported():
    source = "import flax\nparams = model.init(key, x)\nstate = tx.init(params)\n"
    assert_reported(source, "library-result", "initial parameters", as_of="0.2.20")
    assert_unchanged(source, as_of=OLD)


def test_an_old_target_keeps_the_libraries_of_its_day():
    assert_unchanged(NNX + "nnx.Optimizer(model, tx)\n", target="0.5.3")


def test_the_optimizer_classes_go_above_their_first_use_and_its_comment():
    source = "from flax import optim\r\n\r\n# Makes it.\r\nrule = optim.Adam()\r\n"
    (result,), _ = migrate_cells([source])
    assert result.endswith("\r\n\r\n\r\n# Makes it.\r\nrule = Adam()\r\n")
    assert "\n" not in result.replace("\r\n", "")
    assert "import optim" not in result


@pytest.mark.parametrize(
    ("use", "phrase"),
    [
        ("isinstance(v, flax.core.FrozenDict)", "Mapping"),
        ("optax.masked(tx, flax.core.freeze(mask))", "labels"),
    ],
)
def test_code_that_matches_its_own_frozen_dicts_keeps_getting_them(use, phrase, tmp_path):
    flag = 'flax.config.update("flax_return_frozendict", True)  # As before flax 0.7.1.'
    source = f"import flax, optax\n{use}\n"
    assert_migrates(source, f"import flax, optax\n\n{flag}\n{use}\n", as_of=OLD)
    assert_unchanged(source)
    (tmp_path / "__init__.py").touch()
    assert_reported(source, "frozen-dict", phrase, as_of=OLD, path=tmp_path / "a.py")


def test_a_path_that_may_be_relative_is_a_doubt():
    _, outcome = migrate(OCP + "ocp.CheckpointManager(args.folder)\n", as_of=OLD)
    assert outcome.findings == ()
    assert "must be absolute" in outcome.doubts[0].message
