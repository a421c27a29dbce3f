"""Changed calls of `scipy.stats`."""

from typing import Any

from jaxcompat._catalog.entries.scipy._forms import differs, raises
from jaxcompat._catalog.model import APPROXIMATE
from jaxcompat._catalog.signs import ALWAYS, Omitted, Passed, Spelled

_WILCOXON: dict[str, Any] = {
    "advice": "Pass `method`.",
    "signs": (Omitted("method"),),
    "fidelity": APPROXIMATE,
    "difference": "With ties, the exact method may round the statistic the other way",
}
_STREAM: dict[str, Any] = {
    "summary": "The same seed gives other matrices.",
    "advice": "Save the matrices that you need.",
}
_DISTRIBUTIONS = "beta binom chi2 expon gamma lognorm norm poisson t uniform"

ENTRIES = [
    *differs(
        "stats: mode",
        "1.11",
        "stats.mode",
        refinement="keep_the_axis",
        summary="It drops the axis, and refuses booleans and strings. It kept the axis.",
        advice="Pass `keepdims=True`.",
        signs=(Omitted("keepdims", 3),),
    ),
    *differs(
        "stats: mannwhitneyu",
        "1.7",
        "stats.mannwhitneyu",
        summary="By default it gave the smaller U and a one-sided p-value, and it was never exact.",
        advice="Pass `alternative` and `method='asymptotic'`.",
        signs=ALWAYS,
    ),
    *differs(
        "stats: wilcoxon",
        "1.9",
        "stats.wilcoxon_exact_up_to_25",
        summary="It is exact for up to 50 pairs. The limit was 25.",
        **_WILCOXON,
    ),
    *differs(
        "stats: wilcoxon",
        "1.15",
        "stats.wilcoxon_exact_up_to_50",
        summary="It chooses another method where there are ties or zeros.",
        **_WILCOXON,
    ),
    *differs(
        "stats: combine_pvalues",
        "1.9",
        "stats.combine_pvalues",
        summary="Pearson's and Tippett's methods gave one minus today's p-value.",
        advice="Subtract the p-value from 1.",
        signs=(Spelled("pearson|tippett"),),
    ),
    *differs(
        "stats: circvar",
        "1.9",
        "stats.circvar",
        summary="It was the square of `circstd`.",
        advice="Use `scipy.stats.circstd(...) ** 2`.",
        signs=ALWAYS,
    ),
    *(
        entry
        for name, value in (("skew", 0), ("kurtosis", -3))
        for entry in differs(
            f"stats: {name}",
            "1.9",
            f"stats.{name}",
            summary=f"Constant data gives NaN. It gave {value}.",
            advice="Test for constant data first.",
        )
    ),
    *differs(
        "stats: rankdata",
        "1.18",
        "stats.rankdata",
        summary="Ranks are floats as narrow as the data. They were int64, or float64 if averaged.",
        advice="Convert the result with `astype`.",
        signs=(Passed("method", 1),),
    ),
    *differs(
        "stats: rankdata",
        "1.10",
        "stats.nan_ranks_last",
        summary="One NaN makes every rank NaN. It was ranked after the numbers.",
        advice="Replace NaN with infinity first.",
    ),
    *differs(
        "stats.invwishart: rvs", "1.12", "random_matrices.invwishart", signs=ALWAYS, **_STREAM
    ),
    *differs(
        "stats: binned_statistic",
        "1.8",
        "stats.binned_statistic",
        summary="The standard deviation of an empty bin is NaN. It was 0.",
        advice="Use `numpy.nan_to_num`.",
        signs=(Spelled(r"std\b"),),
    ),
    *differs(
        "stats: pearsonr",
        "1.13",
        "stats.pearsonr",
        summary="Data in float32 gives a float32, in which small p-values are 0. It gave float64.",
        advice="Convert the data to float64.",
    ),
    *differs(
        "stats.ortho_group: rvs", "1.10", "random_matrices.ortho_group", signs=ALWAYS, **_STREAM
    ),
    *differs(
        "stats.special_ortho_group: rvs",
        "1.9",
        "random_matrices.rotations_one_by_one",
        signs=(Passed("size", 1),),
        **_STREAM,
    ),
    *differs(
        "stats.special_ortho_group: rvs",
        "1.16",
        "random_matrices.special_ortho_group",
        signs=ALWAYS,
        **_STREAM,
    ),
    *(
        entry
        for name in _DISTRIBUTIONS.split()
        for entry in raises(f"stats.{name}: interval", "1.11", renamed={"alpha": "confidence"})
    ),
    *raises("stats: kendalltau", "1.14", dropped={"initial_lexsort": None}),
    *raises(
        "stats: iqr",
        "1.12",
        "stats.raw_scale",
        summary="`scale` cannot be `'raw'`.",
        advice="Pass `scale=1`.",
        signs=(Spelled("raw"),),
    ),
    *raises(
        "stats: linregress",
        "1.16",
        "stats.linregress_of_pairs",
        summary="It no longer takes both variables in one array.",
        advice="Pass `x` and `y`.",
        signs=(Omitted("y", 1),),
    ),
]
