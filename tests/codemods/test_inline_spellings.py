"""An entry with an `inline` says what it means twice: to the runtime, and to `migrate`."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest

from jaxcompat._catalog import index
from jaxcompat._catalog.model import Member
from jaxcompat._catalog.moves import affects
from jaxcompat._catalog.releases import NEWEST
from jaxcompat._jax import homes, versions
from tests.codemods.migrating import migrate

pytestmark = pytest.mark.filterwarnings("ignore")

GRID = "jnp.array([[3.0, 1.0], [2.0, 4.0]])"
UPDATES = [f"({GRID}, (0, 1), 2.0)", "(np.arange(3.0), np.array([0, 0]), np.array([5.0, 7.0]))"]
MEMBERSHIP = ["(np.eye(2), np.ones(1))", "(np.arange(3), np.arange(2), invert=True)"]
KEY = "jax.random.key(0)"
# What follows the name in each use. For a member, the receiver comes first.
USES = {
    "moveaxis": ["(jnp.ones((2, 3, 4)), 0, 2)", "(jnp.ones((2, 3)), -1, 0)"],
    "NotMapped": [""],
    "not_mapped": [""],
    "tie_in": [f"({GRID}, 2)"],
    "zeros_like_array": [f"({GRID})", "(np.ones(2, np.int8))", "(2.0)"],
    **dict.fromkeys(["NINF", "NZERO", "PZERO"], ("",)),
    "in1d": MEMBERSHIP,
    "msort": [f"({GRID})"],
    **{f"index_{name}": UPDATES for name in ("update", "add", "mul", "min", "max")},
    "shuffle": [f"(jax.random.PRNGKey(1), jnp.arange(12).reshape(4, 3){a})" for a in ("", ", 1")],
    **dict.fromkeys(["bool", "complex", "float", "int", "long", "object", "str", "unicode"], ("",)),
    "alen": ["(2.0)", "([[1, 2, 3]])"],
    "asscalar": ["(np.ones((1, 1)))"],
    "asfarray": ["([1, 2])", "(np.ones(2, np.float32))"],
    "fastCopyAndTranspose": ["(np.ones((2, 3)))"],
    "issctype": ["(np.int8)", "(np.dtype(float))", "(list)", "(1.0)", "(object)", "(int)"],
    "split": [(GRID, "(2)"), (GRID, "([1], axis=1)")],
    "tile": [(GRID, "((2, 1))")],
    "broadcast": [(GRID, "((3,))")],
    "broadcast_in_dim": [(GRID, "((2, 3, 2), (0, 2))")],
    **{name: [(GRID, "()")] for name in ("to_py", "device", "copy", "block_host_until_ready")},
    **{name: [(GRID, "")] for name in ("device_buffer", "device_buffers")},
    "copy_to_device": [(GRID, "(jax.devices()[-1])")],
    "is_known_ready": [("jnp.asarray(jnp.ones(2).block_until_ready())", "()")],
    "unsafe_raw_array": [(f"jax.random.fold_in({KEY}, 1)", "()")],
    "clip": [(GRID, "(a_min=2.0)"), (GRID, "(a_min=1.5, a_max=3.5)")],
    "take 0.2.21": [(GRID, "([1, 2])")],
    "take": [(GRID, "(jnp.array([-1, 2, 9]))"), (GRID, "(jnp.array([1, 5]), axis=1)")],
    **{
        name: [("jax.interpreters.ad.Zero", f"({value})") for value in (GRID, "jnp.arange(2)")]
        for name in ("from_value", "from_primal_value")
    },
}
ANNOTATIONS = ("KeyArray", "PRNGKeyArray")
ENTRIES = [entry for entry in index.everything() if getattr(entry, "inline", "")]
TARGET = (min(versions.installed(), NEWEST),)
HEAD = "import jax, numpy\nimport jax.numpy as jnp\nimport numpy as np\n"


def evaluated(code, **names):
    return eval(code, {"jax": jax, "jnp": jnp, "np": np, "numpy": np, **names})


def by_runtime(entry, use):
    if not isinstance(entry, Member):
        return evaluated(f"old{use}", old=homes.load(entry.homes[0].path))
    receiver, arguments = evaluated(use[0]), use[1]
    if entry.handler:
        handler, real = homes.load(entry.handler), getattr(type(receiver), entry.name)
        return evaluated(f"old{arguments}", old=lambda *a, **k: handler(real, receiver, *a, **k))
    member = homes.load(entry.restore)
    owner = (None, receiver) if isinstance(receiver, type) else (receiver, type(receiver))
    return evaluated(f"old{arguments}", old=member.__get__(*owner))


def by_migration(entry, use):
    is_member = isinstance(entry, Member)
    code = f"{use[0]}.{entry.name}{use[1]}" if is_member else entry.path + use
    as_of = "0.2.21" if entry.changes_results else None
    source = f"{HEAD}value = {code}\n"
    result, _ = migrate(source, as_of=as_of, target=str(TARGET[0]))
    assert result != source
    exec(result, names := {})
    return names["value"]


def described(value):
    if isinstance(value, list | tuple):
        return type(value), list(map(described, value))
    if isinstance(value, jax.Array):
        return value.dtype, value.weak_type, value.devices(), repr(value.tolist())
    return type(value), getattr(value, "dtype", None), repr(value)


def is_gone(entry):
    return affects(entry, TARGET) and (entry.package == "numpy" or versions.has_changed(entry))


@pytest.mark.parametrize("entry", [e for e in ENTRIES if is_gone(e)], ids=repr)
def test_the_runtime_and_the_migrated_code_agree(entry):
    if entry.name in ANNOTATIONS:
        key = evaluated(KEY)
        assert isinstance(key, by_runtime(entry, "")) and isinstance(key, by_migration(entry, ""))
    else:
        for use in USES.get(f"{entry.name} {entry.release}") or USES[entry.name]:
            assert described(by_migration(entry, use)) == described(by_runtime(entry, use)), use
