"""Runs a notebook's cells in order: `python notebook.py NOTEBOOK [ARGS]...`.

`verify` also runs this beside the real old JAX, where jaxcompat cannot be imported.
"""

from __future__ import annotations

import sys

if __name__ == "__main__" and not getattr(sys.flags, "safe_path", False):
    del sys.path[0]  # This folder's modules would hide the notebook's.

import os
import re
from pathlib import Path
from runpy import run_path
from tempfile import TemporaryDirectory
from typing import Any

from IPython.core.displayhook import DisplayHook
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

_INSTALLERS = ("pip", "uv", "conda", "mamba", "micromamba")
_WORD = r"""(?:"[^"\n]*"|'[^'\n]*'|\\\n|>&|[^;&|\n)])"""
_INSTALLS = re.compile(
    r"(^|[;&|(])[ \t]*((?:\w+=\S* +|sudo +|\S+ +-m +|uv +)*"
    r"(?:\S*/)?(?:pip[\d.]*|conda|mamba|micromamba|apt|apt-get)(?: +-\S+)* +"
    rf"(?:install|uninstall|remove|update|upgrade|env +update)\b{_WORD}*)",
    re.MULTILINE,
)


def _skip(command: str) -> None:
    print(f"jaxcompat: skipped {command.strip()!r}, which could replace JAX", file=sys.stderr)


def _without_installs(script: str) -> str:
    def skipped(found: re.Match[str]) -> str:
        _skip(found[2])
        return f"{found[1]} true "

    return _INSTALLS.sub(skipped, script)


class _BareResults(DisplayHook):
    def write_output_prompt(self) -> None:
        pass


class _Shell(InteractiveShell):
    has_raised = False

    def _showtraceback(self, etype: Any, evalue: Any, stb: list[str]) -> None:
        # `%%capture` shows an error, to nobody, and then reports success.
        self.has_raised = True
        if not isinstance(evalue, SystemExit):
            print(self.InteractiveTB.stb2text(stb), file=sys.__stderr__)

    def system(self, cmd: str) -> None:
        self.system_piped(_without_installs(cmd))

    def getoutput(self, cmd: str, split: bool = True, depth: int = 0) -> Any:
        return super().getoutput(_without_installs(cmd), split, depth + 1)

    def run_cell_magic(self, magic_name: str, line: str, cell: str) -> Any:
        if magic_name in ("bash", "sh", "shell", "script"):
            cell = _without_installs(cell)
        # `%%shell` is Colab's.
        return super().run_cell_magic("bash" if magic_name == "shell" else magic_name, line, cell)

    def enable_matplotlib(self, gui: str | None = None) -> Any:
        return super().enable_matplotlib("inline")

    def enable_gui(self, gui: str | None = None) -> None:
        pass

    def ask_exit(self) -> None:
        raise SystemExit


def _shell(profile: str) -> _Shell:
    config = Config({"HistoryManager": {"enabled": False}})
    shell = _Shell.instance(
        config=config,
        ipython_dir=profile,
        displayhook_class=_BareResults,
        colors="nocolor",
        xmode="Plain",
    )
    for name in _INSTALLERS:
        shell.register_magic_function(lambda line, n=name: _skip(f"{n} {line}"), "line", name)
    shell.register_magic_function(lambda line: None, "line", "tensorflow_version")  # Colab's.
    return shell


def _read(path: Path) -> Any:
    """Reads the notebook's code cells."""
    reader = run_path(str(Path(__file__).parents[1] / "_project" / "notebooks.py"))
    try:
        notebook = reader["parse_notebook"](path.read_bytes())
        if notebook.is_python:
            return notebook.cells
        cause = f"its language is {notebook.language}"
    except (OSError, ValueError) as error:
        cause = str(error)
    print(f"jaxcompat: cannot run {str(path)!r} as a notebook: {cause}", file=sys.stderr)
    sys.exit(2)


def _is_a(error: BaseException | None, saved: str | None) -> bool:
    """Tutorials show errors on purpose. JAX has renamed the class of those from compiled code."""
    names = {each.__name__ for each in type(error).__mro__}
    return saved in names | ({"XlaRuntimeError"} if "JaxRuntimeError" in names else set())


def main() -> None:
    del sys.argv[0]
    path = Path(sys.argv[0])
    cells = _read(path)
    # What a Jupyter kernel would find.
    os.chdir(path.parent)
    sys.path.insert(0, "")
    os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()])
    os.environ.setdefault("MPLBACKEND", "module://matplotlib_inline.backend_inline")
    with TemporaryDirectory(prefix="jaxcompat-") as profile:
        shell = _shell(profile)
        for number, source, tags, saved_error in cells:
            if "skip-execution" in tags:
                continue
            shell.has_raised = False
            result = shell.run_cell(source, store_history=True)
            if isinstance(result.error_in_exec, (SystemExit, KeyboardInterrupt)):
                raise result.error_in_exec from None
            is_meant = "raises-exception" in tags or _is_a(result.error_in_exec, saved_error)
            if (shell.has_raised or not result.success) and not is_meant:
                sys.exit(f"jaxcompat: cell {number} of {str(path)!r} failed")


if __name__ == "__main__":
    main()
