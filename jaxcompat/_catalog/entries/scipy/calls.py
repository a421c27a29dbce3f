"""Changed calls of SciPy's integrals, interpolation, special functions, filters and geometry."""

from typing import Any

from jaxcompat._catalog.entries.scipy._forms import differs, passed, places, raises
from jaxcompat._catalog.signs import ALWAYS, Omitted, Passed, Spelled

_NYQUIST: dict[str, Any] = {
    "summary": "`nyq` was removed.",
    "advice": "Pass twice its value as `fs`.",
    "signs": passed("nyq"),
}

ENTRIES = [
    *differs(
        "integrate: simpson",
        "1.11",
        "arguments.simpson_of_both_ends",
        summary="With an even number of points, it took the mean of a trapezoid at each end.",
        advice="Use an odd number of points.",
        signs=(Omitted("even", 4),),
    ),
    *raises("integrate: simpson", "1.14", **places("y * x dx axis even")),
    *raises(
        "integrate: simpson",
        "1.14",
        "arguments.simpson_with_even",
        summary="`even` was removed.",
        advice="Use an odd number of points.",
        signs=passed("even"),
    ),
    *raises(
        "integrate: cumulative_trapezoid",
        "1.15",
        "arguments.first_value",
        summary="`initial` must be 0. It could be any first value.",
        advice="Pass `initial=0`, and assign the first value.",
        signs=(Passed("initial", 4),),
    ),
    *raises(
        "interpolate: interp2d",
        "1.14",
        "interpolate.interp2d",
        summary="It only raises.",
        advice="Use `scipy.interpolate.RectBivariateSpline`, whose table is transposed.",
        signs=ALWAYS,
    ),
    *raises("special: comb", "1.14", **places("N k * exact repetition"), dropped={"legacy": None}),
    *raises(
        "special: factorial",
        "1.13",
        "arguments.factorial_of_whole_floats",
        summary="With `exact=True` it refuses floats.",
        advice="Pass integers.",
    ),
    *differs(
        "special: factorial2",
        "1.11",
        "arguments.double_factorial",
        summary="That of -1 is 0. It was 1.",
        advice="Pass 0 in the place of -1.",
        signs=ALWAYS,
    ),
    *differs("special: factorialk", "1.15", defaults=(("exact", 2, True),)),
    *raises("signal: firls firwin firwin2", "1.14", "arguments.nyquist_frequency", **_NYQUIST),
    *raises("signal: firls", "1.14", **places("numtaps bands desired * weight")),
    *raises("signal: firwin", "1.14", **places("numtaps cutoff * width window pass_zero scale")),
    *raises("signal: firwin2", "1.14", **places("numtaps freq gain * nfreqs window")),
    *raises(
        "signal: remez",
        "1.14",
        **places("numtaps bands desired * weight Hz type"),
        renamed={"Hz": "fs"},
    ),
    *raises(
        "signal: coherence csd get_window istft periodogram spectrogram stft welch",
        "1.9",
        "arguments.hanning_window",
        summary="There is no window called `'hanning'`.",
        advice="Pass `'hann'`.",
        signs=(Spelled("hanning"),),
    ),
    *differs(
        "spatial.distance: chebyshev cityblock correlation cosine euclidean hamming mahalanobis "
        "minkowski sqeuclidean",
        "1.9",
        "arguments.squeezed_vectors",
        summary="A number, a row or a column is no longer taken as a vector.",
        advice="Pass `numpy.ravel` of each.",
    ),
    *differs(
        "spatial.distance: jaccard",
        "1.15",
        "distances.jaccard",
        summary="It compares only whether numbers are zero. It compared the numbers.",
        advice="Divide the count of `u != v` by that of `(u != 0) | (v != 0)`.",
        signs=ALWAYS,
    ),
    *differs(
        "spatial.distance: cdist pdist",
        "1.15",
        "distances.by_jaccard",
        summary="`'jaccard'` compares only whether numbers are zero. It compared the numbers.",
        advice="Pass a function as the metric.",
        signs=(Spelled("jaccard"),),
    ),
    *differs(
        "spatial.transform.Rotation: from_euler",
        "1.17",
        "arguments.angles_about_one_axis",
        summary="With one axis, a vector of angles no longer gives a rotation for each.",
        advice="Pass `angles[:, None]`.",
    ),
]
