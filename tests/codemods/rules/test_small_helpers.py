import pytest

from tests.codemods.migrating import assert_migrates, migrate


def test_a_helper_is_defined_below_the_imports():
    before = """
        import jax
        import os
        keys, values = jax.util.unzip2(os.environ.items())
    """
    after = """
        import os


        def _unzip2(pairs):
            \"""Stands in for `jax.util.unzip2`, which JAX removed.\"""
            pairs = [(x, y) for x, y in pairs]
            return tuple(x for x, _ in pairs), tuple(y for _, y in pairs)


        keys, values = _unzip2(os.environ.items())
    """
    assert_migrates(before, after, no_shim=True)


@pytest.mark.parametrize(
    ("call", "answer"),
    [
        ("map(pow, [2, 3], iter([2, 2]))", [4, 9]),
        ("zip('ab', range(2))", [("a", 0), ("b", 1)]),
        ("util.unzip2(iter([(1, 2), (3, 4)]))", ((1, 3), (2, 4))),
        ("util.unzip2([])", ((), ())),
        ("util.unzip3([(1, 2, 3)])", ((1,), (2,), (3,))),
        ("util.split_list(range(4), [1, 2])", [[0], [1, 2], [3]]),
        ("util.subvals([1, 2], [(1, 5)])", (1, 5)),
        ("util.concatenate([(1,), [2]])", [1, 2]),
        ("util.tuple_insert((1, 3), 1, 2), util.tuple_delete((1, 2), 0)", ((1, 2, 3), (2,))),
    ],
)
def test_the_copies_work_and_need_no_import(call, answer):
    source = (
        "from jax import util\nfrom jax.util import safe_map as map, safe_zip\nzip = safe_zip\n"
    )
    result, _ = migrate(f"{source}answer = {call}\nutil.unzip2\n", no_shim=True)
    assert (result[:4], "import" in result) == ("def ", False)
    names = {}
    exec(result, names)
    assert names["answer"] == answer
    with pytest.raises(ValueError, match="length"):
        names["zip"]([1], [])
