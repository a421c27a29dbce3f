"""What takes the place of `flax.optim` in a project. `<path>` is spelled by its imports."""

BASE = '''\
class OptimizerState(<flax.struct.PyTreeNode>):
    step: <jax.Array>
    opt_state: <optax.OptState>


class Optimizer(<flax.struct.PyTreeNode>):
    """Parameters, as `target`, with the state that optax keeps for them."""

    optimizer_def: object = <flax.struct.field>(pytree_node=False)
    state: OptimizerState
    target: <optax.Params>

    def apply_gradient(self, grads, **hyper_params):
        tx = <dataclasses.replace>(self.optimizer_def, **hyper_params).tx()
        updates, opt_state = tx.update(grads, self.state.opt_state, self.target)
        state = OptimizerState(self.state.step + 1, opt_state)
        return self.replace(state=state, target=<optax.apply_updates>(self.target, updates))
'''

OPTIONAL_METHODS = {
    "state_dict": """
    def state_dict(self):
        return <flax.serialization.to_state_dict>(self)
""",
    "restore_state": """
    def restore_state(self, state):
        return <flax.serialization.from_state_dict>(self, state)
""",
}

DEFINITION = """

@<dataclasses.dataclass>(eq=False)
class OptimizerDef:
    learning_rate: float = None

    def create(self, target):
        opt_state = <dataclasses.replace>(self, learning_rate=0.0).tx().init(target)
        return Optimizer(self, OptimizerState(<jax.numpy.zeros>((), "int32"), opt_state), target)
"""

HYPER_PARAMS = """
    @property
    def hyper_params(self):
        return self
"""

_DECAY = "<optax.add_decayed_weights>(self.weight_decay)"

# optax's own optimisers would take a learning rate of `None` for none at all, where this raises.
_STEP = "<optax.scale>(-self.learning_rate)"

# The fields are in the old order.
RULES = {
    "GradientDescent": ("",),
    "Momentum": (
        "beta=0.9 weight_decay=0.0 nesterov=False",
        _DECAY,
        "<optax.trace>(self.beta, self.nesterov)",
    ),
    "Adam": (
        "beta1=0.9 beta2=0.999 eps=1e-8 weight_decay=0.0",
        "<optax.scale_by_adam>(self.beta1, self.beta2, self.eps)",
        _DECAY,
    ),
    "AdaBelief": (
        "beta1=0.9 beta2=0.999 eps=1e-16 weight_decay=0.0",
        "<optax.scale_by_belief>(self.beta1, self.beta2, self.eps, self.eps)",
        _DECAY,
    ),
    "Adadelta": (
        "rho=0.9 eps=1e-6 weight_decay=0.0",
        "<optax.scale_by_adadelta>(self.rho, self.eps)",
        _DECAY,
    ),
    "RMSProp": (
        "beta2=0.9 eps=1e-8 centered=False",
        "(<optax.scale_by_stddev> if self.centered else <optax.scale_by_rms>)(\n"
        "                self.beta2, self.eps, eps_in_sqrt=False\n"
        "            )",
    ),
}


def class_of(name: str) -> str:
    fields, *steps = *RULES[name], _STEP
    lines = ["", "", "@<dataclasses.dataclass>(eq=False)", f"class {name}(OptimizerDef):"]
    for field, default in (each.split("=") for each in fields.split()):
        lines.append(f"    {field}: {'bool' if default == 'False' else 'float'} = {default}")
    lines += [""] * bool(fields) + ["    def tx(self):"]
    if len(steps) == 1:
        lines.append(f"        return {steps[0]}")
    else:
        chained = (f"            {each}," for each in steps)
        lines += ["        return <optax.chain>(", *chained, "        )"]
    return "\n".join([*lines, ""])
