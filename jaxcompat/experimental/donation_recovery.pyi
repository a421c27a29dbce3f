# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from jax.experimental.donation_recovery import *
