"""The flags that XLA has retired, and how `XLA_FLAGS` is spelled."""

from __future__ import annotations

import re
from collections.abc import Collection

_FLAG = re.compile(r"""(?<!\S)--([\w-]+)(?:=(?:"(?:\\.|[^"\\])*"|'[^']*'|\S*))?(?!\S)[ \t]*""")

_RETIRED = {
    "0.2.20": """
        xla_gpu_use_cudnn_batchnorm
    """,
    # This jaxlib lets any flag pass, so these are the fields of its `DebugOptions`.
    "0.3.15": """
        xla_cpu_enable_mlir_lowering xla_cpu_use_jitrt xla_gpu_bef_executable xla_gpu_bef_thunk
        xla_gpu_disable_multi_streaming xla_gpu_enable_mlir_lowering xla_gpu_jitrt_executable
        xla_gpu_max_kernel_unroll_factor xla_gpu_simplify_scatters
    """,
    "0.4.13": """
        xla_cpu_sparse_cuda_threads xla_cpu_use_xla_runtime xla_gpu_all_reduce_contiguous
        xla_gpu_cuda_graph_capture_threshold xla_gpu_cuda_graph_enable_concurrent_region
        xla_gpu_cuda_graph_instantiation_threshold xla_gpu_cuda_graph_level
        xla_gpu_enable_async_all_gather xla_gpu_enable_async_all_reduce
        xla_gpu_enable_async_all_to_all xla_gpu_enable_async_collective_permute
        xla_gpu_enable_async_reduce_scatter xla_gpu_enable_data_parallel_collective_optimizer
        xla_gpu_enable_experimental_block_size xla_gpu_enable_persistent_temp_buffers
        xla_gpu_enable_xla_runtime_executable xla_gpu_normalize_layouts
        xla_gpu_simplify_all_fp_conversions
    """,
    "0.4.30": """
        xla_gpu_asm_extra_flags xla_gpu_enable_address_computation_fusion
        xla_gpu_enable_all_reduce_splitter xla_gpu_enable_triton_softmax_priority_fusion
        xla_gpu_lhs_enable_gpu_async_tracker xla_gpu_max_mlir_kernels xla_gpu_mlir_emitter_level
        xla_gpu_skip_mlir_kernels xla_use_shardonnay
    """,
    "0.4.38": """
        xla_cpu_enable_custom_matmul_tiling xla_cpu_enable_experimental_deallocation
        xla_cpu_enable_mlir_fusion_outlining xla_cpu_enable_mlir_tiling_and_fusion
        xla_cpu_matmul_tiling_k_dim xla_cpu_matmul_tiling_m_dim xla_cpu_matmul_tiling_n_dim
        xla_cpu_use_mkl_dnn xla_experimental_ignore_channel_id xla_gpu_enable_bf16_3way_gemm
        xla_gpu_enable_bf16_6way_gemm xla_gpu_enable_cudnn_frontend
        xla_gpu_enable_dot_strength_reduction xla_gpu_enable_experimental_pipeline_parallelism_opt
        xla_gpu_enable_nccl_per_stream_comms xla_gpu_enable_pipelined_collectives
        xla_gpu_enable_priority_fusion xla_gpu_enable_triton_softmax_fusion
        xla_gpu_ensure_minor_dot_contraction_dims xla_gpu_triton_fusion_level
        xla_gpu_triton_gemm_disable_reduced_precision_reduction
        xla_gpu_unsafe_pipelined_loop_annotator
    """,
    "0.6.2": """
        xla_gpu_dump_hlo_unoptimized_snapshots xla_gpu_enable_custom_fusions
        xla_gpu_enable_custom_fusions_re xla_gpu_enable_triton_hopper
        xla_gpu_experimental_enable_dynamic_dot_search_space
        xla_gpu_experimental_enable_sync_collective_combining xla_gpu_experimental_enable_triton_tma
        xla_gpu_graph_level xla_gpu_redzone_scratch_max_megabytes
        xla_gpu_unsupported_annotate_with_emitter_loc
        xla_gpu_unsupported_enable_generic_triton_emitter_for_gemms
    """,
    "0.8.3": """
        xla_gpu_collectives_use_persistent_cliques xla_gpu_enable_reduction_epilogue_fusion
        xla_gpu_enable_shared_constants xla_gpu_enable_split_k_autotuning
        xla_gpu_experimental_allow_unroll_factor_eight xla_gpu_experimental_enable_split_k_rewrite
        xla_gpu_experimental_use_autotuner_pass xla_ignore_channel_id
    """,
    "0.10.2": """
        xla_cpu_use_fusion_emitters xla_gpu_enable_llvm_module_compilation_parallelism
        xla_gpu_experimental_aot_compiled_thunks xla_gpu_experimental_autotuner_cache_dir
        xla_gpu_experimental_enable_nvshmem xla_gpu_experimental_enable_tiling_propagation
        xla_gpu_experimental_gemm_fusion_v2 xla_gpu_experimental_ragged_all_to_all_use_barrier
        xla_gpu_experimental_ragged_all_to_all_zero_copy xla_gpu_experimental_use_raft_select_k
        xla_gpu_fused_attention_use_cudnn_rng xla_gpu_use_embeded_device_lib
        xla_gpu_use_inprocess_lld xla_llvm_force_inline_before_split
    """,
}

LAST_ACCEPTED = {name: last for last, names in _RETIRED.items() for name in names.split()}
"""For each flag, the last JAX whose jaxlib was seen to take it, by `python -m tools.xla_flags`."""


def names_in(flags: str) -> list[str]:
    return _FLAG.findall(flags)


def without(flags: str, names: Collection[str]) -> str:
    return _FLAG.sub(lambda flag: "" if flag[1] in names else flag[0], flags)
