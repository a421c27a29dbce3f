from tests.codemods.migrating import assert_migrates, assert_unchanged, migrate


def test_examples_are_migrated_and_prose_and_output_stay():
    text = """
        def f():
            '''Like jax.tree_map.

            >>> import jax
            >>> NAME(abs,
            ...      [-1])
            [
            ... jax.tree_map

            Then:

              >>> NAME(abs, [])'''
    """
    before, after = (
        text.replace("NAME", name) for name in ("jax.tree_map", "jax.tree_util.tree_map")
    )
    assert_migrates(before, after)
    assert [(each.line, each.column) for each in migrate(before)[1].findings] == [(5, 9), (12, 11)]


def test_an_example_imports_what_the_module_no_longer_gives_it():
    before = """
        '''
        >>> tree_multimap(max, [jnp.product(x)], [1])
        '''
        import jax.numpy as jnp
        from jax import tree_multimap

        tree_multimap(max, jnp.ones(1), b)
    """
    after = """
        '''
        >>> tree_map(max, [jnp.prod(x)], [1])
        '''
        import jax.numpy as jnp
        from jax.tree_util import tree_map

        tree_map(max, jnp.ones(1), b)
    """
    assert_migrates(before, after)
    assert_migrates(
        """
        def f():
            '''
            >>> jax.grad(f)
            '''
        import jax
        import jax.numpy as jnp
        jax.ops.index_add(jnp.ones(1), 0, 1)
        """,
        """
        def f():
            '''
            >>> import jax
            >>> jax.grad(f)
            '''
        import jax.numpy as jnp
        jnp.ones(1).at[0].add(1)
        """,
    )


def test_a_new_import_goes_into_the_example():
    result, _ = migrate('import jax\ndef f():\n    """\n    >>> jax.core.Primitive("p")\n    """\n')
    assert result.startswith("import jax\ndef f():")
    assert "    >>> import jax.extend.core\n    >>> jax.extend.core.Primitive(" in result


def test_other_strings_and_pseudocode_stay():
    assert_unchanged('import jax\ntext = """\n>>> jax.tree_map\n"""\n')
    assert_unchanged('"""\n>>> import jax\n>>> jax.tree_map(<function>)\n"""\n')


def test_expected_arrays_lose_their_old_name_and_keep_their_alignment():
    before = """\
import jax.numpy as jnp

def f():
    '''Gives a DeviceArray(...) of ones.

    >>> jnp.ones((2, 1))
    DeviceArray([[1.],
                 [1.]], dtype=float32)
    >>> jax.tree_leaves(print(" " * 8 + "x"))
            x
    '''
"""
    after = before.replace("DeviceArray([[1.],\n      ", "Array([[1.],\n")
    after = after.replace("jax.tree_leaves", "jax.tree_util.tree_leaves")
    assert_migrates("import jax\n" + before, "import jax\n" + after)
