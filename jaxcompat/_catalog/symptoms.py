"""The errors that a change causes without naming it, as JAX words them."""

from __future__ import annotations

_ARRAY = r"'[\w.]{0,40}(?:ArrayImpl|Tracer)'"

SYMPTOMS = {
    "Using a non-tuple sequence for multidimensional": "jax.Array.__getitem__@0.2.7",
    r"'[\w.]{0,40}Device' object is not callable": "jax.Array.device",
    "Only scalar arrays can be converted to Python scalars": "jax.Array.__float__@0.4.25",
    "truth value of an empty array is ambiguous": "jax.Array.__bool__@0.4.26",
    rf"operand type\(s\) for [=!]=: {_ARRAY}": "jax.Array.__eq__@0.3.15",
    rf"operand type\(s\) for \*: (?:'(?:list|tuple)' and {_ARRAY}|{_ARRAY} and '(?:list|tuple)')": (
        "jax.Array.__iter__@0.2.26"
    ),
    r"unhashable type: '[\w.]{0,40}ArrayImpl'": "jax.Array.__iter__@0.2.26",
    r"(?:unhashable type: |to hash an object of type <class )'[\w.]{0,60}Tracer'": (
        "jax.core.Tracer.__hash__@0.4.36"
    ),
    r"Static argument \(index \d+\) of type .{0,200} is non-hashable": "jax.pmap@0.2.22",
    r"arrays are immutable|ArrayImpl'>' object does not support item assignment": (
        "jax.Array.copy@0.3.5 jax.Array.__deepcopy__@0.3.14 jax.Array.__reduce__@0.3.14"
    ),
    r"mutable default <class '[\w.]{0,40}ArrayImpl'>": "jax.Array.dataclass_default",
    "Triggering __jax_array__": "jax.Array.__jax_array__",
    "Array has been deleted": "jax.jit.donate_argnums",
    "Jitted function has (?:invalid argnames|static_argnums|donate_argnums)": "jax.jit@0.4.27",
    "'kind' argument to (?:arg)?sort is not supported": "jax.numpy.sort jax.Array.sort@0.4.28",
    "where must be None or a boolean array": "jax.numpy.sum@0.8.0 jax.nn.softmax@0.8.0",
    "logistic does not accept dtype": "jax.nn.sigmoid@0.3.18",
    "Calling nonzero on 0d arrays": "jax.numpy.nonzero@0.4.27",
    "Clip received a complex value": "jax.numpy.clip@0.4.32",
    "arange: arguments must be scalars": "jax.numpy.arange@0.4.7",
    "take_along_axis indices must be of integer type": "jax.numpy.take_along_axis@0.3.7",
    "None is not a valid value for jnp.array": "jax.numpy.array@0.6.0",
    r"Python integer -?\d+ out of bounds for": "jax.numpy.array@0.4.26 jax.random.fold_in@0.4.26",
    "Dimension must be 3 for cross product": "jax.numpy.cross@0.12.0",
    "Invalid shapes for solve": "jax.numpy.linalg.solve@0.5.0",
    "accepts a single key, but was given a key array": "jax.random.normal@0.4.29",
    r"start_indices arguments to dynamic_\w+ must be scalars": "jax.lax.dynamic_slice@0.3.14",
    r"cond\(\) got an unexpected keyword argument '\w+_operand'": "jax.lax.cond@0.8.2",
    "Expected None, got|has a subtree of type <class 'NoneType'>": "jax.tree_util.tree_map@0.4.34",
    # These two go on for several lines. Given more than the first, the rest decides.
    "pytree structure error: different types at key path$": "jax.tree_util.tree_map@0.4.34",
    "carry input and carry output must have equal types, but they differ:$": (
        "jax.experimental.shard_map.shard_map@0.6.0"
    ),
    "data_fields and meta_fields must include all": "jax.tree_util.register_dataclass@0.4.32",
    "Custom VJP (?:bwd )?rule .{0,300}must produce an output with the same (?:type|shapes)": (
        "jax.custom_vjp.defvjp@0.4.27"
    ),
    r"\('float0', 'V'\)|with a float0 array": "jax.custom_jvp.defjvp@0.4.34",
    "vmap is only supported for the .{0,40} when vmap_method": "jax.pure_callback@0.6.0",
    r"unsupported type for .{0,60}ArrayImpl": "jax.pure_callback@0.4.27",
    r"can only refer to Auto axes|ShardingTypeError": "jax.make_mesh@0.9.0",
    "Sharding passed to p?jit does not match": "jax.pmap@0.8.0 jax.experimental.pjit.pjit@0.4.1",
    "manual axis types do not match|varying manual axes do not match": (
        "jax.experimental.shard_map.shard_map@0.6.0"
    ),
    "Shardy is used, but sharding propagation callbacks": (
        "jax.experimental.custom_partitioning.custom_partitioning.__call__@0.7.0"
    ),
    "Unknown flags? in XLA_FLAGS": "jax.config.XLA_FLAGS",
    "passed to from_dlpack must have __dlpack__": "jax.dlpack.from_dlpack@0.7.2",
    "unknown dialect: mhlo": "jax.stages.Lowered.as_text@0.4.32",
    "of immutable ShapeDtypeStruct": "jax.ShapeDtypeStruct.__setattr__@0.6.1",
    "'PrimitiveBatchersProxy' object": "jax.interpreters.batching.primitive_batchers@0.4.36",
    "wrap_init is missing a DebugInfo": "jax.extend.linear_util.wrap_init@0.5.1",
    r"_(?:lowering|lower|rule|abstract_eval)\(\) missing \d+ required": (
        "jax.core.Primitive.bind@0.2.4"
    ),
}
"""For each pattern, the paths of the entries, with the release where a path has several."""
