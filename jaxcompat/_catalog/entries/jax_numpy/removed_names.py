from jaxcompat._catalog.model import EXACT, Home, Removed

_LEGACY = "jaxcompat._legacy.removed.arrays"

ENTRIES = [
    *(
        Removed(
            f"jax.numpy.{old}", "0.4.16", f"jax.numpy.{new}", deprecated="0.4.12", fidelity=EXACT
        )
        for old, new in [
            ("alltrue", "all"),
            ("sometrue", "any"),
            ("product", "prod"),
            ("cumproduct", "cumprod"),
        ]
    ),
    *(
        Removed(
            f"jax.numpy.{name}",
            "0.4.24",
            f"{_LEGACY}.{name}",
            deprecated="0.4.15",
            inline=inline,
            fidelity=EXACT,
        )
        for name, inline in [
            ("NINF", "-jax.numpy.inf"),
            ("NZERO", "-0.0"),
            ("PZERO", "0.0"),
            (
                "in1d",
                "lambda ar1, ar2, assume_unique=False, invert=False: "
                "jax.numpy.isin(ar1, ar2, invert=invert).ravel()",
            ),
        ]
    ),
    Removed(
        "jax.numpy.row_stack", "0.4.24", "jax.numpy.vstack", deprecated="0.4.15", fidelity=EXACT
    ),
    Removed(
        "jax.numpy.trapz",
        "0.4.24",
        (Home("jax.numpy.trapezoid", "0.4.26"), Home("jax.scipy.integrate.trapezoid", "0.4.15")),
        deprecated="0.4.15",
        fidelity=EXACT,
    ),
    Removed(
        "jax.numpy.issubsctype",
        "0.4.24",
        "jaxcompat._legacy.old_numpy.scalar_types.issubsctype",
        deprecated="0.4.15",
        advice="Use `jax.numpy.issubdtype`, on the array's dtype.",
        fidelity=EXACT,
    ),
    Removed(
        "jax.numpy.msort",
        "0.4.9",
        f"{_LEGACY}.msort",
        deprecated="0.4.0",
        inline="lambda a: jax.numpy.sort(a, axis=0)",
        fidelity=EXACT,
    ),
    Removed(
        "jax.numpy.round_",
        "0.4.38",
        "jax.numpy.round",
        since="0.2.14",
        deprecated="0.4.32",
        fidelity=EXACT,
    ),
    Removed("jax.numpy.fix", "0.10.0", "jax.numpy.trunc", deprecated="0.9.0", fidelity=EXACT),
    Removed(
        "jax.numpy.lax_numpy",
        "0.3.5",
        ("jax.numpy", "jax._src.numpy.lax_numpy"),
        module=True,
        fidelity=EXACT,
    ),
    Removed(
        "jax.numpy.polynomial", "0.2.4", "jax._src.numpy.polynomial", module=True, fidelity=EXACT
    ),
]
