"""NumPy's calls as each era had them."""

from probe import written_for


@written_for("0.3.15")
def arrays_from_and_to_bytes():
    import numpy as np

    tokens = np.fromstring(b"abc", dtype=np.uint8)
    tokens[0] += 1
    return [
        (tokens, tokens.tostring().decode(), np.fromstring("abcd", "<u2", 1)),
        np.fromstring("1 2", sep=" "),
    ]


@written_for("0.4.13")
def methods_of_arrays():
    import numpy as np

    table = np.zeros((2, 2), ">f4")
    table.itemset(1, 5)
    table.itemset((1, 0), 7)
    table.itemset(1, 1, 2)
    return table.byteswap().newbyteorder(), table.ptp().item(), table.ptp(axis=0).tolist()


@written_for("0.3.15")
def iterables_for_sequences():
    import numpy as np

    rows = {"a": np.arange(2.0), "b": np.ones(2)}
    return [
        (np.stack(row for row in rows.values()), np.vstack(rows.values())),
        np.hstack(map(abs, rows.values())),
        (np.array([[1], [1, 2]]).tolist(), np.bincount([1.0, 2.0])),
    ]


@written_for("0.4.30")
def real_eigenvalues_are_real():
    import numpy as np

    turn = [[0.0, -1], [1, 0]]
    return np.linalg.eig([[2.0, 1], [0, 3]]), np.linalg.eigvals(np.eye(2)), np.linalg.eigvals(turn)


@written_for("0.4.13")
def results_of_numpy_1():
    import numpy as np

    narrow = np.arange(4, dtype="float32")
    return [
        (np.fft.fft(narrow), np.fft.irfft(narrow.astype("complex64")), np.fft.fft2(narrow[None])),
        np.unique([[2, 1], [1, 3]], return_inverse=True),
        np.unique([[2, 1], [2, 1]], True, True, axis=0),
        np.linalg.lstsq(np.diag([1, 3e-16, 1]), np.ones(3))[0],
    ]


@written_for("0.2.10")
def keywords_of_numpy_1_20():
    import numpy as np

    np.testing.assert_array_equal(x=[1], y=[1])
    x = [1.0, 2, 4]
    return [
        (np.histogram(x, 2, normed=True), np.histogram2d(x, x, 2, normed=True)[0]),
        (np.unravel_index(3, dims=(2, 2)), np.linalg.matrix_rank(M=np.eye(2))),
        np.corrcoef(x, [1, 0, 3], bias=True),
    ]


@written_for("0.4.13")
def grids_are_lists():
    import numpy as np

    grids, pair = np.meshgrid([1, 2], [3]), np.broadcast_arrays(1, [2, 3])
    grids[0] = pair.pop()
    return grids, pair
