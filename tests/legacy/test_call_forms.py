"""What the recorded probes cannot show: forms older than 0.2.20, and what stays an error."""

import inspect
import sys

import jax
import numpy as np
import pytest

import jaxcompat
import jaxcompat.numpy as jnp
from jaxcompat._catalog import index
from jaxcompat._catalog.model import CallForm
from jaxcompat._jax import homes, versions


def test_parameters_that_took_lists_are_where_the_catalog_says():
    entries = [e for e in index.everything() if isinstance(e, CallForm) and e.sequences]
    misplaced = []
    for entry in filter(versions.has_changed, entries):
        names = list(inspect.signature(homes.load(entry.path)).parameters)
        misplaced += [
            (entry.path, name)
            for name, position in entry.sequences
            if name != "*" and position is not None and names[position] != name
        ]
    assert entries
    assert misplaced == []


def test_static_argnums_by_position():
    assert jaxcompat.jit(lambda x, n: x[:n], (1,))(np.arange(3), 2).tolist() == [0, 1]
    assert jaxcompat.jit(lambda x, n: x[:n], 1)(np.arange(3), 1).tolist() == [0]


def test_a_batch_of_vectors_is_solved_only_where_matrices_do_not_fit():
    a = np.stack([np.eye(2) * scale for scale in (1, 2, 4)])
    assert jnp.linalg.solve(a, np.ones((3, 2))).tolist() == [[1, 1], [0.5, 0.5], [0.25, 0.25]]
    assert (
        jnp.linalg.solve(a[:2], np.ones((2, 2))).shape
        == jax.numpy.linalg.solve(a[:2], np.ones((2, 2))).shape
    )


@pytest.mark.parametrize(
    "call",
    [
        lambda: jnp.cross(np.ones(4), np.ones(2)),
        lambda: jnp.arange(np.ones(2)),
        lambda: jaxcompat.tree_util.tree_map(max, [1, None], [1]),
        lambda: jaxcompat.tree_util.tree_map(max, [[1]], [None]),
    ],
)
def test_calls_that_never_worked_still_raise(call):
    with pytest.raises((TypeError, ValueError)):
        call()


@pytest.mark.skipif(not versions.at_least("0.8.2"), reason="JAX has the option")
def test_an_option_that_cannot_be_honoured_is_refused():
    with pytest.raises(TypeError, match="cannot honour abstracted_axes"):
        jaxcompat.jit(abs, abstracted_axes=("n",))


@pytest.mark.skipif(not versions.at_least("0.6.0"), reason="JAX gives NaN")
def test_none_is_not_a_number_unless_the_code_is_old():
    with pytest.raises(ValueError, match="None"):
        jnp.array([1.0, None])


@pytest.mark.skipif(sys.version_info < (3, 11), reason="Python took such defaults")
def test_a_package_outside_only_keeps_pythons_check_of_defaults(python):
    declare = "dataclasses.dataclass(type('C', (), {'__annotations__': {'x': 0}, 'x': ones}))"
    source = f"""
        import dataclasses, jax.numpy as jnp
        ones = jnp.ones(1)
        try:
            print({declare}().x)
        except ValueError:
            print("refused")
    """
    program = "import jaxcompat; jaxcompat.install('0.3.15', only=['old']); import old, modern"
    assert python(program, old=source, modern=source) == "[1.]\nrefused\n"


def test_list_indices_and_array_defaults(python):
    printed = python("""
        import dataclasses
        import jaxcompat
        jaxcompat.install()
        import jax, jax.numpy as jnp, numpy as np

        x = jnp.arange(6).reshape(2, 3)
        print(x[[1, 0]].tolist(), x[[[0, 1], [2, 0]]].tolist(), x[[slice(None), 1]].tolist())
        print(jax.jit(lambda x: x.at[[0]].set(9)[[0]])(x).tolist())

        @dataclasses.dataclass(frozen=True)
        class Base:
            plain: jax.Array = x
            field: np.ndarray = dataclasses.field(default=np.ones(1), repr=False)

        @dataclasses.dataclass(frozen=True)
        class Derived(Base):
            plain: object

        is_kept = Base().plain is Base.plain is Derived().plain is x
        print(is_kept, Base.field, "plain" in vars(Derived))
        try:
            dataclasses.make_dataclass("Shared", [("items", list, [])])
        except ValueError:
            print("refused")
    """)
    assert printed.splitlines() == [
        "[[3, 4, 5], [0, 1, 2]] [2, 3] [1, 4]",
        "[[9, 9, 9]]",
        "True [1.] False",
        "refused",
    ]
