from jaxcompat._catalog.libraries.model import Gone, LostKeyword, NowRequired

ENTRIES = (
    Gone("haiku.jit", "0.0.7", advice="Apply `jax.jit` outside `hk.transform`."),
    Gone("haiku.experimental.named_call", "0.0.10", "jax.named_call"),
    Gone(
        "haiku.experimental.profiler_name_scopes",
        "0.0.10",
        advice="Delete the call: modules are always named in profiles.",
    ),
    LostKeyword("haiku.switch", "0.0.10", "operand", advice="Pass it by position."),
    NowRequired(
        "haiku.vmap",
        "0.0.7",
        "split_rng",
        "False",
        errors=(r"vmap\(\) missing 1 required keyword-only argument: 'split_rng'",),
    ),
)
