"""Methods and attributes of lowered and compiled functions, and of what describes their inputs."""

from jaxcompat._catalog.model import APPROXIMATE, EXACT, Member
from jaxcompat._catalog.signs import ALWAYS, Holds, Passed

_MEMBERS = "jaxcompat._legacy.members"
_COMPILED = "jax.stages.Compiled"
_LOWERED = "jax.stages.Lowered"
_STRUCT = "jax.ShapeDtypeStruct"

ENTRIES = [
    Member(
        f"{_COMPILED}.cost_analysis",
        "0.5.0",
        since="0.3.15",
        classes=_COMPILED,
        handler=f"{_MEMBERS}.stages.cost_analysis",
        silent=True,
        signs=ALWAYS,
        summary="It returns a dict. It returned a list that held the dict.",
        advice="Leave out the `[0]`.",
        fidelity=EXACT,
    ),
    Member(
        f"{_COMPILED}.compiler_ir",
        "0.4.14",
        classes=_COMPILED,
        restore=f"{_MEMBERS}.stages.compiler_ir",
        advice="Use `compiled.as_text()`.",
        fidelity=EXACT,
    ),
    *(
        Member(
            f"{_COMPILED}.{side}_layouts",
            "0.7.0",
            since="0.4.27",
            classes=_COMPILED,
            restore=f"{_MEMBERS}.stages.{side}_layouts",
            advice=f"Use `compiled.{side}_formats`.",
            fidelity=EXACT,
        )
        for side in ("input", "output")
    ),
    *(
        Member(
            f"{_LOWERED}.{name}",
            "0.4.32",
            since="0.3.3",
            classes=_LOWERED,
            handler=f"{_MEMBERS}.stages.mhlo_dialect",
            summary="The dialect `'mhlo'` is gone.",
            advice="Ask for `'stablehlo'`.",
            fidelity=APPROXIMATE,
            difference="`'mhlo'` gives StableHLO",
            old_call="asks_for_mhlo",
        )
        for name in ("as_text", "compiler_ir")
    ),
    Member(
        f"{_STRUCT}.__init__",
        "0.4.34",
        since="0.2.11",
        classes=_STRUCT,
        handler=f"{_MEMBERS}.changed.struct_with_named_shape",
        summary="`named_shape` was removed, and `sharding` must be named.",
        signs=(Passed("named_shape", 2),),
        fidelity=EXACT,
    ),
    Member(
        f"{_STRUCT}.named_shape",
        "0.4.34",
        since="0.2.11",
        classes=_STRUCT,
        restore=f"{_MEMBERS}.arrays.named_shape",
        constant="{}",
        advice="It is always empty.",
        fidelity=EXACT,
    ),
    Member(
        f"{_STRUCT}.layout",
        "0.7.0",
        since="0.4.27",
        classes=_STRUCT,
        restore=f"{_MEMBERS}.arrays.layout",
        advice="Use `struct.format`.",
        fidelity=EXACT,
    ),
    Member(
        f"{_STRUCT}.__setattr__",
        "0.6.1",
        classes=_STRUCT,
        handler=f"{_MEMBERS}.changed.assign_to_struct",
        summary="Its fields cannot be assigned.",
        advice="Use `struct.update(shape=...)`.",
        fidelity=EXACT,
    ),
    Member(
        f"{_STRUCT}.__init__",
        "0.10.0",
        since="0.7.0",
        classes=_STRUCT,
        handler=f"{_MEMBERS}.changed.struct_with_varying_axes",
        summary="`vma` was removed.",
        advice="Pass `manual_axis_type=jax.sharding.ManualAxisType(varying=...)`.",
        signs=(Passed("vma"),),
        fidelity=EXACT,
    ),
    Member(
        f"{_STRUCT}.__init__",
        "0.11.1",
        classes=_STRUCT,
        handler=f"{_MEMBERS}.changed.struct_with_unknown_sizes",
        summary="Its shape cannot hold `None`.",
        advice="Use a size from `jax.export.symbolic_shape`.",
        signs=(Holds("shape", 0, "none"),),
        fidelity=EXACT,
    ),
    Member(
        "jax.stages.ArgInfo.aval",
        "0.4.29",
        since="0.3.5",
        classes="jax.stages.ArgInfo",
        restore=f"{_MEMBERS}.renamed.aval",
        advice="Use its `shape` and `dtype`.",
        fidelity=EXACT,
    ),
    Member(
        "jax.experimental.layout.Format.device_local_layout",
        "0.7.0",
        since="0.4.27",
        classes="jax.experimental.layout.Format",
        restore=f"{_MEMBERS}.renamed.device_local_layout",
        advice="Use `layout`.",
        fidelity=EXACT,
    ),
    *(
        Member(
            f"jax.export.Exported.{old}",
            "0.4.36",
            classes="jaxcompat._jax.api_util.Exported",
            restore=f"{_MEMBERS}.renamed.{old}",
            advice=f"Use `exported.{new}`.",
            fidelity=EXACT,
        )
        for old, new in {
            "lowering_platforms": "platforms",
            "mlir_module_serialization_version": "calling_convention_version",
            "uses_shape_polymorphism": "uses_global_constants",
        }.items()
    ),
]
