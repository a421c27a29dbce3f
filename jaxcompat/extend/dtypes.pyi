# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from jax.extend.dtypes import *
