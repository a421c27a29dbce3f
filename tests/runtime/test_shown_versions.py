"""Code that tests JAX's version takes the branch that fits the behaviour it gets."""

import jax
import jaxlib

REAL = f"{jax.__version__} {jax.__version_info__} {jax.__version__} {jaxlib.__version__}"
SHOW = """
import jax, jaxlib
from jax.version import __version__
print(jax.__version__, jax.__version_info__, __version__, jaxlib.__version__)
"""


def test_old_code_sees_its_era_and_other_code_what_is_installed(python):
    printed = python(
        """
        import jaxcompat
        jaxcompat.install("0.2.20", only=["older"])
        jaxcompat.install("0.3.15", only=["old"])
        import older, old, modern
        import jaxcompat.v0_3_15 as dated
        print(jaxcompat.__version__, dated.__version__)
        """,
        older=SHOW,
        old=SHOW,
        modern=SHOW,
    )
    assert printed.splitlines() == [
        "0.2.20 (0, 2, 20) 0.2.20 0.1.71",
        "0.3.15 (0, 3, 15) 0.3.15 0.3.15",
        REAL,
        f"{jax.__version__} 0.3.15",
    ]


def test_a_branch_on_the_version_gets_the_old_number(python):
    printed = python(
        """
        import jaxcompat
        jaxcompat.install("0.2.20")
        import jax, jax.numpy as jnp
        taken = jnp.take(jnp.arange(3.0), jnp.array([7]))
        print("clipped" if jax.__version_info__ < (0, 3, 8) else "filled", taken)
        """
    )
    assert printed == "clipped [2.]\n"
