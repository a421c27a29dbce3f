"""Backends, devices, their executables, and the flags that XLA reads."""

from typing import Any

from jaxcompat._catalog.model import APPROXIMATE, EXACT, Member, Patch

_MEMBERS = "jaxcompat._legacy.members.backends"
_ARRAY = "jaxcompat._jax.arrays.ArrayImpl"
_CLIENT = "jaxcompat._jax.backends.Client"
_FLAGS = "jaxcompat._legacy.xla_flags"


def _removed(path: str, release: str, classes: str, **fields: Any) -> Member:
    fields.setdefault("restore", f"{_MEMBERS}.{path.rpartition('.')[2].lstrip('_')}")
    return Member(path, release, classes=classes, **fields)


ENTRIES = [
    Patch(
        "jax.config.XLA_FLAGS",
        "0.4.13",
        apply=f"{_FLAGS}.drop_when_backends_start",
        summary="XLA retires flags, and ends the process if it is given one that it does not know.",
        advice="Remove the flag.",
        fidelity=APPROXIMATE,
        difference="The flag is dropped with a notice, and XLA does what it now does by default",
        places="left_to_its_own_rule",
    ),
    Member(
        "jax.stages.Lowered.compile",
        "0.4.13",
        since="0.4.8",
        classes="jax.stages.Lowered",
        handler=f"{_FLAGS}.compile_without_retired_options",
        summary="`compiler_options` refuses the flags that XLA has retired.",
        advice="Remove the option.",
        fidelity=APPROXIMATE,
        difference="The option is dropped, and XLA does what it now does by default",
        precondition="has_compiler_options",
    ),
    _removed(
        "jax.lib.xla_client.Client.get_default_device_assignment",
        "0.4.16",
        _CLIENT,
        advice="Use `jax.devices()[:count]`.",
        fidelity=APPROXIMATE,
        difference="On a TPU it is the order of `jax.devices()`, which did not always match",
    ),
    _removed(
        "jax.lib.xla_client.Client.buffer_from_pyval",
        "0.10.0",
        _CLIENT,
        advice="Use `jax.device_put`.",
        fidelity=EXACT,
    ),
    _removed(
        "jax.lib.xla_client.LoadedExecutable.execute_sharded_on_local_devices",
        "0.6.0",
        "jaxcompat._jax.backends.LoadedExecutable",
        advice="Use `execute_sharded(arguments).disassemble_into_single_device_arrays()`.",
        fidelity=EXACT,
    ),
    Member(
        "jax.Device.live_buffers",
        "0.4.1",
        classes="jax.Device",
        handler=f"{_MEMBERS}.live_buffers_of_device",
        silent=True,
        summary="The list is always empty.",
        advice="Use `jax.live_arrays()`.",
        fidelity=EXACT,
    ),
    Member(
        "jax.Device.__str__",
        "0.10.0",
        since="0.2.15",
        classes="jax.Device",
        handler=f"{_MEMBERS}.named_for_runtime",
        silent=True,
        summary="A CPU is named like `cpu:0`. It was named like `TFRT_CPU_0`.",
        advice="Test `device.platform`.",
        fidelity=EXACT,
        places="names_of_devices",
    ),
    *(
        _removed(
            f"jax.Array.{name}",
            "0.4.1",
            _ARRAY,
            restore=f"{_MEMBERS}.xla_shape",
            advice="Use `x.shape` and `x.dtype`.",
            fidelity=APPROXIMATE,
            difference="The layout is always row-major",
        )
        for name in ("xla_shape", "xla_dynamic_shape")
    ),
    _removed(
        "jax.Array._lazy_expr",
        "0.3.0",
        _ARRAY,
        constant="None",
        advice="No array is lazy.",
        fidelity=EXACT,
    ),
]
