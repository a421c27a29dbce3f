from jaxcompat._catalog.libraries.model import Gone, LostKeyword, Pattern

OPTIMIZER = Pattern(
    "flax.nnx.Optimizer",
    "0.11.0",
    summary="`nnx.Optimizer` needs `wrt`, no longer holds the model, and takes it in `update`.",
    advice="Use `nnx.ModelAndOptimizer`.",
    errors=(
        r"Missing required argument `wrt`",
        r"Missing required argument `grads`",
        r"does not have attribute 'model' since Flax 0\.11",
    ),
)
CONTAINERS = Pattern(
    "flax.nnx.Module",
    "0.12.0",
    summary="An attribute of a module is static unless it is an array, a variable or a module.",
    advice="Wrap the value in `nnx.data`.",
    errors=(
        r"Found (unexpected )?(data|Arrays?) (on|in) value of type",
        r"Cannot assign data value of type .* to static attribute",
    ),
)
EAGER_SHARDING = Pattern(
    "flax.nnx.with_partitioning",
    "0.12.0",
    summary="A variable with a sharding is sharded when it is made, which needs a mesh.",
    advice="Turn off `flax_always_shard_variable`.",
    errors=(r"An auto mesh context or metadata is required",),
)
FORKED_KEYS = Pattern(
    "flax.nnx.Dropout",
    "0.11.0",
    summary=(
        "A layer that keeps its `rngs` forks them, so its masks and the parameters of later layers"
        " differ, and its state has other entries than an old checkpoint."
    ),
    advice="Accept today's numbers.",
)

ENTRIES = (
    *(
        Gone(f"flax.nnx.{name}", "0.10.6", advice=f"Use the function `nnx.{name.lower()}`.")
        for name in ("Jit", "Pmap", "Remat", "Scan", "Vmap")
    ),
    *(
        LostKeyword(f"flax.nnx.{name}", "0.9.0", "wrt", advice="Use `argnums=nnx.DiffState(...)`.")
        for name in ("grad", "value_and_grad")
    ),
    LostKeyword("flax.nnx.shard_map", "0.12.1", "check_rep", "check_vma"),
    OPTIMIZER,
    CONTAINERS,
    EAGER_SHARDING,
    FORKED_KEYS,
)
