"""Saving and restoring, with flax's functions and with orbax."""

from __future__ import annotations

import ast
from pathlib import PurePosixPath

from jaxcompat._catalog.libraries.flax.training import CHECKPOINT_FORMAT
from jaxcompat._catalog.libraries.orbax.changes import (
    ABSOLUTE_PATHS,
    METADATA,
    STANDARD_CHECKPOINTER,
    TREE_METADATA,
)
from jaxcompat._catalog.paths import last_part
from jaxcompat._project.python.tree import last_name, string
from jaxcompat_codemods._changes.context import Context, Rule
from jaxcompat_codemods._engine.calls import Call, arguments_of, call_of
from jaxcompat_codemods._engine.spelling import Symbol
from jaxcompat_codemods._libraries.review import Review, review_of

_ORBAX, _FLAG = "orbax.checkpoint", "flax_use_orbax_checkpointing"
_FOR_TREES = ("PyTreeCheckpointer", "StandardCheckpointer")
_TREE_HANDLERS = ("PyTreeCheckpointHandler", "StandardCheckpointHandler")
_STEP_METADATA = ("item_metadata", "item_handlers", "metrics", "custom_metadata")


def apply(context: Context) -> None:
    review = review_of(context)
    _keep_flax_format(review)
    if not any(review.references(r"orbax\..*")):
        return
    for reference in review.references(rf"{_ORBAX}\.(StandardCheckpointer|CheckpointManager)"):
        call = call_of(review.module, reference.node)
        if call and call.node and reference.path.endswith("Manager"):
            _make_absolute(review, call.value("directory", 0))
        elif call and call.node and review.predates(STANDARD_CHECKPOINTER):
            _make_synchronous(review, call.node)
    for node, method in review.method_calls("save", "restore", "metadata"):
        made = [(last_part(path), call) for path, call in review.made_by(method.value)]
        if made and all(name.endswith("Checkpointer") for name, _ in made):
            _make_absolute(review, Call(node, arguments_of(node)).value("directory", 0))
            if method.attr == "metadata" and all(_handles_trees(*each) for each in made):
                _read_the_tree(review, node)


def _keep_flax_format(review: Review) -> None:
    """One msgpack file, at any path, from any one process: all that changed comes back with it."""
    saves = list(review.references(r"flax\.training\.checkpoints\.save_checkpoint"))
    if not saves or _FLAG in review.source.text.lower():
        return
    is_old = review.predates(CHECKPOINT_FORMAT) and not review.module.package_holds(
        f"{_FLAG}., True"
    )
    for reference in saves:
        call, near = call_of(review.module, reference.node), reference.origin.source
        if not is_old:
            _make_absolute(review, call and call.value("ckpt_dir", 0))
        elif review.is_due(RULE, reference.node, CHECKPOINT_FORMAT):
            review.set_flax_flag(near, _FLAG, False, "# Keeps the old files.")
            review.fixed(RULE, reference.node, CHECKPOINT_FORMAT)
            return


def _make_synchronous(review: Review, node: ast.Call) -> None:
    if not review.is_due(RULE, node, STANDARD_CHECKPOINTER):
        return
    if node.args or node.keywords:
        review.report(RULE, node, STANDARD_CHECKPOINTER)
    elif not review.module.package_holds(r"StandardCheckpointer\(\)(?s:.*)wait_until_finished"):
        review.rewriter.release(node.func)
        outer, inner = (Symbol(f"{_ORBAX}.{n}", node) for n in ("Checkpointer", _TREE_HANDLERS[1]))
        review.rewriter.replace(node, outer, "(", inner, "())")
        review.fixed(RULE, node, STANDARD_CHECKPOINTER)


def _make_absolute(review: Review, path: ast.expr | None) -> None:
    if path is None or not review.is_due(RULE, path, ABSOLUTE_PATHS):
        return
    starts = [_start_of_path(review, each) for each in review.values_of(path)]
    if starts and all(
        each and ":" not in each and not PurePosixPath(each).is_absolute() for each in starts
    ):
        absolute = Symbol("os.path.abspath", path)
        review.rewriter.replace(path, absolute, "(", review.source.span(path), ")")
        review.fixed(RULE, path, ABSOLUTE_PATHS)
    elif (
        review.predates(ABSOLUTE_PATHS)
        and not any(starts)
        and not any(word in review.source.text for word in ("abspath", ".resolve()", ".absolute()"))
    ):
        review.context.doubt(path, ABSOLUTE_PATHS.what_changed)


def _start_of_path(review: Review, node: ast.AST) -> str | None:
    """The text that a path visibly starts with."""
    match node:
        case ast.JoinedStr(values=[first, *_]) | ast.BinOp(left=first):
            return _start_of_path(review, first)
        case ast.FormattedValue(value=first):
            return _start_of_path(review, first)
        case ast.Call(func=function, args=[first, *_]) if last_name(function) in ("join", "Path"):
            return _start_of_path(review, first) if review.module.names.resolve(function) else None
        case ast.Name(ctx=ast.Load()):
            return string(review.module.scopes.only_value(node))
    return string(node)


def _handles_trees(name: str, call: ast.Call) -> bool:
    handlers = (last_name(getattr(each, "func", each)) for each in call.args[:1])
    return name in _FOR_TREES or any(each in _TREE_HANDLERS for each in handlers)


def _read_the_tree(review: Review, node: ast.Call) -> None:
    parent = review.tree.parents[node]
    is_indexed = isinstance(parent, ast.Subscript) or last_name(parent) == "tree"
    is_current = "item_metadata" in review.source.text or last_name(parent) in _STEP_METADATA
    is_old = is_indexed or (review.predates(METADATA) and not is_current)
    if is_old and review.is_due(RULE, node, METADATA):
        was_plain = review.predates(TREE_METADATA) and last_name(parent) != "tree"
        members = ".item_metadata.tree" if was_plain else ".item_metadata"
        review.rewriter.replace(node, review.source.span(node), members)
        review.fixed(RULE, node, METADATA, f"Read its `{members[1:]}`.")


RULE = Rule(
    "checkpoint",
    "Checkpoints keep their format and their paths, and orbax's checkpointers their old results.",
    apply,
    before='import orbax.checkpoint as ocp\n\nw = ocp.PyTreeCheckpointer().metadata(path)["w"]\n',
    after=(
        "import orbax.checkpoint as ocp\n\n"
        'w = ocp.PyTreeCheckpointer().metadata(path).item_metadata["w"]\n'
    ),
)
