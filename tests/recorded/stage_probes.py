"""What describes the arguments of a lowered, compiled or exported function."""

from probe import written_for


@written_for("0.4.13")
def descriptions_of_arguments():
    import jax

    ((argument,), _) = jax.jit(abs).lower(1.0).args_info
    return argument.aval.shape, jax.ShapeDtypeStruct([None, 3], "float32").shape


@written_for("0.8.3")
def struct_with_varying_axes():
    import jax

    return [jax.ShapeDtypeStruct((2,), "float32", vma=axes).shape for axes in (None, {"x"})]


@written_for("0.4.30")
def attributes_of_an_exported_function():
    import warnings

    import jax
    from jax import export

    exported = export.export(jax.jit(abs))(1.0)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return (
            exported.lowering_platforms,
            exported.uses_shape_polymorphism,
            exported.mlir_module_serialization_version >= 9,
        )


@written_for("0.4.38")
def layout_with_a_sharding():
    import jax
    from jax.experimental.layout import DeviceLocalLayout, Layout

    sharding = jax.sharding.SingleDeviceSharding(jax.devices()[0])
    layout = Layout(DeviceLocalLayout((1, 0)), sharding)
    automatic = Layout(device_local_layout=DeviceLocalLayout.AUTO)
    return (
        layout.device_local_layout.major_to_minor,
        layout.sharding == sharding,
        automatic.sharding,
    )


@written_for("0.4.30")
def inlined_constants_stay_constants():
    from functools import partial

    import jax
    import jax.numpy as jnp
    import numpy as np

    @partial(jax.jit, inline=True)
    def count_and_more(x):
        return 2, np.float32(1.5), x + 1

    def outer(x):
        count, scale, more = count_and_more(x)
        return jnp.full(count, more * float(scale))

    return jax.jit(outer)(1.0), jax.jit(jax.grad(lambda x: outer(x).sum()))(1.0), outer(2.0)
