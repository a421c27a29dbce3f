"""Pallas: what kernels call, what describes them, and the example kernels."""

from typing import Any

from jaxcompat._catalog.build import gone, moved
from jaxcompat._catalog.model import APPROXIMATE, EXACT, CallForm, Home, OldResult, Removed
from jaxcompat._catalog.signs import ALWAYS, Omitted, Passed, Written

_PL = "jax.experimental.pallas"
_TPU, _TRITON, _OPS = f"{_PL}.tpu", f"{_PL}.triton", f"{_PL}.ops"
_LEGACY = "jaxcompat._legacy.pallas"
_FIRST, _TRITON_LEFT = "0.4.15", "0.12.2"

_INTERPRETED: dict[str, Any] = {
    "fidelity": APPROXIMATE,
    "difference": f"From {_TRITON_LEFT} there is no Triton backend, and it needs `interpret=True`",
}
_PLAIN: dict[str, Any] = {
    "module": True,
    "fidelity": APPROXIMATE,
    "difference": "From 0.12.1 it computes the same with `jax.numpy`, and not with a kernel",
}


def _triton_since(release: str) -> tuple[Home, ...]:
    return Home(_TRITON, release, _TRITON_LEFT), Home(f"{_LEGACY}.triton")


def _form(name: str, release: str, handler: str, summary: str, **fields: Any) -> CallForm:
    fields = {"since": _FIRST, "fidelity": EXACT, "summary": summary, **fields}
    return CallForm(f"{_PL}.{name}", release, handler=f"{_LEGACY}.calls.{handler}", **fields)


def _left_tpu(names: dict[str, str], release: str) -> list[Removed]:
    """Each name, with the release that it came in, is now in Pallas itself."""
    return [
        Removed(f"{_TPU}.{name}", release, f"{_PL}.{name}", since=since, fidelity=EXACT)
        for name, since in names.items()
    ]


_NAMES = [
    *(
        entry
        for names, deprecated, plain in (
            ("load", "0.7.1", "lambda ref, idx: ref[idx]"),
            ("store", "0.7.1", "lambda ref, idx, val: ref.at[idx].set(val)"),
            ("swap", "0.8.1", ""),
        )
        for entry in moved(
            _PL,
            names,
            "0.9.0",
            "jax._src.pallas.primitives",
            since=_FIRST,
            deprecated=deprecated,
            plain=plain,
            advice="Index the reference, as in `ref[idx]`.",
            fidelity=EXACT,
        )
    ),
    *moved(
        _PL,
        "atomic_add atomic_and atomic_cas atomic_max atomic_min atomic_or atomic_xchg atomic_xor",
        "0.9.0",
        _triton_since("0.7.1"),
        since=_FIRST,
        deprecated="0.7.1",
        **_INTERPRETED,
    ),
    *moved(_PL, "max_contiguous", "0.9.0", _triton_since("0.8.1"), since=_FIRST, **_INTERPRETED),
    *moved(
        _PL,
        "dot",
        "0.11.2",
        f"{_LEGACY}.triton",
        since=_FIRST,
        deprecated="0.10.2",
        advice="Use `jax.numpy.dot` with `preferred_element_type=jax.numpy.float32`.",
        fidelity=EXACT,
    ),
    *moved(
        _PL,
        "Unblocked unblocked",
        "0.6.1",
        f"{_LEGACY}.calls",
        since="0.4.25",
        advice="Put `Element(size)` in the block shape.",
        fidelity=EXACT,
    ),
    *_left_tpu({"CostEstimate": "0.4.16", "run_scoped": "0.4.16"}, "0.4.36"),
    *_left_tpu({"ANY": "0.4.16", "delay": "0.4.29"}, "0.10.0"),
    *_left_tpu(
        {
            "DeviceIdType": "0.4.17",
            "semaphore": "0.4.24",
            "semaphore_read": "0.4.27",
            "semaphore_signal": "0.4.16",
            "semaphore_wait": "0.4.16",
        },
        "0.11.0",
    ),
    *_left_tpu({"HOST": "0.7.1"}, "0.11.2"),
    *(
        Removed(f"{_TPU}.{old}", release, Home(f"{_TPU}.{new}", came), since=since, fidelity=EXACT)
        for old, since, release, new, came in [
            ("TPUCompilerParams", "0.4.32", "0.7.2", "CompilerParams", "0.6.2"),
            ("TPUMemorySpace", _FIRST, "0.7.2", "MemorySpace", "0.6.2"),
            ("KernelType", "0.6.1", "0.10.2", "CoreType", "0.9.1"),
        ]
    ),
    *moved(
        _TPU,
        "create_tensorcore_mesh",
        "0.12.1",
        f"{_LEGACY}.tpu",
        since="0.4.31",
        deprecated="0.11.0",
        advice="Use `TensorCoreMesh(axis_name=..., num_cores=...)`.",
        fidelity=EXACT,
    ),
    Removed(
        f"{_TPU}.core", "0.12.1", "jax._src.pallas.mosaic.core", since="0.4.35", fidelity=EXACT
    ),
    Removed(
        f"{_PL}.debug_checks_enabled",
        "0.11.2",
        "jax._src.pallas.core.debug_checks_enabled",
        since="0.6.2",
        deprecated="0.10.2",
        advice="Use `enable_debug_checks.value`.",
        fidelity=EXACT,
    ),
    *(
        Removed(
            f"{module}.{old}", "0.6.2", Home(f"{_PL}.{new}", "0.6.2"), since=since, fidelity=EXACT
        )
        for module, since in ((_TPU, "0.4.35"), (_PL, "0.6.1"))
        for old, new in {
            "enable_runtime_assert": "enable_debug_checks",
            "runtime_assert_enabled": "debug_checks_enabled",
        }.items()
    ),
    *(
        entry
        for names, since, release in [
            ("device_id", "0.4.16", "0.6.0"),
            ("get_pipeline_schedule make_pipeline_allocations", "0.4.28", "0.10.0"),
        ]
        for entry in gone(_TPU, names, release, "Mosaic no longer has what it reached", since=since)
    ),
    *gone(
        _TPU,
        "repeat",
        "0.10.2",
        "It tiled on a TPU, and repeated each element when interpreted",
        since=_FIRST,
        advice="Use `jax.numpy.tile`.",
    ),
    Removed(
        f"{_TRITON}.TritonCompilerParams",
        "0.7.2",
        (
            Home(f"{_TRITON}.CompilerParams", "0.6.2", _TRITON_LEFT),
            f"{_LEGACY}.triton.CompilerParams",
        ),
        since="0.4.35",
        **_INTERPRETED,
    ),
]

_MODULES = [
    Removed(
        _TRITON, _TRITON_LEFT, f"{_LEGACY}.triton", since="0.4.35", module=True, **_INTERPRETED
    ),
    Removed(f"{_PL}.gpu", "0.6.1", _TRITON, since=_FIRST, module=True, **_INTERPRETED),
    *(
        entry
        for name in ("attention", "layer_norm", "rms_norm", "softmax")
        for entry in (
            Removed(f"{_OPS}.{name}", "0.4.29", f"{_OPS}.gpu.{name}", since=_FIRST, **_PLAIN),
            Removed(f"{_OPS}.gpu.{name}", "0.12.1", f"{_LEGACY}.ops", since="0.4.29", **_PLAIN),
        )
    ),
]

_KEYWORDS: list[tuple[str, str, str, dict[str, Any]]] = [
    ("pallas_call", _FIRST, "0.4.32", {"renamed": {"f": "kernel"}}),
    ("semaphore_wait", "0.6.0", "0.7.2", {"renamed": {"dec": "value"}}),
    *(
        (name, "0.5.0", release, {"dropped": dropped})
        for name in ("empty", "empty_like")
        for release, dropped in (
            ("0.7.2", {"memory_space": (None,), "interpret": None}),
            ("0.8.0", {"backend": None}),
        )
    ),
    *(
        (f"tpu.{name}", "0.4.28", "0.10.0", {"dropped": {"should_accumulate_out": (False,)}})
        for name in ("emit_pipeline", "emit_pipeline_with_allocations")
    ),
]

_FORMS = [
    _form(
        "BlockSpec",
        "0.4.34",
        "index_map_first",
        "`block_shape` comes before `index_map`.",
        advice="Name both arguments.",
        signs=(Written("", 1, "sequence"),),
    ),
    _form(
        "BlockSpec",
        "0.6.1",
        "with_indexing_mode",
        "`indexing_mode` was removed.",
        advice="Put `Element(size)` in the block shape for each axis that is not blocked.",
        since="0.4.25",
        signs=(Passed("indexing_mode"),),
    ),
    _form(
        "pallas_call",
        "0.4.27",
        "with_loose_options",
        "The options of the compilers are no longer keywords.",
        advice="Pass `compiler_params`.",
        signs=tuple(map(Passed, ("num_warps", "num_stages", "mosaic_params"))),
        **_INTERPRETED,
    ),
    _form(
        "pallas_call",
        "0.4.31",
        "with_none_for_defaults",
        "`grid`, `in_specs` and `out_specs` cannot be `None`.",
        advice="Leave the argument out.",
        signs=tuple(Written(name, None, "none") for name in ("grid", "in_specs", "out_specs")),
    ),
    _form(
        "pallas_call",
        "0.6.1",
        "with_options_by_compiler",
        "`compiler_params` cannot be a dict.",
        advice="Pass the `CompilerParams` of the backend.",
        since="0.4.26",
        signs=(Passed("compiler_params"),),
        **_INTERPRETED,
    ),
    _form(
        "pallas_call",
        "0.9.1",
        "with_backend",
        "`backend` was removed.",
        advice="Pass the `CompilerParams` of the backend.",
        since="0.4.35",
        signs=(Passed("backend"),),
        **_INTERPRETED,
    ),
    _form(
        "pallas_call",
        _TRITON_LEFT,
        "without_triton",
        "It takes no options for Triton.",
        advice="Rewrite the kernel for Mosaic GPU, or interpret it.",
        signs=(Passed("compiler_params"),),
        **_INTERPRETED,
    ),
    CallForm(
        f"{_PL}.kernel",
        "0.10.1",
        since="0.8.1",
        renamed={"out_shape": "out_type", "scratch_shapes": "scratch_types"},
        fidelity=EXACT,
    ),
    *(
        CallForm(f"{_PL}.{name}", release, since=since, fidelity=EXACT, **fields)
        for name, since, release, fields in _KEYWORDS
    ),
    _form(
        "tpu.PrefetchScalarGridSpec",
        "0.4.31",
        "with_none_for_grid",
        "`grid` cannot be `None`.",
        advice="Leave it out.",
        signs=(Written("grid", None, "none"),),
    ),
    _form(
        "Blocked",
        "0.6.1",
        "blocked_without_size",
        "It is a size in `block_shape`. It was the default `indexing_mode`.",
        advice="Leave `indexing_mode` out.",
        since="0.4.31",
        signs=(Omitted("block_size", 0),),
    ),
    OldResult(
        f"{_PL}.pallas_call",
        "0.4.31",
        since=_FIRST,
        handler=f"{_LEGACY}.constants.passing_constants",
        summary="A kernel cannot close over an array.",
        advice="Pass the array as an input.",
        fidelity=APPROXIMATE,
        difference="It still cannot with `in_specs` or `grid_spec`, and nor can an index map",
    ),
    OldResult(
        f"{_TPU}.MemorySpace",
        "0.8.2",
        since=_FIRST,
        replace=f"{_LEGACY}.tpu.with_former_spaces",
        summary="It has no `ANY`, and from 0.10.2 no `HOST`.",
        advice="Use `pallas.ANY` or `pallas.HOST`.",
        signs=ALWAYS,
        fidelity=EXACT,
    ),
]

ENTRIES = [*_NAMES, *_MODULES, *_FORMS]
