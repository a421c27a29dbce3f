"""What old code used of Python 3.9, setuptools, NumPy 1.22 and SciPy 1.9."""

from probe import written_for


@written_for("0.2.20")
def abstract_classes_in_collections():
    import collections
    from collections.abc import Mapping

    return [isinstance([], collections.Iterable), isinstance({}, Mapping), Mapping.__module__]


@written_for("0.2.20")
def getargspec():
    import inspect

    spec = inspect.getargspec(lambda a, b=2, *rest, **named: None)
    return [spec, spec.keywords, isinstance(spec, inspect.ArgSpec)]


@written_for("0.2.20")
def old_assertions():
    import unittest

    case = unittest.TestCase()

    def holds(check, *arguments):
        try:
            check(*arguments)
        except AssertionError:
            return False
        return True

    subsets = [{"a": 1}, {"a": 2}, {"c": 1}]
    return [
        *(holds(case.assertEquals, 1, other) for other in (1, 2)),
        *(holds(case.assertDictContainsSubset, each, {"a": 1, "b": 2}) for each in subsets),
    ]


@written_for("0.2.20")
def whole_floats_as_random_bounds():
    import random

    import jax  # noqa: F401

    generator = random.Random(0)
    random.seed(1)
    return [generator.randint(0, 1e6), generator.randrange(2.0, 1e3, 5.0), random.randint(0, 1e6)]


@written_for("0.2.20")
def array_copies_where_it_must():
    import numpy as np

    array = np.arange(3.0)
    return [np.array([1, 2], copy=False), np.array(array, copy=False) is array]


@written_for("0.2.20")
def numpy_through_scipy():
    import scipy
    import scipy.linalg

    matrix = scipy.arange(4.0).reshape(2, 2)
    return [
        scipy.sqrt(-4),
        scipy.log(2),
        scipy.linalg.tril(matrix),
        scipy.linalg.kron(matrix, matrix),
    ]


# SciPy 1.11 to 1.13, which go with an older JAX, have a `simps` of their own.
@written_for("0.2.20", needs="0.4.38")
def integration_rules():
    import numpy as np
    from scipy.integrate import cumtrapz, simps, trapz

    x = np.array([0, 0.5, 1.5, 2, 3.5, 4])
    y = np.stack([x**3, np.sin(x)], axis=1)
    ends = [simps(y, x, axis=0, even=even) for even in ("first", "last")]
    return [simps(y.T, x), simps(x[:5] ** 4, dx=0.1), *ends, trapz(x**2, x), cumtrapz(x**2, x)]


@written_for("0.2.20")
def finite_differences():
    import numpy as np
    from scipy.misc import central_diff_weights, derivative

    second = derivative(np.power, 2.0, dx=0.1, n=2, args=(5,), order=5)
    return [derivative(np.exp, 1.0), second, central_diff_weights(5, 2)]


@written_for("0.2.20")
def spherical_harmonics():
    import numpy as np
    from scipy.special import sph_harm

    return sph_harm(np.array([-1, 0, 2]), 2, 0.3, 1.1)


@written_for("0.2.20")
def unhashable_defaults_of_dataclasses():
    from dataclasses import asdict, dataclass

    import jax  # noqa: F401

    def holding(default):
        class Holder:
            value: object = default

        try:
            return dataclass(Holder)()
        except ValueError:
            return None

    return [asdict(holding(holding(3))), holding([])]


@written_for("0.3.15")
def cross_products_in_a_plane():
    import numpy as np

    flat, solid = np.arange(6).reshape(2, 3), np.arange(9.0).reshape(3, 3)
    return [np.cross([1, 2], [3, 4]), np.cross(flat, solid, axis=0), np.cross(solid, [1, 2])]


@written_for("0.4.13")
def legendre_tables():
    from scipy.special import lpmn, lpn

    return [lpmn(m, 3, z) for m in (2, -2, 0) for z in (0.3, -0.6, 1.5)], list(lpn(3, 0.4))


# SciPy's own gave NaN here in its last releases.
@written_for("0.4.13", needs="0.12.2")
def legendre_table_below_minus_one():
    from scipy.special import lpmn

    return lpmn(2, 3, -2.0), lpmn(-2, 3, -2.0)


# SciPy's own kept a float32 in its last releases.
@written_for("0.4.13", needs="0.12.2")
def legendre_functions_work_in_double_precision():
    import numpy as np
    from scipy.special import lpmn, lpn, sph_harm

    z = np.float32(0.3)
    highest = [table[-1, -2:] for table in lpmn(32, 32, z)]
    return highest, lpmn(1.0, 2.0, z), lpn(3.0, z), sph_harm(np.array([2, 5]), 4, z, np.array([z]))


@written_for("0.4.13")
def keywords_that_numpy_dropped():
    import numpy as np

    x = np.array([1.0, 2.0, 4.0, np.nan])
    return [
        np.quantile(x[:3], 0.7, interpolation="lower"),
        np.nanpercentile(x, 70, interpolation="midpoint"),
        (np.reshape(x[:2], newshape=(2, 1)), np.reshape(a=x[:2], newshape=(1, 2), order="F")),
    ]


@written_for("0.4.13")
def numpys_functions_as_keys():
    import numpy as np

    class Quantity:
        def __array_function__(self, function, types, args, kwargs):
            return {np.cross: "cross", np.reshape: "reshape"}[function]

    return np.cross(Quantity(), Quantity()), np.reshape(Quantity(), 2)


@written_for("0.4.13")
def a_linear_operator_sets_its_own_shape():
    import numpy as np
    from scipy.sparse import linalg

    class Scaling(linalg.LinearOperator):
        def __init__(self):
            self.shape, self.dtype = (2, 2), np.dtype(float)

        def _matvec(self, x):
            return x * [2, 4]

    return Scaling() @ np.ones(2), linalg.gmres(Scaling(), np.ones(2), atol=0)[0]
