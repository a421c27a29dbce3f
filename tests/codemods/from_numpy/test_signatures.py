"""The table of portable calls, against the installed JAX and NumPy."""

from operator import attrgetter

import jax
import jax.numpy as jnp
import numpy as np

from jaxcompat_codemods._from_numpy import signatures

SQUARE = np.array([[0.9, 0.2, 0.1], [0.2, 0.7, 0.3], [0.1, 0.3, 0.8]], np.float32)
ROW, INDICES = np.array([0.1, 0.5, 0.8], np.float32), np.array([2, 0, 2])
SAMPLES = {
    **{"x": SQUARE, "y": SQUARE[::-1], "z": SQUARE + 1, "arrays": [SQUARE, SQUARE]},
    **{"axis": 1, "axes": (1, 0), "dtype": np.float32, "keepdims": True, "ddof": 1, "ord": 1},
    **{"shape": (2, 3), "sizes": (1, 3, 3), "fill_value": 2, "weights": ROW, "decimals": 1},
    **{"first": 1, "last": 7, "step": 2, "start": 1, "stop": 2, "num": 3, "endpoint": False},
    **{"rtol": 0.1, "atol": 0.1, "equal_nan": True, "shift": 1, "mode": "same", "minlength": 4},
    **{"deg": 1, "n": 2, "d": 0.5, "M": 4, "N": 3, "k": 1, "m": 3, "base": 2, "side": "right"},
    **{"left": 0, "right": True, "rowvar": False, "bias": True, "increasing": True, "reps": 2},
    **{"repeats": 2, "pad_width": 1, "constant_values": 1, "norm": "ortho", "s": (4, 4)},
    **{"offset": 1, "axis1": 0, "axis2": 1, "source": 0, "destination": 1, "subscripts": "ij->j"},
    **{"indexing": "ij", "sparse": True, "full_matrices": False, "copy": True},
}
OTHER_SAMPLES = {
    "bitwise_and bitwise_or bitwise_xor gcd invert lcm": {"x": INDICES, "y": INDICES + 1},
    "interp polyfit polyval": dict.fromkeys("xyz", ROW),
    "meshgrid vander": {"x": ROW},
    "bincount take": {"x": INDICES, "y": INDICES, "axis": 0},
    "take_along_axis": {"y": INDICES[None]},
    "percentile quantile": {"y": 0.4},
    "arccosh": {"x": SQUARE + 1},
    "pad": {"mode": "constant"},
    "squeeze": {"x": SQUARE[:, None]},
    "tensordot": {"axes": 1},
}


def call(library, name, by_keyword):
    signature = signatures.SIGNATURES[name]
    values = dict(SAMPLES)
    for names, others in OTHER_SAMPLES.items():
        values |= others if name in names.split() else {}
    named = [n for n in signature.keywords if by_keyword or n not in signature.positional]
    positional = [values[n] for n in signature.positional if n not in named]
    return attrgetter(name)(library)(*positional, **{n: values[n] for n in named})


def test_every_call_gives_numpys_answer():
    eager = sorted(signatures.SHAPE_DEPENDS_ON_DATA)
    traced = sorted(set(signatures.SIGNATURES) - set(eager))
    answers = jax.jit(lambda: {name: call(jnp, name, False) for name in traced})()
    answers |= {name: call(jnp, name, False) for name in eager}
    for name, answer in answers.items():
        expected = call(np, name, False)
        pairs = zip(*map(jax.tree_util.tree_leaves, (answer, expected)), strict=True)
        for ours, numpys in pairs:
            assert ours.shape == np.shape(numpys), name
            assert ours.dtype.kind == np.asarray(numpys).dtype.kind, name
            if not name.startswith("empty"):
                np.testing.assert_allclose(ours, numpys, rtol=1e-4, atol=1e-5, err_msg=name)


def test_every_keyword_is_accepted():
    names = set(signatures.SIGNATURES) - signatures.SHAPE_DEPENDS_ON_DATA
    shapes = jax.eval_shape(lambda: {name: call(jnp, name, True) for name in names})
    for name, shape in shapes.items():
        expected = jax.tree_util.tree_leaves(call(np, name, True))
        assert [s.shape for s in jax.tree_util.tree_leaves(shape)] == list(map(np.shape, expected))


def test_constants_and_dtypes_are_the_same():
    for name in signatures.CONSTANTS:
        np.testing.assert_equal(getattr(jnp, name), getattr(np, name))
    for name in signatures.DTYPES:
        assert np.dtype(getattr(jnp, name)) == np.dtype(getattr(np, name))


def test_numpy_gives_its_own_arrays_for_jaxs_except_where_it_calls_a_method(monkeypatch):
    monkeypatch.setitem(SAMPLES, "x", jnp.asarray(SQUARE))
    may_call = signatures.CALL_METHODS | signatures.ARRAY_METHODS - {"copy"}
    for name, signature in signatures.SIGNATURES.items():
        if name not in may_call and signature.result is not signatures.Result.VIEW:
            answers = jax.tree_util.tree_leaves(call(np, name, False))
            assert not any(isinstance(answer, jax.Array) for answer in answers), name
