from jaxcompat._catalog.build import gone, moved
from jaxcompat._catalog.model import APPROXIMATE, EXACT, Home, Removed

_LEGACY = "jaxcompat._legacy.removed.lax"
_COLLECTIVES = "jax._src.lax.parallel"

ENTRIES = [
    Removed("jax.lax.partial", "0.2.21", "functools.partial", fidelity=EXACT),
    Removed("jax.lax.prod", "0.4.15", "math.prod", deprecated="0.4.11", fidelity=EXACT),
    Removed("jax.lax.dtypes", "0.4.24", "jax._src.dtypes", deprecated="0.4.18", fidelity=EXACT),
    Removed(
        "jax.lax.tie_in",
        "0.4.29",
        f"{_LEGACY}.tie_in",
        deprecated="0.4.24",
        inline="lambda x, y: y",
        advice="It returned its second argument; use that.",
        fidelity=EXACT,
    ),
    Removed(
        "jax.lax.zeros_like_array",
        "0.9.0",
        f"{_LEGACY}.zeros_like_array",
        deprecated="0.7.1",
        inline="lambda x: jax.lax.full_like(x, 0)",
        fidelity=EXACT,
    ),
    Removed(
        "jax.lax.pvary",
        "0.10.0",
        Home("jax._src.core.pvary", since="0.6.0"),
        since="0.6.0",
        deprecated="0.8.2",
        advice="Use `jax.lax.pcast(x, axis_name, to='varying')`.",
        plain="lambda x, axis_name: jax.lax.pcast(x, axis_name, to='varying')",
        fidelity=EXACT,
    ),
    Removed(
        "jax.lax.all_gather_invariant",
        "0.8.2",
        (
            Home(f"{_COLLECTIVES}.all_gather_invariant", "0.6.2", "0.12.0"),
            Home(f"{_LEGACY}.all_gather_invariant", since="0.12.0"),
        ),
        since="0.6.2",
        advice="Use `jax.lax.all_gather(..., to='invarying')`.",
        fidelity=EXACT,
    ),
    *moved(
        "jax.lax",
        "all_gather_reduced preduced unreduced_psum unreduced_psum_scatter",
        "0.8.2",
        Home(_COLLECTIVES, since="0.8.1"),
        since="0.8.1",
        fidelity=EXACT,
    ),
    *moved(
        "jax.lax",
        "precv psend",
        None,
        Home(_COLLECTIVES, since="0.7.0"),
        since="0.7.0",
        deprecated="0.12.0",
        fidelity=EXACT,
    ),
    *(
        Removed(
            f"jax.lax.all_gather_{step}",
            "0.10.0",
            home,
            since="0.9.1",
            advice="Use `jax.lax.all_gather`.",
            fidelity=APPROXIMATE,
            difference="The collective is finished when it starts, so nothing overlaps with it.",
        )
        for step, home in [
            ("start", "jax.lax.all_gather"),
            ("done", "jaxcompat._legacy.removed.lax.all_gather_done"),
        ]
    ),
    *moved(
        "jax.lax",
        "dce_sink_p",
        "0.11.1",
        Home("jax._src.lax.lax", "0.7.0"),
        since="0.7.0",
        fidelity=EXACT,
    ),
    Removed(
        "jax.lax.select_p",
        "0.3.0",
        f"{_LEGACY}.select_p",
        fidelity=APPROXIMATE,
        difference="It appears in jaxprs only with `as_of`, and no trace is given it.",
        advice="Use `jax.lax.select_n_p`; its cases are (false, true).",
    ),
    Removed("jax.lax.scan_bind", "0.4.36", "jax.lax.scan_p.bind", fidelity=EXACT),
    *(
        Removed(
            f"jax.lax.{name}",
            release,
            f"{_LEGACY}.{name}",
            since=since,
            fidelity=APPROXIMATE,
            difference="It can be bound, but no jaxpr contains it, so rules for it never run.",
            advice=advice,
        )
        for name, since, release, advice in [
            ("broadcast_p", None, "0.2.18", "Use `jax.lax.broadcast_in_dim_p`."),
            ("tie_in_p", "0.2.4", "0.2.12", "Remove its rules."),
            ("random_gamma_grad_p", None, "0.6.0", "Use `jax.lax.random_gamma_grad`."),
        ]
    ),
    *moved(
        "jax.lax",
        "infeed infeed_p outfeed outfeed_p",
        "0.7.0",
        "jaxcompat._legacy.removed.feeds",
        deprecated="0.6.0",
        advice="Use `jax.experimental.io_callback`.",
        fidelity=APPROXIMATE,
        difference="Only the first device has queues, so it raises under `pmap`.",
    ),
    *gone("jax.lax", "make_bint", "0.3.22", "JAX no longer has bounded integers.", since="0.3.6"),
    Removed("jax.lax.lax", "0.2.6", ("jax.lax", "jax._src.lax.lax"), module=True, fidelity=EXACT),
    Removed(
        "jax.lax.lax_fft", "0.2.4", ("jax.lax", "jax._src.lax.fft"), module=True, fidelity=EXACT
    ),
    Removed(
        "jax.lax.lax_parallel", "0.2.6", ("jax.lax", _COLLECTIVES), module=True, fidelity=EXACT
    ),
    Removed(
        "jax.lax.lax_control_flow",
        "0.2.6",
        ("jax.lax", "jax._src.lax.control_flow"),
        module=True,
        fidelity=EXACT,
    ),
    Removed(
        "jax.lax._reduce_window_sum",
        "0.3.2",
        "jax._src.lax.windowed_reductions._reduce_window_sum",
        fidelity=EXACT,
    ),
]
