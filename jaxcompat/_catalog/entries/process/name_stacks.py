"""The names that equations carry, and the context that they are lowered in."""

from jaxcompat._catalog.model import APPROXIMATE, EXACT, Member

_CONTEXTS = "jaxcompat._legacy.members.contexts"
_MODULE_CONTEXT = "jax.interpreters.mlir.ModuleContext"

ENTRIES = [
    Member(
        "jax.extend.source_info_util.NameStack.__str__",
        "0.7.0",
        since="0.3.2",
        classes="jaxcompat._jax.source_info_util.NameStack",
        handler="jaxcompat._legacy.tracing.name_stacks.without_empty_transformations",
        silent=True,
        summary="A transformation with no scope inside it prints, as in `jvp()`. It was left out.",
        advice="Read `name_stack.stack`.",
        places="name_stacks",
        fidelity=EXACT,
    ),
    Member(
        "jax.extend.source_info_util.NameStack.wrap_name",
        "0.5.1",
        since="0.3.2",
        classes="jaxcompat._jax.source_info_util.NameStack",
        restore=f"{_CONTEXTS}.wrap_name",
        advice="Use `str(names.extend(name))`.",
        fidelity=EXACT,
    ),
    Member(
        f"{_MODULE_CONTEXT}.name_stack",
        "0.4.25",
        since="0.2.27",
        classes=_MODULE_CONTEXT,
        restore=f"{_CONTEXTS}.name_stack",
        advice="Use the `name_stack` of the rule's own context.",
        fidelity=APPROXIMATE,
        difference="It has the names around the equation, and may lack that of the `jit`",
    ),
    Member(
        f"{_MODULE_CONTEXT}.backend_or_name",
        "0.5.0",
        since="0.3.17",
        classes=_MODULE_CONTEXT,
        restore=f"{_CONTEXTS}.backend_or_name",
        advice="Use `backend`.",
        fidelity=EXACT,
    ),
]
