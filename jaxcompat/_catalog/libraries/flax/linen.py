from jaxcompat._catalog.libraries.model import Gone, LostKeyword, Pattern

_PRE_LINEN = "Its modules must be written anew for `flax.linen`, whose parameters have other names."
_NEVER_MODULES = """
    avg_pool celu elu gelu glu initializers leaky_relu log_sigmoid log_softmax max_pool relu sigmoid
    silu soft_sign softmax softplus swish tanh
"""

FROZEN_DICTS = Pattern(
    "flax.core.FrozenDict",
    "0.7.1",
    summary="`init` and `apply` give plain dicts, which lack the methods of a `FrozenDict`.",
    advice="Use the functions `pop`, `copy` and `unfreeze` of `flax.core`, which take both kinds.",
    errors=(
        r"'dict' object has no attribute '(unfreeze|pretty_repr)'",
        r"dict\.copy\(\) takes no (keyword )?arguments",
        r"Custom node type mismatch.*FrozenDict",
        r"Expected dict, got FrozenDict",
    ),
)
CELL_FEATURES = Pattern(
    "flax.linen.RNNCellBase",
    "0.7.0",
    summary="A recurrent cell must be given its `features`.",
    advice="Pass the size of its carry as `features`.",
    errors=(r"(LSTM|GRU)Cell\.__init__\(\) missing 1 required positional argument: 'features'",),
)
CELL_CARRIES = Pattern(
    "flax.linen.RNNCellBase.initialize_carry",
    "0.7.0",
    summary="`initialize_carry` is a method of a cell, and takes the shape of its input.",
    advice="Write `Cell(size, parent=None).initialize_carry(rng, (*batch_dims, size))`.",
    errors=(r"initialize_carry\(\) (takes|missing|got)",),
)
ATTENTION_INPUTS = Pattern(
    "flax.linen.MultiHeadDotProductAttention",
    "0.7.5",
    summary="The third argument of a call to an attention layer is its values, not its mask.",
    advice="Pass `mask` and `deterministic` by name.",
)
KEYS = Pattern(
    "flax.linen.Module.init",
    "0.4.1",
    summary="A key gives other initial parameters and dropout masks, of the same distribution.",
    advice="Accept today's numbers, or load parameters that the old release saved.",
)
DEFAULT_DTYPE = Pattern(
    "flax.linen.Dense",
    "0.5.0",
    summary="Layers no longer round double-precision inputs to `float32`.",
    advice="Pass `dtype=jnp.float32` to each layer.",
)

ENTRIES = (
    Gone("flax.nn", "0.4.0", advice=_PRE_LINEN),
    Gone("flax.deprecated", "0.4.0", advice=_PRE_LINEN),
    *(
        Gone(f"flax.{old}.{name}", "0.4.0", f"flax.linen.{name}", is_module=name == "initializers")
        for old in ("nn", "deprecated.nn")
        for name in _NEVER_MODULES.split()
    ),
    Gone("flax.linen.ConvLSTM", "0.6.4", "flax.linen.ConvLSTMCell"),
    Gone("flax.linen.recurrent.ConvLSTM", "0.6.4", "flax.linen.ConvLSTMCell"),
    Gone("flax.linen.GeGLU", "0.10.1", advice="Split a `Dense` in two, and gate it with `gelu`."),
    Gone("flax.linen.spmd.logical_axis_rules", "0.10.2", "flax.linen.logical_axis_rules"),
    Gone("flax.linen.spmd.set_logical_axis_rules", "0.10.2", "flax.linen.set_logical_axis_rules"),
    LostKeyword("flax.linen.LayerNorm", "0.5.2", "feature_axis", "feature_axes"),
    LostKeyword("flax.linen.LayerNorm", "0.5.2", "reduction_axis", "reduction_axes"),
    LostKeyword(
        "flax.linen.RNN", "0.7.5", "cell_size", advice="Give it to the cell as `features`."
    ),
    FROZEN_DICTS,
    CELL_FEATURES,
    CELL_CARRIES,
    ATTENTION_INPUTS,
    KEYS,
    DEFAULT_DTYPE,
)
