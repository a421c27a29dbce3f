"""The host's ends of infeed and outfeed."""

from jaxcompat._catalog.model import APPROXIMATE, Member

ENTRIES = [
    Member(
        f"jax.Device.{name}",
        "0.7.0",
        classes="jax.Device",
        restore=f"jaxcompat._legacy.removed.feeds.{name}",
        advice="Use `jax.experimental.io_callback`.",
        fidelity=APPROXIMATE,
        difference="Only the first device has queues.",
    )
    for name in ("transfer_to_infeed", "transfer_from_outfeed")
]
