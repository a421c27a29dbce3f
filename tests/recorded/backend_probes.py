"""Backends, devices, compiled functions and the errors of callbacks."""

from probe import written_for


@written_for("0.2.20")
def default_device_assignment():
    import jax
    from jax.lib import xla_bridge

    backend = xla_bridge.get_backend()
    flat = backend.get_default_device_assignment(jax.device_count())
    grid = backend.get_default_device_assignment(2, 2)
    return [(d.id, d.host_id) for d in flat], [[d.id for d in row] for row in grid]


@written_for("0.2.20")
def no_array_is_lazy():
    import jax.numpy as jnp

    return jnp.arange(3)._lazy_expr


@written_for("0.3.15")
def shapes_of_buffers():
    import jax.numpy as jnp

    x = jnp.ones((2, 3), "int32") + 1
    return x.xla_shape().dimensions()


@written_for("0.3.15")
def live_buffers_of_a_device():
    import jax
    import numpy as np

    first, second = jax.devices()[:2]
    kept = jax.device_put(np.zeros((7, 13), "float32"), second)
    return [sum(b.shape == kept.shape for b in each.live_buffers()) for each in (first, second)]


@written_for("0.4.13")
def buffer_from_a_host_value():
    import jax
    import numpy as np

    device = jax.devices()[1]
    buffer = device.client.buffer_from_pyval(np.arange(3, dtype="float32"), device)
    return buffer, buffer.device().id, str(device)


@written_for("0.4.13")
def executing_on_local_devices():
    import jax
    import jax.numpy as jnp

    executable = jax.jit(lambda x: (x + 1, x * 2)).lower(jnp.ones(2)).compile().runtime_executable()
    return executable.execute_sharded_on_local_devices([[jnp.arange(2.0)]])


@written_for("0.4.13")
def retired_compiler_options():
    import jax

    options = {"xla_gpu_enable_async_all_gather": True, "xla_embed_ir_in_executable": False}
    options["xla_gpu_enable_async_reduce_scatter"] = True
    return jax.jit(abs).lower(-2.0).compile(compiler_options=options)(-2.0)


@written_for("0.6.2")
def failing_callback_raises_a_runtime_error():
    import jax
    import jax.numpy as jnp

    def guard(x):
        if x < 0:
            raise KeyError("negative")
        return x

    guarded = jax.jit(lambda x: jax.pure_callback(guard, x, x))
    outcomes = []
    for value in (1.0, -1.0, 2.0, -2.0):
        try:
            outcomes.append(guarded(jnp.float32(value)).item())
        except jax.errors.JaxRuntimeError as error:
            outcomes.append("negative" in str(error))
    return outcomes


@written_for("0.4.30")
def wraps_copies_the_stages_of_a_jitted_function():
    import functools
    import weakref

    import jax
    import jax.numpy as jnp

    doubled = jax.jit(lambda x: x * 2)
    wrapper = functools.wraps(doubled)(lambda x: doubled(x)[:1])
    x = jnp.arange(2.0)
    held = weakref.ref(jax.jit(lambda: x))
    return (
        wrapper.lower(x).compile()(x),
        wrapper.eval_shape(x).shape,
        wrapper.trace(x).jaxpr.out_avals[0].shape,
        jax.jit(wrapper).lower(x).compile()(x),
        held() is None,
    )


@written_for("0.3.15", needs="0.7.2")
def checkify_traces_a_jitted_function_apart():
    import jax
    from jax.experimental import checkify

    traces = []
    function = jax.jit(lambda x: traces.append(1) or x + 1)
    return checkify.checkify(function)(1.0)[1], function(1.0), len(traces)


@written_for("0.4.13")
def context_of_a_lowering_rule():
    import jax
    from jax.interpreters import mlir

    seen = []

    def lower(ctx, x):
        names = ctx.module_context.name_stack[:0]
        seen.extend([names.wrap_name("a"), names.extend("outer").wrap_name("a")])
        seen.append(ctx.module_context.backend_or_name.platform)
        return [x]

    same_p = jax.core.Primitive("same")
    same_p.def_abstract_eval(lambda x: x)
    mlir.register_lowering(same_p, lower)
    return jax.jit(same_p.bind)(1.0), seen
