"""Finds the oldest JAX that the code runs on, and reports what is too new for the target.

The rules for names and calls go first, and deal with what the catalog can give an older release.
"""

from __future__ import annotations

import ast
from collections.abc import Iterator

from jaxcompat._catalog import arrivals, index
from jaxcompat._catalog.model import NewForm, Removed
from jaxcompat._catalog.moves import move_of
from jaxcompat._catalog.releases import Release
from jaxcompat._catalog.signs import Passed
from jaxcompat._project.python.names import Reference
from jaxcompat_codemods._changes import wording
from jaxcompat_codemods._changes.context import Context, Rule
from jaxcompat_codemods._engine import roles
from jaxcompat_codemods._engine.calls import call_of
from jaxcompat_codemods._rules.calls import NEW_FORM
from jaxcompat_codemods._rules.names import NEW_NAME


def apply(context: Context) -> None:
    for imported in context.imports:
        _review_name(context, imported.alias, imported.loads)
    for reference in context.references(arrivals.concern):
        arrival = arrivals.of_name(reference.path)
        if arrival and reference.spells(arrival[1]):
            _review_name(context, reference.node, reference.path)
        for keyword, since in _new_keywords(context, reference):
            forms = (each for each in index.at(reference.path) if isinstance(each, NewForm))
            is_known = any(keyword in _keywords_of(each) for each in forms)
            cause = f"`{keyword}` of `{reference.path}`"
            _review(context, None if is_known else NEW_FORM, reference.node, cause, since)
    for name, since in arrivals.of_array_attributes().items() if context.uses_jax else ():
        for node in context.module.tree.attributes.get(name, ()):
            if _is_on_array(context, node):
                _review(context, NEW_NAME, node, f"`jax.Array.{name}`", since)


def _keywords_of(form: NewForm) -> set[str]:
    return {*form.renamed, *form.dropped, *(s.name for s in form.signs if isinstance(s, Passed))}


def _review_name(context: Context, node: ast.AST, path: str) -> None:
    if arrival := arrivals.of_name(path):
        since, name = arrival
        if any(isinstance(each, Removed) and context.predates(each) for each in index.at(name)):
            return  # The name has come back, and the code means the earlier one.
        is_known = move_of(path, context.options.target) is not None
        _review(context, None if is_known else NEW_NAME, node, f"`{name}`", since)


def _new_keywords(context: Context, reference: Reference) -> Iterator[tuple[str, Release]]:
    keywords = arrivals.of_keywords(reference.path)
    call = call_of(context.module, reference.node) if keywords else None
    for argument in call.arguments if call else ():
        if argument.keyword in keywords:
            yield argument.keyword, keywords[argument.keyword]


def _is_on_array(context: Context, node: ast.Attribute) -> bool:
    values = context.module.values
    is_array = values.kind(node.value) == "array" or values.is_declared_array(node.value)
    return is_array and not roles.is_assigned(node)


def _review(context: Context, rule: Rule | None, node: ast.AST, cause: str, since: Release) -> None:
    """With no rule, another one has the finding."""
    reach = context.guards.at(node)
    # A guard that seems to rule out no release could not be worked out.
    is_probed = reach.is_guarded and reach.releases == context.options.target
    if reach.is_optional or reach.is_only_typed or is_probed or not reach.releases:
        return
    if not reach.is_guarded:
        context.needs(since, node, cause)
    if rule and reach.releases[0] < since and context.is_enabled(rule, node):
        context.report(rule, node, f"{cause} was added in JAX {since}.", wording.require(since))
