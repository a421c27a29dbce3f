"""What old results cost, as a multiple of plain JAX's CPU time.

Each side runs in its own process, and they take turns, so that both meet the same noise.
"""

from __future__ import annotations

import subprocess
import sys
import time
from collections.abc import Callable
from importlib import import_module
from typing import Any

import click

from jaxcompat._catalog.releases import release

TARGETS = {
    "jitted call": 1.05,
    "tracing a 24-layer gradient": 1.2,
    "eager jnp.take": 1.3,
    "eager jnp.sum": 1.3,
    "eager jnp.sum along an axis": 1.3,
    "eager x.mean": 1.3,
    "eager jnp.exp": 1.3,
    "eager jnp.where": 1.3,
    "eager jnp.sort": 1.3,
    "eager jnp.array": 1.3,
    "eager jnp.asarray of an array": 1.3,
    "eager x.at[1].set": 1.3,
    "eager division": 1.3,
    "eager indexing": 1.3,
    "eager random.normal": 1.3,
    "tree_map of two trees": 1.3,
}
_LOOKUP, _WRAPPED = "a lookup of jnp.exp", "jnp.exp in an empty wrapper"
_SLICE_SECONDS = 0.03


def workloads(package: str) -> dict[str, Callable[[], Any]]:
    jax, jnp = import_module(package), import_module(f"{package}.numpy")

    layers = [(jnp.ones((8, 8)), jnp.ones(8)) for _ in range(24)]
    x, indices, key = jnp.ones((4, 8)), jnp.array([1, 7]), jax.random.PRNGKey(0)
    row, tree = x[0], {f"layer{n}": {"w": 1.0, "b": 2.0} for n in range(10)}

    def loss(parameters: Any, x: Any) -> Any:
        for w, b in parameters:
            x = jax.nn.relu(x @ w + b) * 0.5 + jax.lax.tanh(x)
            x = (x - jnp.mean(x, axis=-1, keepdims=True)) / 2
        return jnp.mean(x**2)

    mask = x > 0
    jitted = jax.jit(lambda x: x + 1)
    calls = [
        lambda: jitted(x),
        lambda: jax.make_jaxpr(jax.grad(lambda p, x: loss(p, x)))(layers, x),
        lambda: jnp.take(row, indices),
        lambda: jnp.sum(x),
        lambda: jnp.sum(x, axis=0),
        lambda: x.mean(0),
        lambda: jnp.exp(x),
        lambda: jnp.where(mask, x, 0.0),
        lambda: jnp.sort(row),
        lambda: jnp.array([1.0, 2.0]),
        lambda: jnp.asarray(x),
        lambda: x.at[1].set(0.0),
        lambda: x / x,
        lambda: x[1],
        lambda: jax.random.normal(key, (8,)),
        lambda: jax.tree_util.tree_map(lambda a, b: a + b, tree, tree),
    ]

    def wrapper(*args: Any, **kwargs: Any) -> Any:
        return jnp.exp(*args, **kwargs)

    floors = {_LOOKUP: lambda: jnp.exp, _WRAPPED: lambda: wrapper(x)}
    return dict(zip(TARGETS, calls, strict=True)) | floors


def serve(package: str) -> None:
    """Answer each workload's name with the seconds that one call took."""
    calls = workloads(package)
    for line in sys.stdin:
        call, count = calls[line.strip()], 0
        call()
        start = time.process_time()
        while (spent := time.process_time() - start) < _SLICE_SECONDS:
            for _ in range(1 + count // 4):
                call()
                count += 1
        print(spent / count, flush=True)


def _ask(worker: subprocess.Popen[str], name: str) -> float:
    assert worker.stdin and worker.stdout
    print(name, file=worker.stdin, flush=True)
    return float(worker.stdout.readline())


@click.command(help=__doc__)
@click.option("--as-of", default="0.2.20", show_default=True)
@click.option("--rounds", default=15, show_default=True)
@click.option("--mirror", is_flag=True, help="Go through the dated mirror, and not through `run`.")
def main(as_of: str, rounds: int, mirror: bool) -> None:
    program = "from benchmarks.old_results import serve; serve({!r})".format
    through_run = ["-m", "jaxcompat", "run", "--as-of", as_of, "-c", program("jax")]
    through_mirror = ["-c", program(release(as_of).dated_mirror)]
    sides = [["-c", program("jax")], through_mirror if mirror else through_run]
    pipes: Any = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    plain, old = (subprocess.Popen([sys.executable, *side], **pipes) for side in sides)
    misses = 0
    with plain, old:
        for name, target in TARGETS.items():
            times = [(_ask(plain, name), _ask(old, name)) for _ in range(rounds)]
            before, after = map(min, zip(*times, strict=True))
            misses += after / before > target
            click.echo(
                f"{name:30} {before * 1e6:9.1f} us  {after / before:5.2f}x  (target {target})"
            )
        for name, pair in {
            "learning which module asks": ((plain, _LOOKUP), (old, _LOOKUP)),
            "an empty Python wrapper": ((plain, "eager jnp.exp"), (plain, _WRAPPED)),
        }.items():
            samples = [[_ask(*side) for side in pair] for _ in range(rounds)]
            before, after = map(min, zip(*samples, strict=True))
            click.echo(f"{name:30} {(after - before) * 1e6:+9.1f} us")
    raise SystemExit(misses > 0)


if __name__ == "__main__":
    main()
