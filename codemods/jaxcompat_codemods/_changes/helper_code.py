"""The functions that `migrate` writes into a file, by the names that entries and JAX give them."""

from __future__ import annotations

import re

from jaxcompat_codemods._changes.helpers import MARK

# Files bind these helpers to the names `map` and `zip`, so no body may use either builtin.
_SAME_LENGTH = """
    columns = [list(each) for each in iterables]
    if any(len(each) != len(columns[0]) for each in columns):
        raise ValueError("the arguments differ in length")"""
_OF_LISTS = {
    "safe_map": f"""(f, *iterables):{_SAME_LENGTH}
    return [f(*(each[i] for each in columns)) for i in range(len(columns[0]))]""",
    "safe_zip": f"""(*iterables):{_SAME_LENGTH}
    return [tuple(each[i] for each in columns) for i in range(len(columns[0]))]""",
    "unzip2": """(pairs):
    pairs = [(x, y) for x, y in pairs]
    return tuple(x for x, _ in pairs), tuple(y for _, y in pairs)""",
    "unzip3": """(triples):
    triples = [(x, y, z) for x, y, z in triples]
    return tuple(tuple(each[i] for each in triples) for i in range(3))""",
    "split_list": """(args, ns):
    rest, parts = list(args), []
    for size in ns:
        parts.append(rest[:size])
        rest = rest[size:]
    return [*parts, rest]""",
    "subvals": """(lst, replace):
    items = list(lst)
    for position, value in replace:
        items[position] = value
    return tuple(items)""",
    "concatenate": """(xs):
    return [item for each in xs for item in each]""",
    "unzip4": """(quadruples):
    rows = [(w, x, y, z) for w, x, y, z in quadruples]
    return tuple(tuple(each[i] for each in rows) for i in range(4))""",
    "ceil_of_ratio": """(x, y):
    return -(-x // y)""",
    "tuple_insert": """(t, idx, val):
    return (*t[:idx], val, *t[idx:])""",
    "tuple_delete": """(t, idx):
    return (*t[:idx], *t[idx + 1 :])""",
}
_ONE_ROW_EACH = """
    mesh = jax.sharding.Mesh(numpy.array(devices), ("devices",))
    row_sharding = jax.sharding.NamedSharding(mesh, jax.sharding.PartitionSpec("devices"))

    def put(*rows):
        pieces = [
            jax.device_put(jax.numpy.asarray(rows[n])[None], devices[n]) for n in range(len(rows))
        ]
        shape = (len(rows), *pieces[0].shape[1:])
        return jax.make_array_from_single_device_arrays(shape, row_sharding, pieces)
"""
_OF_REMOVED_FUNCTIONS = {
    "jax.device_put_replicated": f"""(x, devices):{_ONE_ROW_EACH}
    return jax.tree_util.tree_map(put, *[x] * len(devices))""",
    "jax.device_put_sharded": f"""(shards, devices):{_ONE_ROW_EACH}
    return jax.tree_util.tree_map(put, *shards)""",
    "jax.core.extract_call_jaxpr": """(primitive, params):
    if not (primitive.call_primitive or getattr(primitive, "map_primitive", False)):
        return None, params
    rest = {**params}
    return rest.pop("call_jaxpr"), rest""",
    "jax.sharding.PositionalSharding": """(jax.sharding.NamedSharding):
    def __init__(self, devices, replicated=()):
        grid = numpy.array(devices)
        names = [f"axis{axis}" for axis in range(grid.ndim)]
        sizes = [1 if axis in replicated else grid.shape[axis] for axis in range(grid.ndim)]
        spec = [names[axis] if sizes[axis] > 1 else None for axis in range(grid.ndim)]
        while spec and spec[-1] is None:
            spec.pop()
        super().__init__(jax.sharding.Mesh(grid, names), jax.sharding.PartitionSpec(*spec))
        self.shape, self.ndim, self.replicated = tuple(sizes), grid.ndim, replicated

    def reshape(self, *shape):
        if self.replicated:
            raise ValueError("reshape the sharding before replicating it")
        return type(self)(self.mesh.devices.reshape(*shape))

    def replicate(self, axis=None):
        axes = numpy.arange(self.ndim)[... if axis is None else numpy.array(axis, ndmin=1)]
        return type(self)(self.mesh.devices, (*self.replicated, *axes.tolist()))""",
    "jax.xla_computation": """(fun, static_argnums=()):
    jitted = jax.jit(fun, static_argnums=static_argnums, keep_unused=True)
    return lambda *args, **kwargs: jitted.lower(*args, **kwargs).compiler_ir("hlo")""",
}
_OF_CHANGED_FUNCTIONS = {
    "checkpoint": """(fun, **options):
    @functools.wraps(fun)
    def traced_anew(*args, **kwargs):
        return jax.checkpoint(lambda *a, **k: fun(*a, **k), **options)(*args, **kwargs)

    return traced_anew""",
    "clip": """(a, a_min=None, a_max=None):
    return jax.numpy.clip(a, a_min, a_max)""",
    "clip_complex": """(a, a_min=None, a_max=None):
    a = a if a_min is None else jax.numpy.maximum(a_min, a)
    return a if a_max is None else jax.numpy.minimum(a_max, a)""",
    "cond": """(pred, true_operand, true_fun, false_operand, false_fun):
    return jax.lax.cond(pred, lambda: true_fun(true_operand), lambda: false_fun(false_operand))""",
    "cross": """(a, b):
    if a.shape[-1] == b.shape[-1] == 2:
        return a[..., 0] * b[..., 1] - a[..., 1] * b[..., 0]
    a, b = (jax.numpy.pad(v, [(0, 0)] * (v.ndim - 1) + [(0, 3 - v.shape[-1])]) for v in (a, b))
    return jax.numpy.cross(a, b)""",
    "isscalar": """(element):
    if isinstance(element, jax.Array):
        return element.ndim == 0 and element.weak_type
    return numpy.isscalar(element)""",
    **{
        name: f"""(a, b):
    if 1 < {module}.ndim(b) == {module}.ndim(a) - 1:
        return {module}.linalg.solve(a, {module}.asarray(b)[..., None])[..., 0]
    return {module}.linalg.solve(a, b)"""
        for name, module in (("solve", "jax.numpy"), ("numpy_solve", "numpy"))
    },
    "take": """(a, indices, axis=None):
    a, indices = jax.numpy.asarray(a), jax.numpy.asarray(indices, int)
    length = a.size if axis is None else a.shape[axis]
    indices = jax.numpy.where(indices < 0, indices + length, indices)
    return jax.numpy.take(a, indices, axis, mode="clip")""",
}


def documented(code: str, what: str) -> str:
    parameters, _, body = code.partition("\n")
    return f'{parameters}\n    """{MARK}{what}."""\n{body}'


OF_REMOVED = {
    path: documented(code, f"`{path}`, which JAX removed")
    for path, code in _OF_REMOVED_FUNCTIONS.items()
} | {
    f"{module}.{name}": documented(code, f"`jax.util.{name}`, which JAX removed")
    for module in ("jax.util", "jax.core", "jax.flatten_util")
    for name, code in _OF_LISTS.items()
}
OF_CHANGED = {
    name: documented(code, f"`{name.removeprefix('numpy_').partition('_')[0]}` as it used to be")
    for name, code in _OF_CHANGED_FUNCTIONS.items()
}
_OF_HOST_CALLBACK = {
    "id_tap": """(tap_func, arg, *, result=None, tap_with_device=False):
    def tap(value):
        more = {"device": jax.local_devices()[0]} if tap_with_device else {}
        tap_func(jax.device_get(value), (), **more)

    jax.debug.callback(tap, arg, ordered=True)
    return arg if result is None else result""",
    "id_print": """(arg, *, result=None, **labels):
    def show(value):
        if labels:
            print(*(f"{name}: {labels[name]}" for name in sorted(labels)))
        print(jax.device_get(value))

    jax.debug.callback(show, arg, ordered=True)
    return arg if result is None else result""",
    "call": """(callback_func, arg, *, result_shape=None):
    def on_host(value):
        return callback_func(jax.device_get(value))

    return jax.experimental.io_callback(on_host, result_shape, arg, ordered=True)""",
}
OF_HOST_CALLBACK = {
    name: documented(code, f"`host_callback.{name}`, which JAX removed")
    for name, code in _OF_HOST_CALLBACK.items()
}
GIVEN_NUMPY = documented(
    """(callback):
    return lambda *args, **kwargs: callback(*jax.device_get(args), **jax.device_get(kwargs))""",
    "older JAX, which gave NumPy's arrays to a callback",
)
IS_CONCRETE = documented(
    """(x):
    return isinstance(x, jax.Array) and not isinstance(x, jax.core.Tracer)""",
    "a test for `DeviceArray`, which JAX removed",
)
IS_SHARDED = documented(
    """(x):
    is_concrete = isinstance(x, jax.Array) and not isinstance(x, jax.core.Tracer)
    return is_concrete and not isinstance(x.sharding, jax.sharding.SingleDeviceSharding)""",
    "a test for `ShardedDeviceArray`, which JAX removed",
)
WIDENED = documented(
    """(x, other):
    is_scalar = isinstance(x, (numpy.ndarray, numpy.generic)) and x.ndim == 0
    if is_scalar and type(other) in (int, float):
        return x.astype(numpy.promote_types(x.dtype, type(other)))
    return x""",
    "NumPy 1, where a Python number widened a scalar to 64 bits",
)
COST_ANALYSIS = documented(
    """(x):
    costs = x.cost_analysis()
    return [costs] if isinstance(x, jax.stages.Compiled) and isinstance(costs, dict) else costs""",
    "`cost_analysis` as older JAX had it",
)


def as_lambda(helper: str) -> str:
    """The helper for a changed function as an expression, or nothing if it is too long for one."""
    found = re.fullmatch(r"\((.*)\):\n    return (.*)", _OF_CHANGED_FUNCTIONS.get(helper, ""))
    return f"lambda {found[1]}: {found[2]}" if found else ""


def of_method(name: str, inline: str) -> str:
    """For a receiver that may be no array. `inline` is a path, or a lambda of `x` alone."""
    takes_more = not inline.startswith("lambda")
    more = "*args, **kwargs" * takes_more
    parameters = f"x, {more}" if takes_more else "x"
    for_arrays = f"{inline}({parameters})" if takes_more else inline.partition(": ")[2]
    code = f"""({parameters}):
    if isinstance(x, jax.Array) or not hasattr(x, "{name}"):
        return {for_arrays}
    return x.{name}({more})"""
    return documented(code, f"`x.{name}`, which arrays had in older JAX")
