from jaxcompat._catalog.libraries.model import Gone, OtherResult

_HOMES = {
    "0.1.8": {
        "additive_weight_decay": "add_decayed_weights",
        "AdditiveWeightDecayState": "EmptyState",
        "fisher_diag": "second_order.fisher_diag",
        "hessian_diag": "second_order.hessian_diag",
        "hvp": "second_order.hvp",
        "experimental.split_real_and_imaginary": "contrib.split_real_and_imaginary",
        "experimental.SplitRealAndImaginaryState": "contrib.SplitRealAndImaginaryState",
    },
    "0.2.5": {
        "maybe_update": "conditionally_transform",
        "MaybeUpdateState": "ConditionallyTransformState",
    },
}
_OTHER_RESULTS = (
    (
        "adabelief scale_by_belief",
        "0.2.4",
        "AdaBelief measures the gradient against the new momentum, so its updates differ.",
    ),
    ("yogi scale_by_yogi", "0.1.1", "Yogi's second moment follows another formula."),
    ("ema", "0.1.1", "`ema` no longer feeds its debiased average back into its state."),
    (
        "optimistic_gradient_descent scale_by_optimistic_gradient",
        "0.2.4",
        "The first step of optimistic gradient descent is a plain one.",
    ),
    ("add_noise noisy_sgd", "0.2.3", "A seed gives other noise, of the same distribution."),
)

ENTRIES = (
    *(
        Gone(f"optax.{old}", release, f"optax.{new}")
        for release, homes in _HOMES.items()
        for old, new in homes.items()
    ),
    *(
        OtherResult(f"optax.{name}", release, summary=summary, advice="Accept today's updates.")
        for names, release, summary in _OTHER_RESULTS
        for name in names.split()
    ),
)
