"""SciPy as each era had it.

Record these with a SciPy on the era's side of each change: 1.6 for JAX 0.2.10, 1.9 for 0.2.20,
1.10 for 0.3.15 and 1.11 for 0.4.13.
"""

from probe import written_for

X, Y = [1.0, 3, 2, 5, 4, 7], [2.5, 8, 9, 6, 11, 4.5]
SQUARE = [[2.0, 1], [1, 3]]


@written_for("0.3.15")
def mode_keeps_its_axis():
    from scipy import stats

    table = [[1, 2], [2, 2]]
    return stats.mode([1, 2, 2])[0][0], stats.mode(table, axis=1), stats.mode(table, axis=None)


@written_for("0.3.15")
def mode_of_narrow_numbers_and_other_things():
    import jax.numpy as jnp
    from scipy import stats

    table = jnp.array([[1, 2], [2, 2]], "int32")
    return [
        stats.mode(table, axis=1),
        stats.mode(table, keepdims=False),
        stats.mode([True, False, True]),
        stats.mode(["a", "b", "b"]).mode.tolist(),
        stats.mode([]),
    ]


@written_for("0.2.10")
def tests_of_ranks():
    import numpy as np
    from scipy import stats

    many = np.arange(1, 41) * np.cos(np.arange(40))
    return [
        [stats.mannwhitneyu(Y, X, alternative=each) for each in ("two-sided", "less", "greater")],
        (stats.mannwhitneyu(Y, X), stats.mannwhitneyu(X, X), stats.mannwhitneyu(X, Y, False)),
        (stats.wilcoxon(many), stats.wilcoxon(X, Y), stats.wilcoxon(X, Y, mode="approx")),
    ]


@written_for("0.4.13")
def signed_ranks_with_a_zero():
    from scipy import stats

    return tuple(stats.wilcoxon([0, 1, 2, -3, 4, 5, 6, 7, 8, 9]))


@written_for("0.2.10")
def statistics_that_were_redefined():
    import numpy as np
    from scipy import stats

    columns = np.stack([np.ones(6), X], axis=1)
    return [
        [stats.combine_pvalues([0.1, 0.2], each) for each in ("pearson", "tippett", "fisher")],
        (stats.circvar(X), stats.circvar(30 * np.array(X), high=360)),
        (stats.skew(columns), stats.kurtosis(columns), float(stats.kurtosis([2, 2], fisher=False))),
        stats.binned_statistic([1, 1.1, 3], [1, 2, 3], "std", 3).statistic,
    ]


@written_for("0.3.15")
def statistics_of_narrow_data():
    import numpy as np
    from scipy import stats

    x, y = np.float32(X), np.float32(Y)
    ranks = [stats.rankdata(x, method) for method in ("average", "min", "dense", "ordinal")]
    return ranks, tuple(stats.pearsonr(x, y))


@written_for("0.2.10")
def removed_statistics():
    import numpy as np
    from scipy import stats

    return [
        (stats.binom_test(3, 10, 0.4), stats.binom_test([3, 7], alternative="less")),
        (stats.median_absolute_deviation(Y), stats.itemfreq([3, 1, 3]), stats.gilbrat.pdf(1.0)),
        (stats.iqr(X, scale="raw"), stats.linregress(np.stack([X, Y], axis=1))[:2]),
        tuple(stats.kendalltau(X, Y, initial_lexsort=True)),
    ]


@written_for("0.3.15")
def intervals_by_alpha():
    from scipy import stats

    return stats.t.interval(alpha=0.9, df=3, loc=1), stats.norm.interval(alpha=0.5)


@written_for("0.2.10")
def orthogonal_matrices():
    import numpy as np
    from scipy.stats import ortho_group, special_ortho_group

    np.random.seed(0)
    generator = np.random.default_rng(2)
    return [
        (ortho_group.rvs(3), ortho_group.rvs(dim=2, size=2, random_state=1)),
        (special_ortho_group.rvs(4), special_ortho_group.rvs(3, 2, random_state=1)),
        special_ortho_group.rvs(3, random_state=generator),
    ]


@written_for("0.4.13")
def rotations_drawn_together():
    from scipy import stats

    return stats.special_ortho_group.rvs(3, size=2, random_state=1)


@written_for("0.4.13")
def functions_of_matrices_with_their_errors():
    from scipy import linalg

    pairs = linalg.sqrtm(SQUARE, disp=False), linalg.logm(SQUARE, False)
    return [(result, float(error)) for result, error in pairs], linalg.sqrtm(SQUARE, True)


@written_for("0.2.10")
def solving_with_old_arguments():
    import numpy as np
    from scipy import linalg, sparse

    upper, tiny = [[2.0, 1], [0, 3]], np.diag([100, 1e-12, 1e-9])
    return [
        (linalg.solve(upper, [1, 2], sym_pos=True), linalg.solve(upper, [1, 2], True, debug=None)),
        (linalg.pinv(tiny, rcond=1e-10), linalg.pinv(tiny, 1e-12), linalg.pinv2(tiny, 1e-10)),
        linalg.pinvh(tiny, rcond=1e-10),
        linalg.expm(sparse.csc_matrix(SQUARE)).toarray(),
    ]


@written_for("0.4.13")
def linear_algebra_before_batches():
    import numpy as np
    from scipy import linalg

    column = np.array([[1.0], [2.0]])
    return [
        linalg.solve(SQUARE, np.arange(8.0).reshape(2, 2, 2)),
        (linalg.toeplitz(column), linalg.toeplitz(column, r=column.T), linalg.circulant(column)),
        (
            linalg.lstsq(np.ones((3, 2)), X[:3])[:2],
            linalg.lstsq(np.stack([X, Y], 1), np.ones(6))[1],
        ),
        linalg.pinv(np.diag([100, 1e-12, 1e-9]), rcond=1e-10),
    ]


@written_for("0.4.13")
def eigenvalues_by_index():
    from scipy import linalg

    return linalg.eigh(SQUARE, None, False, True), linalg.eigvalsh(
        SQUARE, eigvals=(0, 0), turbo=False
    )


@written_for("0.2.10", atol=1e-12)
def iterative_solvers():
    import numpy as np
    from scipy.sparse import linalg

    matrix, square, small = np.diag(np.arange(1.0, 30)), np.array(SQUARE), np.array([1e-7, 2e-7])
    return [
        (linalg.cg(matrix, np.ones(29), tol=0.1), linalg.bicgstab(matrix, np.ones(29), None, 0.1)),
        (linalg.cg(square, small), linalg.cg(square, small, atol=0), linalg.lgmres(square, small)),
        linalg.gmres(square, small, x0=small),
        linalg.lsqr(matrix, np.ones(29))[2],
    ]


@written_for("0.4.13")
def sparse_matrices_as_arrays():
    from scipy import sparse

    matrix = sparse.csr_matrix([[1, 2j], [0, 3]])
    return matrix.A, matrix.H.A


@written_for("0.3.15", rtol=1e-4)
def minimizing_from_a_narrow_start():
    import jax.numpy as jnp
    from scipy import optimize

    start = jnp.array([1.0, 2.0])
    methods = ("BFGS", "L-BFGS-B", "Nelder-Mead", "CG")
    return [
        [optimize.minimize(optimize.rosen, start, method=method).x for method in methods],
        optimize.fmin_l_bfgs_b(optimize.rosen, start, optimize.rosen_der, iprint=-1, disp=0)[0],
        optimize.fmin(optimize.rosen, start, disp=False),
    ]


@written_for("0.2.10")
def optimizers_with_old_defaults():
    import numpy as np
    from scipy import optimize

    loose = {"xtol": 0.1, "ftol": 0.1}
    return [
        optimize.minimize(optimize.rosen, [1, 2], method="Nelder-Mead", options=loose).x,
        optimize.minimize(lambda x: ((x - 1) ** 2).sum(), np.zeros((2, 2))).x,
        float(optimize.minimize_scalar(lambda x: (x - 3) ** 2, bounds=(0, 1)).x),
        optimize.linprog([1, 1], [[-1, -1]], [-1]).x,
        optimize.nnls(SQUARE, [1, 2], 10)[0],
    ]


@written_for("0.3.15")
def integrals_of_samples():
    import numpy as np
    from scipy import integrate

    return [
        (integrate.simpson(Y, np.cumsum(X)), integrate.simpson(Y, even="first")),
        integrate.cumulative_trapezoid([X, Y], initial=1),
    ]


@written_for("0.3.15")
def factorials():
    import numpy as np
    from scipy import special

    return [
        (float(special.factorial2(-1)), special.factorial2(np.array([-1, 0, 3]))),
        (
            int(special.factorial2(-1, exact=True)),
            special.factorialk(5, 2),
            special.comb(5, 2, True),
        ),
    ]


@written_for("0.4.13")
def exact_factorials_of_floats():
    import numpy as np
    from scipy import special

    return special.factorial(np.array([3.0, 4.0]), exact=True).tolist()


@written_for("0.2.10")
def filters_and_wavelets():
    import numpy as np
    from scipy import signal

    return [
        (signal.firwin(5, 0.3, nyq=2), signal.firwin(5, 0.3, None, "hann")),
        signal.remez(5, [0, 0.2, 0.6, 1], [1, 0], Hz=2),
        (signal.get_window("hanning", 4), signal.welch(np.array(Y), window="hanning", nperseg=4)),
        (signal.cwt(X + Y, signal.ricker, [1, 2]), signal.cwt(X, signal.morlet2, [1.5], w=3)),
    ]


@written_for("0.3.15")
def interpolation_in_two_dimensions():
    import numpy as np
    from scipy import interpolate

    x, y = np.array([0, 2, 1, 3.5, 5]), np.arange(4.0)
    z = np.sin(x + y[:, None] ** 2)
    linear, cubic = (
        interpolate.interp2d(x, y, z),
        interpolate.interp2d(x, y, z, "cubic", fill_value=9),
    )
    scattered = interpolate.interp2d([0, 1, 0, 1], [0, 0, 1, 1], [1, 2, 3, 5])
    return [
        (linear([2.5, 0.5, 7], [1.5, 0.2]), linear(0.5, 1.5), linear(0.5, [1.5, 2])),
        (cubic([0.5, 7], [1.5, 0.2]), cubic(0.5, 1.5, dx=1), scattered(0.3, 0.6)),
        interpolate.interp2d(np.sort(x), y, z.ravel())(0.5, 1.5),
    ]


@written_for("0.2.10")
def geometry():
    import numpy as np
    from scipy import spatial
    from scipy.spatial import distance
    from scipy.spatial.transform import Rotation

    column = np.array([[1.0], [2.0]])
    return [
        (float(distance.euclidean(column, column**2)), distance.cosine(column.T, column.T**2)),
        [Rotation.from_euler("z", angles).as_quat() for angles in (1, [1], [1, 2])],
        np.sort(spatial.Delaunay([[0, 0], [0, 1], [1, 0]]).vertices),
    ]


@written_for("0.2.20")
def ranks_of_nan():
    import numpy as np
    from scipy import stats

    table = np.array([[1, np.nan, 0, 1], [np.nan, 5, 2, 3]])
    return stats.rankdata(table[0]), stats.rankdata(table, "dense", axis=1)


@written_for("0.4.13")
def inverse_wishart_draws():
    from scipy.stats import invwishart

    return [invwishart.rvs(4, scale, size, 1) for scale in (SQUARE, [1, 2], 3) for size in (1, 2)]


@written_for("0.3.15")
def jaccard_distance_of_numbers():
    from scipy.spatial import distance

    rows = [[1, 2, 0], [1, 3, 1], [0, 0, 0]]
    return [
        (float(distance.jaccard(*rows[:2])), float(distance.jaccard(*rows[:2], [1, 2, 4]))),
        (distance.pdist(rows, "jaccard"), distance.cdist(rows, rows[:1], metric="jaccard")),
        (distance.pdist(rows), distance.pdist([[1, 0], [1, 1]], "jaccard")),
    ]


@written_for("0.4.13")
def integrals_that_settle():
    import math
    import warnings

    import numpy as np
    from scipy.integrate import AccuracyWarning, quadrature, romberg

    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", AccuracyWarning)
        cut_short = quadrature(np.sqrt, 0, 1, maxiter=3), romberg(np.sqrt, 0, 1, divmax=2)
    return [
        (cut_short, [each.category is AccuracyWarning for each in caught]),
        quadrature(lambda x, k: math.exp(k * x), 0, 2, 3, tol=0.1, vec_func=False),
        romberg(lambda x, k: np.cos(k * x), 0, 2, (3,), tol=0.01, vec_func=True),
    ]
