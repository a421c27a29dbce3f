"""Fails when an entry disagrees with the installed JAX, jaxlib or NumPy."""

import ast
import inspect
from collections import defaultdict
from importlib import import_module
from types import ModuleType

import jax
import pytest

from jaxcompat._catalog import index
from jaxcompat._catalog.model import (
    Backport,
    CallChange,
    FlagDefault,
    Member,
    NewForm,
    Patch,
    Removed,
    RemovedFlag,
    as_homes,
)
from jaxcompat._catalog.releases import NEWEST
from jaxcompat._catalog.signs import Passed
from jaxcompat._jax import homes, versions
from jaxcompat._runtime import resolve
from jaxcompat._runtime.view import View

pytestmark = pytest.mark.filterwarnings("ignore")

MIRROR = View(is_mirror=True)
# JAX kept these for a while as functions that only raise.
RAISING_STUBS = {"jax.experimental.host_callback.call", "jax.experimental.host_callback.id_tap"}
RAISING_STUBS |= {f"numpy.ndarray.{name}" for name in ("itemset", "newbyteorder", "ptp")}
# From SciPy 1.11 to 1.13, each sparse matrix had these from another base.
INHERITED = {"scipy.sparse.spmatrix.A", "scipy.sparse.spmatrix.H"}
OUR_PACKAGES = ("jax", "jaxlib", "jaxcompat", "numpy")


def assert_agreement(kinds, disagreement):
    """`disagreement` returns what is wrong with an entry, or raises it."""
    # Whether a whole module such as `distutils` is there also depends on setuptools.
    entries = [entry for entry in index.everything() if isinstance(entry, kinds) and entry.owner]
    assert entries
    found = defaultdict(list)
    for entry in entries:
        try:
            problem = disagreement(entry)
        except Exception as error:
            problem = None if lacks_optional_package(error) else repr(first_cause(error))
        if problem:
            found[str(problem)].append(entry)
    if found:
        lines = [f"{problem}: {entries}" for problem, entries in found.items()]
        pytest.fail("\n".join(lines), pytrace=False)


def first_cause(error):
    return first_cause(error.__cause__) if error.__cause__ else error


def lacks_optional_package(error):
    cause = first_cause(error)
    missing = cause.name if isinstance(cause, ModuleNotFoundError) else None
    return missing is not None and missing.partition(".")[0] not in OUR_PACKAGES


def is_installed(entry):
    """Whether the real package has the name."""
    try:
        value = homes.load(entry.path)
        if entry.module and not isinstance(value, ModuleType):
            import_module(entry.path)
    except (AttributeError, ImportError) as error:
        if lacks_optional_package(error):
            raise
        # While `jax.config` was a module too, most of its names were only on the object.
        return entry.owner == "jax.config" and hasattr(jax.config, entry.name)
    return True


def has_existed(entry):
    return entry.since is None or versions.at_least(entry.since, entry.package)


def through_mirror(path):
    """Each step goes through the catalog, as it does for code that spells the path."""
    module, _, name = path.rpartition(".")
    if not module or not resolve.supplier(MIRROR, module, name):
        try:
            return homes.load(path)
        except (AttributeError, ImportError):
            if not module or path.startswith("jaxcompat."):
                raise
    return resolve.lookup(MIRROR, module, name)


def test_names_are_present_or_absent_as_dated():
    def disagreement(entry):
        is_its_own_home = not entry.module and entry.path in [home.path for home in entry.homes]
        if entry.path in RAISING_STUBS | INHERITED or is_its_own_home:
            return None
        # A name that came back has an entry for each of its lives.
        lives = [e for e in index.at(entry.path) if isinstance(e, Removed | Backport)]
        lives = [e for e in lives if e.module == entry.module]
        is_absent = any(resolve.is_absent(e) for e in lives if has_existed(e) or len(lives) == 1)
        if is_installed(entry) == is_absent:
            return "is there" if is_absent else "is not there"

    assert_agreement(Removed | Backport, disagreement)


def test_every_home_that_holds_loads():
    def disagreement(entry):
        if resolve.is_absent(entry) and has_existed(entry):
            for home in filter(versions.holds, entry.homes):
                through_mirror(home.path)

    assert_agreement(Removed | Backport, disagreement)


def test_every_name_resolves():
    def disagreement(entry):
        if resolve.supplier(MIRROR, entry.owner, entry.name) is entry and has_existed(entry):
            resolve.lookup(MIRROR, entry.owner, entry.name)

    assert_agreement(Removed | Backport, disagreement)


def test_inline_spellings_use_only_what_is_installed():
    def disagreement(entry):
        for node in ast.walk(ast.parse(entry.inline or "None", mode="eval")):
            path = ast.unparse(node) if isinstance(node, ast.Attribute) else ""
            if path.startswith(("jax.", "numpy.")) and path.replace(".", "").isidentifier():
                # For an old target, `migrate` goes on to give a backported name its old spelling.
                is_backported = any(isinstance(each, Backport) for each in index.at(path))
                (through_mirror if is_backported else homes.load)(path)

    assert_agreement(Removed | Member, disagreement)


def test_the_code_that_entries_name_loads():
    def disagreement(entry):
        if versions.has_changed(entry) != isinstance(entry, NewForm):
            for field in ("handler", "replace", "restore", "getter", "apply"):
                if path := getattr(entry, field, ""):
                    homes.load(path)

    assert_agreement(CallChange | Member | Patch, disagreement)


def test_members_name_classes():
    def disagreement(entry):
        if versions.has_changed(entry):
            classes = filter(versions.holds, as_homes(entry.classes))
            return [home for home in classes if not isinstance(homes.load(home.path), type)]

    assert_agreement(Member, disagreement)


@pytest.mark.skipif(versions.installed() < NEWEST, reason="newer names do not exist yet")
def test_changed_calls_name_what_exists():
    def disagreement(entry):
        through_mirror(entry.path)

    assert_agreement(CallChange, disagreement)


def keywords_of(path):
    """None where the signature cannot rule a keyword out."""
    try:
        parameters = inspect.signature(homes.load(path)).parameters.values()
    except (AttributeError, ImportError, TypeError, ValueError):
        return None
    if any(each.kind is each.VAR_KEYWORD for each in parameters):
        return None
    return {each.name for each in parameters if each.kind is not each.POSITIONAL_ONLY}


def test_declared_arguments_are_in_the_signature():
    def disagreement(entry):
        keywords = keywords_of(entry.path)
        if keywords is None or isinstance(entry, NewForm) or not versions.has_changed(entry):
            return None
        # What one entry produces, a later one may translate again.
        for other in index.at(entry.path):
            if isinstance(other, CallChange) and other is not entry and versions.has_changed(other):
                keywords |= {*other.renamed, *other.dropped, *other.positional_only}
                keywords |= {sign.name for sign in other.signs if isinstance(sign, Passed)}
        produced = {*entry.positional[entry.keyword_from :], *(name for name, *_ in entry.defaults)}
        produced = {entry.renamed.get(name, name) for name in produced} | {*entry.renamed.values()}
        consumed = {*entry.dropped, *entry.positional_only}
        return None if entry.handler else sorted(produced - consumed - keywords)

    assert_agreement(CallChange, disagreement)


def test_flags_are_present_or_absent_as_dated():
    def disagreement(entry):
        if entry.name in jax.config.values and versions.has_changed(entry):
            return "is there"

    assert_agreement(RemovedFlag, disagreement)


def test_flags_have_their_old_defaults_until_the_change():
    def disagreement(entry):
        if entry.name in jax.config.values and has_existed(entry):
            value = jax.config.values[entry.name]
            if (value == entry.old_default) == versions.has_changed(entry):
                return f"is {value!r}"

    assert_agreement(FlagDefault, disagreement)
