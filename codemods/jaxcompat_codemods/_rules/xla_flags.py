"""Flags that XLA has retired, any one of which ends the process."""

from __future__ import annotations

import ast
import re

from jaxcompat._catalog import xla_flags
from jaxcompat._catalog.releases import release
from jaxcompat._project.python.tree import string
from jaxcompat_codemods._changes.context import Context, Rule


def apply(context: Context) -> None:
    module = context.module
    is_set = "XLA_FLAGS" in module.source.text and "--xla_" in module.source.text
    for node in module.tree.strings if is_set else ():
        text, parent = string(node) or "", module.tree.parents[node]
        releases = context.guards.at(node).releases
        retired = [
            name
            for name in xla_flags.names_in(text)
            if releases and release(xla_flags.LAST_ACCEPTED.get(name, "999")) < releases[-1]
        ]
        if retired and not isinstance(parent, ast.Expr) and context.is_enabled(RULE, node):
            _review(context, node, retired)
    for node in module.tree.strings if "compiler_options" in module.source.text else ():
        last = xla_flags.LAST_ACCEPTED.get(str(node.value))
        releases = context.guards.at(node).releases
        if last and releases and release(last) < releases[-1] and context.is_enabled(RULE, node):
            change = f"XLA has retired `{string(node)}`, which `compiler_options` then refuses."
            context.report(RULE, node, change, "Remove it.")


def _review(context: Context, node: ast.Constant, retired: list[str]) -> None:
    listed = ", ".join(f"`--{name}`" for name in retired)
    change = f"XLA has retired {listed}, and ends the process on a flag that it does not know."
    source, text = context.module.source, string(node) or ""
    edited = re.sub(rf"--(?:{'|'.join(retired)})\b(?:=[\w.,+-]*)? *", "", source.of(node))
    is_exact = _words(edited) == xla_flags.without(text, retired).split()
    # The flags of a string that is formatted, added to or printed may not be what they seem.
    is_whole = isinstance(context.module.tree.parents[node], ast.Assign)
    is_plain = not any(mark in text for mark in "{%") and not text.endswith("=")
    is_gone = context.guards.at(node).releases[0] > max(
        release(xla_flags.LAST_ACCEPTED[name]) for name in retired
    )
    if is_whole and is_plain and is_gone and is_exact:
        context.rewriter.replace(source.span(node), edited)
        context.fixed(RULE, node, change, "Remove it.")
    else:
        context.report(RULE, node, change, "Remove it.")


def _words(literal: str) -> list[str] | None:
    try:
        return str(ast.literal_eval(f"({literal})")).split()
    except (SyntaxError, ValueError):
        return None


RULE = Rule(
    "xla-flag",
    "A flag that XLA has retired is taken out of `XLA_FLAGS`.",
    apply,
    before='import os\n\nos.environ["XLA_FLAGS"] = '
    '"--xla_gpu_enable_async_all_gather=true --xla_dump_to=hlo"\n',
    after='import os\n\nos.environ["XLA_FLAGS"] = "--xla_dump_to=hlo"\n',
)
