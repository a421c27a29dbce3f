"""Each caller gets the SciPy and the NumPy of its own era."""

import pytest

from jaxcompat._catalog import index
from jaxcompat._catalog.releases import release
from jaxcompat._jax import versions

ASKS = """
import numpy as np
from scipy import stats

def shapes():
    return {stats.mode([1, 2, 2]).mode.shape for _ in range(50)}

def has_tostring():
    return hasattr(np.ones(1), "tostring")

def matrix():
    return stats.ortho_group.rvs(2, random_state=0)
"""


def test_every_changed_result_has_a_date():
    entries = index.in_namespace("scipy") + index.in_namespace("numpy")
    assert [e for e in entries if not e.is_old_for(release("0.2.0"))] == []
    assert [e for e in entries if e.changes_results and e.is_old_for(release("0.11.0"))] == []
    (mode,) = index.at("scipy.stats.mode")
    assert [mode.is_old_for(release(era)) for era in ("0.4.12", "0.4.13")] == [True, False]


@pytest.mark.skipif(not versions.at_least("2.3", "numpy"), reason="it has `tostring`")
def test_results_follow_the_era_of_the_caller(python):
    printed = python(
        """
        import pickle, sys
        import jaxcompat

        jaxcompat.install("0.2.20", only=["old", "__main__"])
        jaxcompat.install("0.4.30", only=["recent"])
        import old, recent, unserved
        import numpy as np, scipy.stats

        for each in (old, recent, unserved):
            print(each.shapes(), each.has_tostring(), np.allclose(each.matrix(), old.matrix()))
        print(pickle.loads(pickle.dumps(scipy.stats.mode))([3]).mode, "jax" in sys.modules)
        """,
        old=ASKS,
        recent=ASKS,
        unserved=f"{ASKS}members = [getattr(np.ndarray, name) for name in dir(np.ndarray)]",
    )
    assert printed.splitlines() == [
        "{(1,)} True True",
        "{()} False False",
        "{()} False False",
        "[3] False",
    ]
