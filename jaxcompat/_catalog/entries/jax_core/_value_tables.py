"""Changed tables for a library's own values. Each has a public and a private home."""

from jaxcompat._catalog.model import APPROXIMATE, EXACT, CallChange, CallForm, OldResult

TABLES = "jaxcompat._legacy.primitives.value_tables"
CONSTANTS = "A constant handler gets the value and its aval."
TAKE_THE_AVAL = "Give the handler a second parameter, and return one `ir.Value`."


def in_interpreters(package: str) -> list[CallChange]:
    return [
        OldResult(
            f"{package}.pxla.shard_arg_handlers",
            "0.4.36",
            replace=f"{TABLES}.shard_arg_handlers",
            takes_era=True,
            summary="A handler gets lists of values, shardings, layouts and ways to copy.",
            advice="Register the type as a pytree.",
            fidelity=APPROXIMATE,
            difference="A handler that is read from it is `jax.device_put`, whatever the type",
        ),
        OldResult(
            f"{package}.mlir.register_constant_handler",
            "0.7.2",
            since="0.2.26",
            handler=f"{TABLES}.register_constant_handler",
            summary=CONSTANTS,
            advice=TAKE_THE_AVAL,
            fidelity=EXACT,
        ),
        OldResult(
            f"{package}.xla.pytype_aval_mappings",
            "0.5.0",
            replace=f"{TABLES}.separate_aval_mappings",
            summary="It is the same table as `jax.core.pytype_aval_mappings`.",
            advice="Add and remove each type once.",
            fidelity=APPROXIMATE,
            difference="What is written to either table shows in both",
        ),
        CallForm(
            f"{package}.partial_eval.dce_rules",
            "0.12.0",
            since="0.2.20",
            replace="jaxcompat._legacy.primitives.tables.dce_rules_without_liveness",
            summary="A rule also gets which operands are live, ahead of the equation.",
            advice="Write the rule as `rule(used_outputs, live_inputs, eqn)`.",
            fidelity=EXACT,
        ),
    ]
