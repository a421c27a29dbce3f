import pytest

from tests.codemods.migrating import assert_migrates, migrate_cells


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("from jax import tree_map; tree_map", "from jax.tree_util import tree_map; tree_map"),
        ("from jax import tree_map as m\nm", "from jax.tree_util import tree_map as m\nm"),
        (
            "from jax import tree_multimap\ntree_multimap",
            "from jax.tree_util import tree_map\ntree_map",
        ),
        (
            "from jax import grad, tree_map, jit, tree_leaves\ntree_map, tree_leaves",
            "from jax import grad, jit\nfrom jax.tree_util import tree_map, tree_leaves\n"
            "tree_map, tree_leaves",
        ),
        (
            "from jax import tree_map, tree_multimap\ntree_map, tree_multimap",
            "from jax.tree_util import tree_map\ntree_map, tree_map",
        ),
        (
            "from jax import grad, \\\n    tree_map\ntree_map",
            "from jax import grad\nfrom jax.tree_util import tree_map\ntree_map",
        ),
        (
            "if x: from jax import grad, tree_map",
            "if x: from jax import grad; from jax.tree_util import tree_map",
        ),
        (
            "import jax.experimental.optimizers as s\ns.adam",
            "import jax.example_libraries.optimizers as s\ns.adam",
        ),
        (
            "import jax.experimental.optimizers\njax.experimental.optimizers.adam, jax.jit",
            "import jax\nimport jax.example_libraries.optimizers\n"
            "jax.example_libraries.optimizers.adam, jax.jit",
        ),
        ("from jax.experimental.stax import *", "from jax.example_libraries.stax import *"),
        ("from jax import api\napi.grad", "import jax\njax.grad"),
        ("from jax import core\ncore.Primitive", "from jax.extend import core\ncore.Primitive"),
        (
            "from jax import core\ncore.Primitive, core.Tracer",
            "from jax import core\nimport jax.extend.core\njax.extend.core.Primitive, core.Tracer",
        ),
    ],
)
def test_imports_follow_their_names(before, after):
    assert_migrates(before + "\n", after + "\n")


@pytest.mark.parametrize(
    "reason",
    ["prod = 1", "def f(prod): product", "__all__ = ['product']", "print(prod)", "product = 2"],
)
def test_an_import_keeps_its_name_where_renaming_is_unsafe(reason):
    assert_migrates(
        f"from jax.numpy import product\nproduct\n{reason}\n",
        f"from jax.numpy import prod as product\nproduct\n{reason}\n",
    )


def test_no_builtin_is_shadowed():
    assert_migrates(
        "from jax.numpy import alltrue\nalltrue\n",
        "from jax.numpy import all as alltrue\nalltrue\n",
    )


def test_a_new_import_takes_a_free_name():
    assert_migrates(
        "from jax import ops\njnp = jax = numpy = 1\nops.index_add(x, 0, 1)\n",
        "from jax import numpy as jax_numpy\njnp = jax = numpy = 1\n"
        "jax_numpy.asarray(x).at[0].add(1)\n",
    )


def test_comments_stay_with_their_names():
    assert_migrates(
        """
        from jax import (  # core
            grad,  # slopes
            tree_map,  # trees
            jit,  # speed
            tree_leaves,
        )
        """,
        """
        from jax import (  # core
            grad,  # slopes
            jit,  # speed
        )
        from jax.tree_util import tree_map  # trees
        from jax.tree_util import tree_leaves
        """,
    )


def test_the_comment_of_a_deleted_import_stays():
    assert_migrates(
        "import jax.numpy as jnp\nfrom jax import ops  # why\nops.index_add(jnp.ones(2), 0, 1)\n",
        "import jax.numpy as jnp\n# why\njnp.ones(2).at[0].add(1)\n",
    )


def test_a_block_is_not_left_empty():
    assert_migrates(
        "import jax.numpy as jnp\nif x:\n    from jax import ops\n"
        "ops.index_add(jnp.ones(2), 0, 1)\n",
        "import jax.numpy as jnp\nif x:\n    pass\njnp.ones(2).at[0].add(1)\n",
    )


def test_jax_is_never_imported_before_the_environment_is_set():
    assert_migrates(
        """
        import os
        os.environ["XLA_FLAGS"] = flags
        import jax  # noqa: E402
        jax.core.Primitive, jax.jit
        """,
        """
        import os
        os.environ["XLA_FLAGS"] = flags
        import jax  # noqa: E402
        import jax.extend.core  # noqa: E402
        jax.extend.core.Primitive, jax.jit
        """,
    )


def test_an_optional_import_stays_optional():
    source = "try:\n    import jax\n{}except ImportError:\n    jax = None\ndef f(): return {}\n"
    assert_migrates(
        source.format("", "jax.core.Primitive"),
        source.format("    import jax.extend.core\n", "jax.extend.core.Primitive"),
    )


def test_a_local_import_stays_local():
    assert_migrates(
        "def f():\n\timport jax\n\treturn jax.core.Primitive\n",
        "def f():\n\timport jax\n\timport jax.extend.core\n\treturn jax.extend.core.Primitive\n",
    )


def test_a_local_import_does_not_capture_a_global_name():
    assert_migrates(
        "import jax\ndef f():\n    jax.jit\n    from jax import core\n"
        "    core.Primitive, core.Tracer\n",
        "import jax\ndef f():\n    jax.jit\n    from jax import core\n"
        "    from jax.extend import core as jax_extend_core\n"
        "    jax_extend_core.Primitive, core.Tracer\n",
    )


def test_an_import_for_type_checkers_is_not_relied_on():
    head = "from jax import ops\nif TYPE_CHECKING:\n    import jax.numpy as xp\n"
    assert_migrates(
        head + "ops.index_add(x, 0, 1)\n",
        head.replace("from jax import ops", "import jax.numpy as jnp")
        + "jnp.asarray(x).at[0].add(1)\n",
    )


@pytest.mark.parametrize("end", ["\r\n", "\r"])
def test_new_lines_get_the_files_line_ends(end):
    cells, _ = migrate_cells([f"import jax{end}jax.core.Primitive"])
    assert cells == [f"import jax{end}import jax.extend.core{end}jax.extend.core.Primitive"]


def test_cells_share_imports_and_have_their_own_positions():
    cells, outcome = migrate_cells(
        ["import jax", "x = 1\n", "\njax.core.Primitive"], kind="notebook"
    )
    assert cells == ["import jax\nimport jax.extend.core", "x = 1\n", "\njax.extend.core.Primitive"]
    assert [(each.cell, each.line, each.column) for each in outcome.findings] == [(2, 2, 1)]
