"""Random mixtures of views, aliases and writes end with the same arrays after the port."""

import random
import textwrap

import numpy as np

HEAD = """\
import numpy as np
def same(v): return v
def bump(v, by): v += np.cos(by)
def keep(box, v): box.append(v)
def pair(v, w): return v, np.sin(w)
def doubled(v):
    w = v * 2
    w[0] = 1
    return w
class Holder:
    def __init__(self, v): self.v = v
    def clear(self): self.v[0, 0] = 0
"""
START = """\
a, b = np.ones((2, 2)), np.eye(2)
c = np.full((2, 2), 3.0)
d = np.random.RandomState(0).rand(2, 2)
kept, table, holder = [np.eye(2)], {}, Holder(np.eye(2))
"""
PLAIN = [
    *["X = np.sin(Y)", "X = Y + Z", "X = Y.copy()", "X = np.array(Y)", "X = doubled(Y)"],
    *["X[0] = Y[1]", "X[1, 1] += 2", "X[:, 0] -= np.sum(Y)", "X += Y", "X *= np.cos(Y)"],
]
SHARING = [
    *["X = Y", "X = Y.T", "X = Y[::-1]", "X = np.asarray(Y)", "X = np.reshape(Y, (2, 2))"],
    *["X, Y = Y, X", "X = Y = np.cos(Z)", "X = same(Y)", "X, Y = pair(Y, Z)", "bump(X, Y)"],
    *["kept.append(X)", "keep(kept, X)", "kept += [X]", "X = kept[-1]", "kept[-1] += X"],
    *["table['k'] = X", "X = table.get('k', Y)", "holder = Holder(X)", "holder.v = X"],
    *["holder.clear()", "X = holder.v", "X.sort()", "np.add(Y, 1, out=X)", "X = (Z := Y + 1)"],
    *["for row in X: row += 1", "for each in (X, Y): each *= 2", "X = Y if Z[0, 0] > 1 else Z"],
    *["kept.append(X[:, ::-1])", "[X][0][0] = 4", "X = (lambda v: v)(Y)", "X = Y.astype(float)"],
]
END = "result = [a, b, c, d, holder.v, *kept, *table.values()]\n"


def statements(rng, count):
    for _ in range(count):
        template = rng.choice(PLAIN if rng.random() < 0.75 else SHARING)
        names = dict(zip("XYZ", rng.choices("abcd", k=3), strict=True))
        yield template.translate(str.maketrans(names)) + "\n"


def program(rng):
    loop = textwrap.indent("".join(statements(rng, 3)), "    ")
    body = "".join(
        [START, *statements(rng, 3), "for _ in range(2):\n", loop, *statements(rng, 2), END]
    )
    if rng.random() < 0.5:
        return HEAD + body
    return f"{HEAD}def main():\n{textwrap.indent(body, '    ')}    return result\nresult = main()\n"


def result_of(source):
    names = {}
    exec(source, names)
    return np.concatenate([np.ravel(each) for each in names["result"]])


def test_results_are_kept(port):
    updates = 0
    for seed in range(40):
        source = program(random.Random(seed))
        ported = port(source).source
        updates += ported.count(".at[")
        np.testing.assert_allclose(result_of(ported), result_of(source), 1e-9, 1e-9, err_msg=ported)
    assert updates >= 10
