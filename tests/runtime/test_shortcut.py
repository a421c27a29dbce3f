"""An eager call skips wrappers only where they would have passed it on."""

from itertools import product

import jax.numpy as jnp
import numpy as np
import pytest

from jaxcompat._catalog import index
from jaxcompat._jax import homes, versions
from jaxcompat._runtime import shortcut


def wrapped(*tests):
    """A function behind one wrapper for each test, and the list of the wrappers that ran."""
    ran, layers = [], []

    def around(number, inside):
        return lambda *args, **kwargs: ran.append(number) or inside(*args, **kwargs)

    def function(*args, **kwargs):
        return args, kwargs

    for number, test in enumerate(tests):
        layers.append(shortcut.Layer(function, test))
        function = around(number, function)
    return shortcut.past_idle("jax.numpy.sum", function, layers), ran


def always(*args, **kwargs):
    return True


def test_only_the_outer_idle_wrappers_are_skipped():
    function, ran = wrapped(always, shortcut.never, always)
    x = jnp.ones(2)
    assert function(x, 1, axis=0) == ((x, 1), {"axis": 0})
    assert ran == [1, 0]


@pytest.mark.parametrize(
    ("dtype", "args", "kwargs"),
    [
        ("int32", (1,), {"a": 1}),
        ("float32", ([1],), {"a": 1}),
        ("float32", (1,), {"a": [1]}),
        ("float32", (1,), {"b": 1}),
        ("float32", (1, 1), {"a": 1}),
        ("float32", (), {"a": 1}),
    ],
)
def test_another_form_of_call_is_judged_afresh(dtype, args, kwargs):
    function, ran = wrapped(lambda x, *a, **k: (x.dtype, a, k) == ("float32", (1,), {"a": 1}))
    function(jnp.ones(2, "float32"), 1, a=1)
    assert ran == []
    function(jnp.ones(2, dtype), *args, **kwargs)
    assert ran == [0]


def test_a_call_without_a_concrete_array_meets_every_wrapper():
    function, ran = wrapped(always)
    function(np.ones(2)), function(a=jnp.ones(2))
    assert ran == [0, 0]


def test_an_argument_whose_class_has_no_hash():
    unhashable = type("Meta", (type,), {"__hash__": None})("Odd", (), {})()
    function, _ = wrapped(always)
    assert function(jnp.ones(2), unhashable)[0][1] is unhashable


def marked_handlers():
    entries = [e for e in index.everything() if e.path.startswith(shortcut._ON_ARRAYS)]
    paths = {e.handler for e in entries if getattr(e, "handler", "") and versions.has_changed(e)}
    handlers = {path: homes.load(path) for path in sorted(paths)}
    return {path: each for path, each in handlers.items() if hasattr(each, "is_idle")}


def test_a_handler_passes_on_every_call_of_a_form_that_it_calls_idle():
    """Each group holds values of one type that handlers tell apart."""
    groups = [
        [0, -1, 2**40],
        [0.0, 1.5],
        [None],
        [[1], [None], [[0], 1]],
        [(1,), (1.0,)],
        [jnp.array(0), jnp.ones(1), jnp.ones(2, bool)],
        [np.ones(1), np.arange(2)],
    ]
    places = [
        lambda value: ((value,), {}),
        lambda value: ((value, value), {}),
        *(lambda value, name=name: ((), {name: value}) for name in ("axis", "where", "initial")),
    ]
    forms = [[((), {})], *([*map(place, group)] for place, group in product(places, groups))]
    dtypes = ("bool", "int32", "float32", "complex64")
    firsts = [[jnp.zeros(shape, dtype) for shape in ((), (1,), (2, 2))] for dtype in dtypes]
    checked = set()
    for (path, handler), arrays, form in product(marked_handlers().items(), firsts, forms):
        calls = [((x, *args), kwargs) for x, (args, kwargs) in product(arrays, form)]
        if not any(handler.is_idle(*args, **kwargs) for args, kwargs in calls):
            continue
        for args, kwargs in calls:
            try:
                result = handler(pytest.fail, *args, **kwargs)
            except TypeError as error:
                if "argument" not in str(error):  # The function has no such form.
                    raise
            else:
                assert result is NotImplemented, (path, args, kwargs)
                checked.add(path)
    assert len(checked) > 20
