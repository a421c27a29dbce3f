"""Names that Python's standard library removed."""

from jaxcompat._catalog.build import moved
from jaxcompat._catalog.model import APPROXIMATE, EXACT, Removed

_FUNCTIONS = "jaxcompat._legacy.old_python.functions"
_ASSERTIONS = {
    "assert_": "assertTrue",
    "assertAlmostEquals": "assertAlmostEqual",
    "assertEquals": "assertEqual",
    "assertNotAlmostEquals": "assertNotAlmostEqual",
    "assertNotEquals": "assertNotEqual",
    "assertNotRegexpMatches": "assertNotRegex",
    "assertRaisesRegexp": "assertRaisesRegex",
    "assertRegexpMatches": "assertRegex",
    "failIf": "assertFalse",
    "failUnless": "assertTrue",
}

ENTRIES = [
    *moved(
        "collections",
        "AsyncGenerator AsyncIterable AsyncIterator Awaitable Callable Collection Container "
        "Coroutine Generator Hashable ItemsView Iterable Iterator KeysView Mapping MappingView "
        "MutableMapping MutableSequence MutableSet Reversible Sequence Set Sized ValuesView",
        "3.10",
        "collections.abc",
        fidelity=EXACT,
    ),
    *moved(
        "inspect",
        "ArgSpec getargspec",
        "3.11",
        _FUNCTIONS,
        advice="Use `getfullargspec`.",
        fidelity=EXACT,
    ),
    *moved(
        "importlib.machinery.FileFinder",
        "find_module",
        "3.12",
        _FUNCTIONS,
        advice="Use `find_spec(name).loader`.",
        fidelity=EXACT,
    ),
    Removed(
        "fractions.gcd",
        "3.9",
        "math.gcd",
        fidelity=APPROXIMATE,
        difference="It takes only integers, and its result is never negative.",
    ),
    Removed(
        "time.clock",
        "3.8",
        "time.process_time",
        fidelity=APPROXIMATE,
        difference="On Windows it measured elapsed time.",
    ),
    *(
        Removed(f"unittest.TestCase.{old}", "3.12", f"unittest.TestCase.{new}", fidelity=EXACT)
        for old, new in _ASSERTIONS.items()
    ),
    *moved(
        "unittest.TestCase",
        "assertDictContainsSubset",
        "3.12",
        _FUNCTIONS,
        advice="Use `assertEqual(dictionary, dictionary | subset)`.",
        fidelity=EXACT,
    ),
]
