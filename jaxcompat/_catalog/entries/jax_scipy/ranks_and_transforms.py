"""Ranks, modes and cosine transforms that give something else."""

from jaxcompat._catalog import hints
from jaxcompat._catalog.model import EXACT
from jaxcompat._catalog.results import changed
from jaxcompat._catalog.signs import Passed

ENTRIES = [
    *changed(
        "jax.scipy.stats",
        "rankdata",
        "0.10.0",
        "statistics.whole_ranks",
        "Every method gives floats. All but 'average' gave integers.",
        "Add `.astype(int)`.",
        since="0.4.3",
        signs=(Passed("method", 1),),
        fidelity=EXACT,
    ),
    *changed(
        "jax.scipy.stats",
        "mode",
        "0.4.17",
        "statistics.mode_of_nothing",
        "The count for an empty array is zero. It was NaN.",
        "Test for an empty array first.",
        since="0.3.24",
        fidelity=EXACT,
        hint=hints.RARE,
    ),
    *(
        entry
        for name, since in (("dctn", "0.2.20"), ("idctn", "0.4.9"))
        for entry in changed(
            "jax.scipy.fft",
            name,
            "0.10.0",
            "cosine_transforms.over_every_axis",
            "Given `s` alone, it transforms the last `len(s)` axes. It transformed them all, and "
            "`s` sized the first ones.",
            "Pass `axes`, and a size for each.",
            since=since,
            signs=(Passed("s", 2),),
            fidelity=EXACT,
        )
    ),
]
