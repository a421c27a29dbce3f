"""Initializers that give other weights for the same key."""

from jaxcompat._catalog import hints
from jaxcompat._catalog.model import EXACT, OldResult
from jaxcompat._catalog.signs import BFLOAT16

_CODE = "jaxcompat._legacy.samplers"
_FAMILIES = ("glorot", "xavier", "he", "kaiming", "lecun")
_PRESETS = [f"{family}_{kind}" for family in _FAMILIES for kind in ("normal", "uniform")]
_BUILT_ON_UNIFORM = ("uniform", "normal", "variance_scaling", *_PRESETS)
_POSITION_OF_DTYPE = {
    "uniform": 1,
    "normal": 1,
    "variance_scaling": 5,
    **dict.fromkeys(("zeros", "ones", "orthogonal", "delta_orthogonal", *_PRESETS), 2),
}
_SCALED = {
    "uniform": None,
    "normal": None,
    "orthogonal": None,
    "truncated_normal": "0.4.16",
}

ENTRIES = [
    *(
        OldResult(
            f"jax.nn.initializers.{name}",
            "0.2.20",
            defaults=(("dtype", position, "float32"),),
            summary="In 64-bit mode, the weights are float64 instead of float32.",
            hint=hints.DOUBLE_PRECISION,
            is_of_stream=True,
            fidelity=EXACT,
        )
        for name, position in _POSITION_OF_DTYPE.items()
    ),
    *(
        OldResult(
            f"jax.nn.initializers.{name}",
            "0.4.7",
            handler=f"{_CODE}.bfloat16.initializer",
            summary="Weights in bfloat16 use 8 random bits each instead of 16, so they differ.",
            advice="The old stream has no modern spelling. Record new expected values.",
            signs=BFLOAT16,
            is_of_stream=True,
            fidelity=EXACT,
        )
        for name in _BUILT_ON_UNIFORM
    ),
    *(
        OldResult(
            f"jax.nn.initializers.{name}",
            "0.4.26",
            since=since,
            handler=f"{_CODE}.continuous.initializer_promoted_by_scale",
            summary="The weights have `dtype` even where the scale is a wider NumPy or JAX number.",
            advice="Ask for the wider `dtype`.",
            fidelity=EXACT,
            hint=hints.PRECISION,
        )
        for name, since in _SCALED.items()
    ),
]
