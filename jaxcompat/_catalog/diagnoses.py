"""The causes of errors that are no change in JAX: its libraries, its age and its installation."""

from __future__ import annotations

import re
from collections.abc import Iterator

from jaxcompat._catalog import arrivals, index, libraries, messages, stack
from jaxcompat._catalog.libraries.model import Change, LostKeyword
from jaxcompat._catalog.model import Backport
from jaxcompat._catalog.paths import COMPANIONS, last_part, package

_MATCH_THEM = (
    "Install them together and at one version, as `pip install -U jax` does, or for a GPU "
    '`pip install -U "jax[cuda12]"`. For an old project, `jaxcompat revive` makes an environment.'
)
_PRIVATE = (
    "Upgrade the package that the last frame of the traceback is in. If it has no newer release, "
    "`jaxcompat revive` makes an environment for it."
)
_OF_THE_INSTALLATION = {
    r"jaxlib (version )?is (version )?\S+ but this version of jax requires"
    r"|version of jax requires jaxlib|jaxlib version \S+ is newer than and incompatible": (
        f"jax and jaxlib are from different releases. {_MATCH_THEM}"
    ),
    r"jax requires jaxlib to be installed|No module named 'jaxlib'": (
        f"jax is installed without jaxlib. {_MATCH_THEM}"
    ),
    r"Mismatched PJRT plugin|not compatible with the installed jaxlib|Unexpected PJRT_\w+ size": (
        f"jaxlib and the accelerator's plugin are from different releases. {_MATCH_THEM}"
    ),
    r"Loaded runtime CuDNN library: \S+ but source was compiled with"
    r"|Found \w+ version \S+ but JAX was built against|Outdated \w+ installation found"
    r"|DNN library initialization failed|Unable to load cu[A-Z]\w+": (
        "JAX did not get the CUDA libraries that it was built for. "
        '`pip install -U "jax[cuda12]"` brings its own; older ones on `LD_LIBRARY_PATH`, or '
        "pinned by PyTorch, can take their place. cuDNN also fails to start on a full GPU."
    ),
    r"CUDA driver version is insufficient|driver's CUDA version is \S+ which is older"
    r"|compiled with an unsupported toolchain": (
        "The NVIDIA driver is older than the CUDA that JAX uses. Update the driver."
    ),
    r"a CUDA-enabled jaxlib is not installed": (
        'This JAX has no CUDA plugin. `pip install -U "jax[cuda12]"` adds it.'
    ),
    r"partially initialized module 'jax'|module 'jax' has no attribute 'version'": (
        "An earlier `import jax` failed in this process, or a file of yours is named jax.py. "
        "Restart Python or the notebook's kernel, and look at the first error."
    ),
    r"(?<!initialized )module 'jax' has no attribute '_src'": (
        "JAX 0.3.18 hid its private `jax._src`, which older libraries such as chex 0.1.3 read. "
        f"{_PRIVATE}"
    ),
}
_KEYWORD = re.compile(r"(?<![\w.])([\w.]+)\(\) got an unexpected keyword argument '(\w+)'")
_LONGEST_TEXT = 20_000


def causes_of(text: str) -> list[str]:
    """A paragraph for each. Only the end of a long log is read."""
    message = " ".join(text[-_LONGEST_TEXT:].split())
    met = (each for each in stack.LIMITS if re.search(each.error, message))
    found = [
        *(f"{each.in_words} It runs on JAX {each.last_jax}." for each in met),
        *map(in_words, _library_changes(message)),
        *(said for error, said in _OF_THE_INSTALLATION.items() if re.search(error, message)),
        *_too_new(message),
    ]
    return list(dict.fromkeys(found))


def guess_at(text: str) -> str | None:
    """For a missing name of which the catalog knows nothing."""
    for path in messages.paths_said_to_be_missing(text[-_LONGEST_TEXT:]):
        if path.startswith("jax._src."):
            return f"`{path}` is private to JAX, and any release may drop it. {_PRIVATE}"
        if package(path) == "jaxlib":
            return f"jax and jaxlib may be from different releases. {_MATCH_THEM}"
        if package(path) in COMPANIONS:
            return (
                f"No release of {package(path)} is known to have removed `{path}`, so the "
                "installed one may be too old for it."
            )
    return None


def about(path: str) -> list[str]:
    """What happened to a name in one of the libraries."""
    changes = libraries.at(path) or filter(None, [libraries.removal_of(path)])
    return list(map(in_words, changes))


def in_words(change: Change) -> str:
    way = change.way_forward or "It has no known replacement."
    return f"{change.what_changed} {way} `jaxcompat revive` keeps the old library."


def _library_changes(message: str) -> Iterator[Change]:
    yield from libraries.raising(message)
    yield from filter(None, map(libraries.removal_of, messages.paths_said_to_be_missing(message)))
    if call := _call_in(message):
        changes = (each for name in COMPANIONS for each in libraries.changes_in(name))
        lost = (each for each in changes if isinstance(each, LostKeyword))
        yield from (each for each in lost if (last_part(each.path), each.keyword) == call)


def _too_new(message: str) -> Iterator[str]:
    table = arrivals.after()
    upgrade = "If the installed JAX is older, upgrade it."
    # What JAX itself calls deprecated or removed is not too new.
    for path in () if re.search("deprecated|removed", message) else messages.missing_paths(message):
        since = table.get(path, {}).get(arrivals.ITSELF)
        if since and not any(isinstance(each, Backport) for each in index.at(path)):
            yield f"`{path}` came in JAX {since}. {upgrade}"
    if call := _call_in(message):
        name, keyword = call
        for path in (each for each in table if last_part(each) == name and keyword in table[each]):
            yield f"`{path}` takes `{keyword}` since JAX {table[path][keyword]}. {upgrade}"


def _call_in(message: str) -> tuple[str, str] | None:
    """The function or class that refused a keyword, and the keyword."""
    found = _KEYWORD.search(message)
    return (last_part(found[1].removesuffix(".__init__")), found[2]) if found else None
