"""Donated arguments that stay usable on CPU."""

from jaxcompat._jax import mlir


def ignore_on_cpu() -> None:
    """JAX then warns that it did not use the donation, as it used to."""
    mlir._platforms_with_donation.remove("cpu")
