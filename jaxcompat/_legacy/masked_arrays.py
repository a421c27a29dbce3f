"""NumPy's masked arrays, as netCDF files give them. JAX took their data and ignored the mask."""

from __future__ import annotations

from typing import Any

import numpy as np

from jaxcompat._jax import arrays, core, mlir


def accept() -> None:
    tables = (
        core.pytype_aval_mappings,
        arrays.canonicalize_value_handlers,
        mlir._constant_handlers,
    )
    for table in tables:
        table[np.ma.MaskedArray] = _of_data(table[np.ndarray])


def _of_data(handler: Any) -> Any:
    return lambda masked, *args, **kwargs: handler(np.asarray(masked), *args, **kwargs)
