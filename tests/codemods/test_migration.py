"""What holds for every input: the result parses, a second run is idle, and nothing else moves."""

import ast
import importlib.metadata
import io
import random
import textwrap
import tokenize
from collections import Counter

import pytest

from jaxcompat._catalog import index
from jaxcompat._catalog.model import Removed
from jaxcompat._catalog.moves import affects
from jaxcompat._catalog.releases import release
from jaxcompat._project.python.tree import UnparsableError
from jaxcompat_codemods._engine.splices import applied
from jaxcompat_codemods._migration import transform
from jaxcompat_codemods._model import Options, Unit
from tests.codemods.migrating import migrate, migrate_cells

IMPORTS = [
    "import jax",
    "import jax.numpy as jnp, numpy as np",
    "import jax.experimental.stax; import jax.config",
    "from jax import ops, core, tree_multimap",
    "from jax import (grad,  # COMMENT\n    tree_map, jit,\n    # COMMENT\n    partial, util)",
    "from jax.ops import (\n    index,  # COMMENT\n    segment_sum,\n    index_add  # COMMENT\n)",
    "from jax.numpy import product, \\\n    clip, msort",
    "from jax.config import config",
]
EXPRESSIONS = [
    "jax.tree_map({}, {})",
    "tree_multimap({}, *{})",
    "partial(clip, {}, a_min={})",
    "jnp.clip(a_max={},  # COMMENT\n a={})",
    "jnp.take_along_axis({},\n {}, 0,  # COMMENT\n)",
    "ops.index_update({},  # COMMENT\n ops.index[1:], {})",
    "index_add(({}), index[{}], 1)",
    "msort({} + {})",
    "({}).split(  # COMMENT\n {})",
    "(jax  # COMMENT\n .core.Primitive({}, {}))",
    "util.safe_map(lambda jnp: jnp.product({}), {})",
    "[np.float({}), 'é#', {}]",
    "(product if {} else jax.random.gamma)({})",
    "float(jnp.ones(1) * {})  # COMMENT\n + {}",
    "jnp.hstack([{}, [  # COMMENT\n {}]])",
    "jax.sharding.PartitionSpec({}) == ({},)",
    "core.ShapedArray({}, {},  # COMMENT\n named_shape=x.named_shape)",
    "core.Tracer, jnp.NINF ** {}, jax.experimental.stax.Dense({})",
]
STATEMENTS = ["x = {}", "{}; y = 1", "assert ({})", "config.update('jax_array', True); ({})"]
BLOCKS = [
    "def f(x, prod):\n{}",
    "class C:\n{}",
    "if x: pass\nelif y:\n{}",
    "try:\n{}\nfinally: pass",
]
OPTIONS = [{}, {"as_of": "0.2.20"}, {"as_of": "0.3.15", "no_shim": True}, {"target": ">=0.4.13"}]
BYSTANDER = "\x0cuntouched  =  'jax.tree_map' ;"


def expression(rng, depth):
    if not depth:
        return rng.choice(["x", "g()", "2", "[a, b]"])
    return "({})".format(
        rng.choice(EXPRESSIONS).format(*(expression(rng, rng.randrange(depth)) for _ in "ab"))
    )


def block(rng, depth):
    lines = rng.sample(IMPORTS, rng.randint(5, 8) if depth == 2 else rng.randint(0, 1))
    for _ in range(rng.randint(1, 3)):
        if depth and rng.random() < 0.4:
            lines.append(rng.choice(BLOCKS).format(textwrap.indent(block(rng, depth - 1), "\t")))
        else:
            lines.append(rng.choice(STATEMENTS).format(expression(rng, 3)))
    return "\n".join(lines)


def comments(source):
    tokens = tokenize.generate_tokens(io.StringIO(source, newline=None).readline)
    return Counter(each.string for each in tokens if each.string.startswith("# note"))


@pytest.mark.parametrize("seed", range(40))
def test_generated_programs(seed):
    rng = random.Random(seed)
    end = rng.choice(["\n", "\r\n"])
    pieces = f"{block(rng, 2)}\n{BYSTANDER}".replace("\n", end).split("COMMENT")
    source = "".join(f"{piece}note {n}" for n, piece in enumerate(pieces[:-1])) + pieces[-1]

    (result,), outcome = migrate_cells([source], **rng.choice(OPTIONS))

    ast.parse(result)
    assert comments(result) == comments(source)
    assert result.endswith(end + BYSTANDER)
    assert result.count("\n") == result.count(end)
    bounds = [bound for edit in outcome.edits for bound in (edit.start, edit.end)]
    assert bounds == sorted(bounds)


def test_every_removed_name_is_fixed_or_reported():
    gone = [
        e for e in index.everything() if isinstance(e, Removed) and e.release and not e.returned
    ]
    paths = sorted({entry.path for entry in gone} - {"jax.config", "jax.memory"})
    packages = sorted({path.partition(".")[0] for path in paths if "." in path})
    uses = (path if "." in path else f"import {path}" for path in paths)
    source = f"import {', '.join(packages)}\n" + "".join(f"{use}\n" for use in uses)
    _, outcome = migrate(source)
    lines = {finding.line for finding in outcome.findings}
    assert [path for line, path in enumerate(paths, 2) if line not in lines] == []


def test_unreadable_code_is_placed():
    with pytest.raises(UnparsableError) as raised:
        transform(Unit(("x = 1", "\nprint 'x'")), Options())
    assert (raised.value.cell, raised.value.line) == (1, 2)


@pytest.mark.parametrize("link", [" + 1", ".T", ".split(2)"])
def test_long_chains_are_migrated_or_refused(link):
    head = "import jax.numpy as jnp\n"
    result, _ = migrate(f"{head}jnp.clip(x{link * 100}, a_min=0)\n")
    assert "min=0" in result
    assert "a_min" not in result
    with pytest.raises(UnparsableError, match="nested too deeply"):
        migrate(f"{head}jnp.clip(x{link * 100_000}, a_min=0)\n")


def test_every_new_spelling_exists(python):
    """Each name is used in a function of its own, once as an attribute and once imported."""
    installed = release(importlib.metadata.version("jax"))
    removed = (entry for entry in index.everything() if isinstance(entry, Removed))
    importable = (e for e in removed if e.owner.islower() and e.owner != "numpy.ndarray")
    gone = [entry for entry in importable if affects(entry, (installed,))]
    # Names that moved together are rewritten alike, so one of each kind will do.
    kinds = {
        (e.owner, e.module, e.inline, *(h.path.rpartition(".")[0] for h in e.homes)): e
        for e in gone
    }
    gone = list(kinds.values())
    bodies = [f"from {e.owner} import {e.name} as x\n    x" for e in gone]
    bodies += [f"import {e.path if e.module else e.owner}\n    {e.path}" for e in gone]
    source = "".join(f"def use_{n}():\n    {body}\n" for n, body in enumerate(bodies))
    outcome = transform(Unit((source,)), Options(target=(installed,)))
    left = {(each.line - 1) // 3 for each in outcome.findings if not each.fixable}
    fixed = {(each.line - 1) // 3 for each in outcome.findings} - left
    (migrated,) = applied([source], outcome.edits)

    main = f"""
        import uses
        for number in {sorted(fixed)}:
            try:
                getattr(uses, f"use_{{number}}")()
            except Exception as error:
                print(number, repr(error))
    """
    failures = [line.split(" ", 1) for line in python(main, uses=migrated).splitlines()]
    assert fixed
    assert not failures, "\n".join(f"{bodies[int(n)]!r}: {error}" for n, error in failures)
