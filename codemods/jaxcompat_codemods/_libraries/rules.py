"""The rules for libraries, in running order: the particular before the general."""

from jaxcompat_codemods._libraries import (
    calls,
    checkpoints,
    frozen_dicts,
    names,
    nnx,
    optimizers,
    recurrent_cells,
    results,
)

LIBRARY_RULES = (
    optimizers.RULE,
    recurrent_cells.RULE,
    frozen_dicts.RULE,
    nnx.RULE,
    checkpoints.RULE,
    calls.RULE,
    names.RULE,
    results.RULE,
)
