# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from jax import *
from jax._src.api import *
from jaxcompat.config import FLAGS as FLAGS
from jaxcompat.core import raise_to_shaped as raise_to_shaped
from jaxcompat.util import wraps as wraps
