"""The names that equations carry."""

from jaxcompat._catalog.model import EXACT, Member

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
        fidelity=EXACT,
    ),
]
