"""The interpreter specialises a line that runs again, and must still ask us each time."""

from types import ModuleType

import pytest

from jaxcompat._runtime import interpreter

LOOKUPS = """
    import collections
    import jax, jax.numpy as jnp, numpy as np
    from jax.numpy import take

    table, key = jnp.arange(3.0), jax.random.PRNGKey(0)

    def answers():
        from jax.numpy import take as imported_here
        held = jnp.take
        takes = jnp.take(table, 7), held(table, 7), take(table, 7), imported_here(table, 7)
        methods = table.take(7), type(table).take(table, 7)
        absent = (jax, "tree_multimap"), (np, "float_"), (collections, "Iterable")
        return (
            *(float(each) for each in (*takes, *methods)),
            round(float(jax.random.normal(key)), 4),
            jax.__version__,
            *(hasattr(*each) for each in absent),
        )

    def hot():
        return {repr(answers()) for _ in range(150)}
"""


def test_every_kind_of_lookup_keeps_its_view_in_a_loop(python):
    printed = python(
        """
        import jaxcompat, old, unserved
        plain = unserved.hot()
        old.hot()  # Its lines are specialised already when `install()` comes.
        jaxcompat.install("0.2.20", only=["old"])
        print(*old.hot(), unserved.hot() == plain, sep="\\n")
        """,
        old=LOOKUPS,
        unserved=LOOKUPS,
    )
    old = (*[2.0] * 6, -0.2058, "0.2.20", True, True, True)
    assert printed.splitlines() == [repr(old), "True"]


def test_a_missing_name_keeps_pythons_message():
    module = ModuleType("some")
    module.__class__ = interpreter.module_class(ModuleType, {})
    with pytest.raises(AttributeError, match="module 'some' has no attribute 'name'"):
        _ = module.name


def test_an_interpreter_that_passes_over_descriptors_is_refused(monkeypatch):
    monkeypatch.setattr(interpreter, "_subclass", lambda base, members: base)
    interpreter._check_hot_lookups.cache_clear()
    with pytest.raises(RuntimeError, match="cannot give old results on Python"):
        interpreter.module_class(ModuleType, {})
