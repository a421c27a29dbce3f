"""`jaxcompat explain`."""

from __future__ import annotations

import sys

import click

from jaxcompat._catalog import describe, diagnoses, messages, search, timeline
from jaxcompat._catalog.model import Backport, Entry, NewForm

_LONGEST_TEXT = 1_000_000
_FOOTNOTE = "For simplicity, JAX has removed its internal frames"


@click.command("explain", context_settings={"ignore_unknown_options": True})
@click.argument("words", metavar="[NAME|MESSAGE|RELEASE|RANGE]", nargs=-1)
def command(words: tuple[str, ...]) -> None:
    """Say what happened to a name, what causes an error, or what breaks in a release.

    Takes a name such as jax.tree_map, jnp.take or KeyArray; a rule; an error message or a whole
    traceback; a release such as 0.6.0; or a range such as 0.4.30..0.6.0. With no argument, reads
    standard input. Exits with 1 if the catalog has nothing on it.
    """
    text = click.unstyle(" ".join(words) if words and words != ("-",) else _read_input()).strip()
    if not text:
        raise click.UsageError("Give a name, an error message, a release or a range.")
    try:
        releases = timeline.releases_named(text)
    except ValueError as error:
        raise click.UsageError(str(error)) from None
    if releases == []:
        raise click.UsageError(f"{text!r} holds no release of JAX.")
    if releases:
        click.echo("\n".join(timeline.lines(releases)))
    elif not (_explain_error(text) if len(text.split()) > 1 else _explain_name(text)):
        sys.exit(1)


def _read_input() -> str:
    if sys.stdin.isatty():
        click.echo("Paste the error, then press Ctrl-D.", err=True)
    data = sys.stdin.buffer.read(_LONGEST_TEXT + 1)
    if len(data) > _LONGEST_TEXT:
        raise click.UsageError("The input is larger than 1 MB; pass only the traceback.")
    if b"\0" in data:
        raise click.UsageError("The input is binary or UTF-16; save it as UTF-8.")
    return data.decode("utf-8-sig", "replace").replace("\r\n", "\n")


def _explain_name(name: str) -> bool:
    if paragraphs := diagnoses.about(name) or [*map(_entry, search.find(name))] or _rule(name):
        click.echo("\n\n".join(paragraphs))
        return True
    click.echo(f"The catalog has no change for {name!r}.")
    _suggest(name)
    return False


def _explain_error(text: str) -> bool:
    causes = diagnoses.causes_of(text)
    if (entries := messages.changes_behind(text)) or causes:
        heading = "This error can come from:"
    elif entries := messages.changes_to_failing_line(text):
        heading = "The message names no change, but the failing line calls something that changed:"
    elif text.startswith(_FOOTNOTE):
        click.echo("JAX adds that line to many errors. Pass the lines above it too.")
        return False
    else:
        click.echo("The catalog has no change that causes this error.")
        if guess := diagnoses.guess_at(text):
            click.echo(guess)
        elif path := next(messages.missing_paths(text), None):
            _suggest(path)
        return False
    click.echo("\n\n".join([heading, *map(_entry, entries), *causes]))
    return True


def _suggest(name: str) -> None:
    if near := search.near(name):
        click.echo("Near names:\n" + "\n".join(f"  {path}" for path in near))


def _entry(entry: Entry) -> str:
    is_addition = isinstance(entry, Backport | NewForm)
    facts = {
        "Missing in" if is_addition else "As it was in": describe.releases(entry),
        "Today": describe.replacement(entry),
        "Fidelity": describe.fidelity(entry),
        "Given by": describe.how_to_get(entry),
    }
    lines = [f"  {label + ':':14}{fact}" for label, fact in facts.items() if fact]
    return "\n".join([describe.what_changed(entry), *lines])


def _rule(name: str) -> list[str]:
    from jaxcompat_codemods._rules import RULES

    return [
        f"{rule.name}: {rule.summary}\n\nBefore:\n{rule.before}\nAfter:\n{rule.after}".rstrip()
        for rule in RULES
        if rule.name == name
    ]
