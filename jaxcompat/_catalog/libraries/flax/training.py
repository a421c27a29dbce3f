from jaxcompat._catalog.libraries.model import Gone, Pattern

_SCALE = "flax.training.dynamic_scale"
_OTHER_UPDATES = {
    "Adafactor": "`optax.adafactor` has other defaults and parameters.",
    "Adagrad": "`optax.adagrad` adds `eps` inside the root, and starts its sum at 0.1.",
    "LAMB": "`optax.lamb` also moves a parameter that is all zeros.",
    "LARS": "`optax.lars` applies its weight decay before it takes the norms.",
    "MultiOptimizer": "Use `optax.multi_transform`, with a label for each parameter.",
    "OptimizerDef": "Write the update as an `optax.GradientTransformation`.",
    "WeightNorm": "Use the layer `flax.linen.WeightNorm`.",
}

OPTIM = Gone("flax.optim", "0.6.0", advice="Use optax.")
OPTIMIZER_CHECKPOINTS = Pattern(
    "flax.optim.Optimizer.state_dict",
    "0.6.0",
    summary="A checkpoint that `flax.optim` wrote holds the moments in a layout that optax lacks.",
    advice="New checkpoints work. From an old one, restore only `target`, the parameters.",
)
CHECKPOINT_FORMAT = Pattern(
    "flax.training.checkpoints.save_checkpoint",
    "0.6.11",
    summary="A checkpoint is saved by orbax, as a folder whose path must be absolute.",
    advice="Turn off `flax_use_orbax_checkpointing`.",
    errors=(r"Orbax backend only accept pytree",),
)
EARLY_STOPPING = Pattern(
    "flax.training.early_stopping.EarlyStopping.update",
    "0.7.5",
    summary="`EarlyStopping.update` returns the new state alone.",
    advice="Read `has_improved` from that state.",
    errors=(r"cannot unpack non-iterable EarlyStopping",),
)

ENTRIES = (
    OPTIM,
    *(Gone(f"flax.optim.{name}", "0.6.0", advice=why) for name, why in _OTHER_UPDATES.items()),
    Gone("flax.optim.dynamic_scale", "0.6.0", _SCALE, is_module=True),
    Gone("flax.optim.DynamicScale", "0.6.0", f"{_SCALE}.DynamicScale"),
    Gone("flax.optim.ModelParamTraversal", "0.6.0", "flax.traverse_util.ModelParamTraversal"),
    OPTIMIZER_CHECKPOINTS,
    CHECKPOINT_FORMAT,
    EARLY_STOPPING,
)
