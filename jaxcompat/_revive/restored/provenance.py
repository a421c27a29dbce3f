"""numpyro 0.9 to 0.11 learn what depends on what by subclassing JAX's staging trace.

JAX no longer allows that, so the same is read off the finished jaxpr.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

Labels = frozenset[object]
_CALLS = ("closed_call", "custom_jvp_call", "custom_vjp_call", "jit", "pjit")


def numpyro(module: Any) -> None:
    if not hasattr(module, "_ProvenanceJaxprTrace"):
        return
    jax, labelled, refusing = module.jax, module.ProvenanceArray, module.eval_provenance

    def eval_provenance(fun: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        leaves, tree = jax.tree_util.tree_flatten((args, kwargs))
        # `TraceGraph_ELBO` writes its labels on tracers instead, and a jaxpr does not show those.
        if not any(isinstance(leaf, labelled) for leaf in leaves):
            return refusing(fun, *args, **kwargs)
        given = [
            getattr(leaf, "named_shape", {}).get("_provenance", frozenset()) for leaf in leaves
        ]
        shapes = (
            jax.ShapeDtypeStruct(leaf.shape, leaf.dtype) if isinstance(leaf, labelled) else leaf
            for leaf in leaves
        )
        staging = jax.make_jaxpr(lambda args, kwargs: fun(*args, **kwargs), return_shape=True)
        jaxpr, results = staging(*tree.unflatten(shapes))
        leaves, tree = jax.tree_util.tree_flatten(results)
        return tree.unflatten(map(labelled, leaves, _labels_of_results(jaxpr, given)))

    module.eval_provenance = eval_provenance


def _labels_of_results(jaxpr: Any, given: list[Labels]) -> list[Labels]:
    jaxpr = getattr(jaxpr, "jaxpr", jaxpr)
    # A literal cannot be hashed.
    known = dict(zip(map(id, jaxpr.invars), given, strict=True))
    for equation in jaxpr.eqns:
        operands = [known.get(id(each), frozenset()) for each in equation.invars]
        if equation.primitive.name in _CALLS:
            body = equation.params.get("call_jaxpr") or equation.params["jaxpr"]
            results = _labels_of_results(body, operands)
        else:
            results = [frozenset().union(*operands)] * len(equation.outvars)
        known.update(zip(map(id, equation.outvars), results, strict=True))
    return [known.get(id(each), frozenset()) for each in jaxpr.outvars]
