"""Turns each probe into a script of its own, migrates that, and runs it on plain JAX.

Usage: python migrated.py OUTPUT SCRIPT...
"""

import ast
import json
import runpy
import sys
import traceback
from functools import cache
from pathlib import Path


@cache
def _statements(file):
    text = file.read_text()
    lines, found = text.splitlines(keepends=True), []
    for statement in ast.parse(text).body:
        decorators = getattr(statement, "decorator_list", [])
        is_probe = any("written_for" in ast.unparse(each) for each in decorators)
        start = decorators[0].lineno if decorators and not is_probe else statement.lineno
        found.append((statement, "".join(lines[start - 1 : statement.end_lineno])))
    return found


def _bound_by(statement):
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    if isinstance(statement, ast.Import | ast.ImportFrom):
        return {(each.asname or each.name).partition(".")[0] for each in statement.names}
    return _names_in(statement, ast.Store)


def _names_in(statement, context):
    names = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, context)}


def script_for(file, name):
    """The probe with just the helpers that it uses, so that no other probe's findings cover it."""
    needed, kept = {name}, {}
    while more := [
        (statement, text)
        for statement, text in _statements(file)
        if statement.lineno not in kept and _bound_by(statement) & needed
    ]:
        for statement, text in more:
            kept[statement.lineno] = text
            needed |= _names_in(statement, ast.Load) - {"written_for"}
    main = f'if __name__ == "__main__":\n    answer = {name}()\n'
    return "\n\n".join([*(kept[line] for line in sorted(kept)), main])


def main(output, *scripts):
    import jax
    from probe import to_json

    flags = dict(jax.config.values)
    with Path(output).open("w") as lines:
        for script in scripts:
            try:
                outcome = {"answer": to_json(runpy.run_path(script, run_name="__main__")["answer"])}
            except Exception:
                outcome = {"error": traceback.format_exc()}
            print(json.dumps([Path(script).stem, outcome]), file=lines, flush=True)
            for flag, value in flags.items():
                if jax.config.values[flag] != value:
                    jax.config.update(flag, value)


if __name__ == "__main__":
    main(*sys.argv[1:])
