"""The example kernels for GPUs, as plain JAX. Their options only tuned the kernel."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import jax
import jax.numpy as jnp


@dataclass(frozen=True)
class BlockSizes:
    block_q: int = 128
    block_k: int = 128
    block_q_dkv: int | None = None
    block_kv_dkv: int | None = None
    block_q_dq: int | None = None
    block_kv_dq: int | None = None

    @classmethod
    def get_default(cls) -> BlockSizes:
        return cls(128, 128, 32, 32, 32, 32)


def mha(
    q: jax.Array,
    k: jax.Array,
    v: jax.Array,
    segment_ids: jax.Array | None,
    sm_scale: float = 1.0,
    causal: bool = False,
    *tuning: Any,
    return_residuals: bool = False,
    **named_tuning: Any,
) -> jax.Array:
    """The axes are batch, position, head and feature."""
    if return_residuals:
        raise NotImplementedError("`mha` is no longer a kernel, and so has no residuals to return")
    scores = sm_scale * jnp.einsum("bqhf,bkhf->bhqk", q, k, preferred_element_type=jnp.float32)
    visible = jnp.tri(q.shape[1], k.shape[1], dtype=bool) if causal else True
    if segment_ids is not None:
        visible &= segment_ids[:, None, :, None] == segment_ids[:, None, None, :]
    weights = jax.nn.softmax(jnp.where(visible, scores, -jnp.inf))
    return jnp.einsum("bhqk,bkhf->bqhf", weights, v).astype(q.dtype)


mha_reference = mha


def softmax(x: jax.Array, *, axis: int = -1, **tuning: Any) -> jax.Array:
    return jax.nn.softmax(x.astype(jnp.float32), axis).astype(x.dtype)


def _scaled(x: jax.Array, weight: Any, bias: Any, eps: float) -> jax.Array:
    return x * jax.lax.rsqrt(jnp.mean(x * x, -1, keepdims=True) + eps) * weight + bias


def rms_norm(
    x: jax.Array,
    weight: Any,
    bias: Any,
    num_warps: int | None = None,
    num_stages: int | None = 3,
    eps: float = 1e-5,
    backward_pass_impl: str = "triton",
    interpret: bool = False,
) -> jax.Array:
    return _scaled(x.astype(jnp.float32), weight, bias, eps).astype(x.dtype)


def layer_norm(x: jax.Array, *args: Any, **kwargs: Any) -> jax.Array:
    centred = x - jnp.mean(x, -1, jnp.float32, keepdims=True)
    return rms_norm(centred, *args, **kwargs).astype(x.dtype)


rms_norm_reference, layer_norm_reference = rms_norm, layer_norm
