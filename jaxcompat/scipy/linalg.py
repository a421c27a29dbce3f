"""The mirror of `jax.scipy.linalg`."""

# Written by `python -m tools.generate`.
# mypy: ignore-errors
# ruff: noqa
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jax.scipy.linalg import *
    from jax.numpy import (
        tril as tril,
        triu as triu,
    )
    from jaxcompat._backports.matrices import (
        circulant as circulant,
        companion as companion,
        convolution_matrix as convolution_matrix,
        dft as dft,
        fiedler as fiedler,
        fiedler_companion as fiedler_companion,
        hadamard as hadamard,
        hankel as hankel,
        helmert as helmert,
        hilbert as hilbert,
        invhilbert as invhilbert,
        invpascal as invpascal,
        leslie as leslie,
        pascal as pascal,
        qr_multiply as qr_multiply,
        solve_sylvester as solve_sylvester,
    )
    from jaxcompat._legacy.removed.arrays import polar_unitary as polar_unitary

    # Again, since Pyright goes by the last binding of a name and mypy by the first.
    from jax.scipy.linalg import *
else:
    from jaxcompat._runtime.mirror import take_over

    take_over(__name__)
