"""Runs probes: small functions whose answers were recorded on a real release of JAX.

This file and the probes also run on that old JAX, so they keep to Python 3.9.
Usage: python probe.py OUTPUT (plain | install=RELEASE | mirror) FILE::NAME...
"""

import ast
import builtins
import io
import json
import os
import sys
import traceback
from contextlib import redirect_stdout
from pathlib import Path

FOLDER = Path(__file__).parent
ENVIRONMENT = {"JAX_PLATFORMS": "cpu", "XLA_FLAGS": "--xla_force_host_platform_device_count=4"}
EIGHT_DEVICES = "eight_device_probes::"
OLD_SUITES = "old_suite_probes::"
SET_APART = (EIGHT_DEVICES, OLD_SUITES)
"""The probes of these files need a process that is set up for them."""
HOT = 12  # Python 3.11 specialises a loop after eight rounds, and later ones after one.


def written_for(release, *, backport=False, rtol=1e-5, atol=1e-6, needs=None):
    """Mark a probe, which imports what it uses in its own body and returns its answer.

    It is replayed under `install(as_of=release)` on that JAX and newer ones. A `backport` is
    replayed on every JAX, with the mirror in place of `jax`. `needs` is the oldest JAX to use.
    """

    def mark(probe):
        probe.release, probe.backport, probe.needs = release, backport, needs
        probe.tolerance = {"rtol": rtol, "atol": atol}
        return probe

    return mark


def error_of(function, *args):
    """The name of what the call raises, or None."""
    try:
        function(*args)
    except Exception as error:
        return type(error).__name__
    return None


def printed_by(function, *args):
    with redirect_stdout(io.StringIO()) as printed:
        function(*args)
    return printed.getvalue()


def oldest_jax_for(probe):
    return probe.needs or ("0.2.0" if probe.backport else probe.release)


def mode_of(probe):
    return "mirror" if probe.backport else f"install={probe.release}"


def probe_files():
    return sorted(FOLDER.glob("*_probes.py"))


class _HotLookups(ast.NodeTransformer):
    """Runs each attribute's lookup in a loop and takes the last, which Python has specialised.

    Running whole probes again would compile their programs again, at many times the cost.
    """

    def visit_Attribute(self, node):
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            return node
        loop = f"(lambda owner: [owner.{node.attr} for _ in (0,) * {HOT}][-1])(0)"
        call = ast.parse(loop, mode="eval").body
        for part in ast.walk(call):
            ast.copy_location(part, node)
        call.args = [node.value]
        return call


def probes_in(file, importer=builtins.__import__, is_hot=False):
    module = type(sys)(file.stem)
    module.__file__ = str(file)
    if importer is not builtins.__import__:
        module.__builtins__ = {**vars(builtins), "__import__": importer}
    sys.modules[file.stem] = module
    sys.modules.setdefault("probe", sys.modules[__name__])
    code = _HotLookups().visit(ast.parse(file.read_bytes())) if is_hot else file.read_bytes()
    exec(compile(code, file, "exec"), vars(module))
    return {name: value for name, value in vars(module).items() if hasattr(value, "tolerance")}


def to_json(value):
    """Arrays keep their dtype and shape; tuples and lists both become lists."""
    import numpy as np

    if isinstance(value, dict):
        return {str(key): to_json(item) for key, item in value.items()}
    if isinstance(value, (list, tuple)):  # noqa: RUF100, UP038
        return [to_json(item) for item in value]
    if hasattr(value, "__array__") or isinstance(value, complex):
        array = np.asarray(value)
        flat = array.ravel()
        if array.dtype.kind == "c":
            flat = np.stack([flat.real, flat.imag], -1).ravel()
        if array.dtype.kind not in "biu":
            flat = np.array([float(f"{number:.12g}") for number in flat.astype(float)])
        return {"dtype": str(array.dtype), "shape": list(array.shape), "values": flat.tolist()}
    if value is None or isinstance(value, (bool, int, float, str)):  # noqa: RUF100, UP038
        return value
    raise TypeError(f"a probe cannot return {type(value).__name__}")


def _import_from_mirror(name, *args, **kwargs):
    is_jax = name.partition(".")[0] == "jax"
    return builtins.__import__("jaxcompat" + name[3:] if is_jax else name, *args, **kwargs)


def main(output, mode, *wanted):
    os.environ.update(ENVIRONMENT)
    if wanted[0].startswith(EIGHT_DEVICES):
        os.environ["XLA_FLAGS"] = "--xla_force_host_platform_device_count=8"
    watcher = None
    if mode != "plain":
        from on_devices import Lowerings
        from reach import Watcher

        if wanted[0].startswith(OLD_SUITES):
            sys.path.append(str(FOLDER.parents[1]))
            from tools.old_suites import entries

            entries.add_to_catalog()
        watcher = Watcher()
    if mode.startswith("install="):
        import jaxcompat

        jaxcompat.install(as_of=mode.partition("=")[2])
    importer = _import_from_mirror if mode == "mirror" else builtins.__import__
    loaded, lowerings = {}, watcher and Lowerings()
    with Path(output).open("w") as lines:
        for identifier in wanted:
            stem, name = identifier.split("::")
            if stem not in loaded:
                loaded[stem] = probes_in(FOLDER / f"{stem}.py", importer, mode != "plain")
            try:
                outcome = {"answer": to_json(loaded[stem][name]())}
            except Exception:
                outcome = {"error": traceback.format_exc()}
            if watcher:
                outcome["reached"] = watcher.so_far()
                outcome["on_devices"] = lowerings.again_for_devices()
            # A line each, so that a crash loses only the probes that had not run.
            print(json.dumps([identifier, outcome]), file=lines, flush=True)


def run_in(python, mode, identifiers):
    """Run probes with that interpreter, and return each one's outcome."""
    outcomes = {}
    groups = [[each for each in identifiers if not each.startswith(SET_APART)]]
    groups += ([each for each in identifiers if each.startswith(file)] for file in SET_APART)
    for group in groups:
        outcomes.update(_in_one_process(python, mode, group) if group else {})
    return outcomes


def _in_one_process(python, mode, identifiers):
    import subprocess
    import tempfile

    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "outcomes")
        output.touch()
        command = [str(python), __file__, str(output), mode, *identifiers]
        done = subprocess.run(command, capture_output=True, text=True, errors="replace")
        outcomes = dict(map(json.loads, output.read_text().splitlines()))
    crashed = {"error": f"the process ended with {done.returncode}:\n{done.stderr[-3000:]}"}
    return {identifier: outcomes.get(identifier, crashed) for identifier in identifiers}


if __name__ == "__main__":
    main(*sys.argv[1:])
