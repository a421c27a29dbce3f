"""Seeded programs, and the things that people do to them."""

import re

CALLS = "sum mean exp log tanh dot stack where clip abs sqrt max min reshape ones zeros sin cos"
DRAW = "key = jax.random.PRNGKey(0)\nprint(jax.random.randint(key, (3,), 0, 100))\n"


def function(random):
    """It holds about thirty operations."""

    def term():
        return f"jnp.{random.choice(CALLS.split())}(x, {random.randint(1, 9)})"

    lines = [f"    x = {term()} {random.choice('+-*/@')} {term()}\n" for _ in range(7)]
    return f"def f{random.getrandbits(30)}(x):\n{''.join(lines)}    return x\n"


def program(random, functions):
    body = "".join(function(random) for _ in range(functions))
    return f"import jax\nimport jax.numpy as jnp\nRATE = 0.1\n{body}{DRAW}"


SMALL_EDITS = {
    "constant": lambda text: re.sub(r"RATE = \S+", "RATE = -3e-4", text),
    "print": lambda text: text + "print(key)\n",
    "install": lambda text: "import jaxcompat\njaxcompat.install()\n" + text,
    "layout": lambda text: '"""Words."""\n# Licence\n' + text.replace(", ", ",\n        "),
    "variables": lambda text: re.sub(r"\bx\b", "inputs", text),
    "annotations": lambda text: text.replace("(x):", "(x: jax.Array) -> jax.Array:"),
    "respelling": lambda text: text.replace("PRNGKey", "key") + "jax.tree.map(abs, 1)\n",
    "debugging": lambda text: text + "jax.debug.print('{}', key)\n",
}
