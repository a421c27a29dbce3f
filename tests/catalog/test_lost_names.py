"""Whatever any release had can be imported, by the table of lost names and by real releases."""

import sys
from collections import defaultdict

import pytest

from jaxcompat._catalog import index, lost_names
from jaxcompat._catalog.model import Removed
from jaxcompat._catalog.releases import NEWEST, OLDEST_SUPPORTED, RELEASES, release
from jaxcompat._jax import core, versions
from jaxcompat._runtime import resolve
from jaxcompat._runtime.placeholders import is_placeholder
from jaxcompat._runtime.view import View
from tests.catalog.inventory import ERAS, INVENTORIES, lacks_optional_package
from tests.codemods.migrating import migrate
from tools.record_inventories import is_installed

pytestmark = [
    pytest.mark.filterwarnings("ignore"),
    pytest.mark.skipif(versions.is_ahead_of_catalog(), reason="the table has no homes there"),
]

# JAX kept these as names of `eval_jaxpr_p`. Their other paths give ours, which take a function.
MERGED = {"jax.extend.core.primitives.call_p", "jax.extend.core.primitives.closed_call_p"}


def look_up(uses):
    """What each `(era, path)` gives. Fails with all of those that give nothing."""
    found, lost = {}, defaultdict(list)
    for era, path in uses:
        try:
            found[era, path] = resolve.lookup(View(era), *path.rsplit(".", 1))
        except (AttributeError, ImportError) as error:
            if not lacks_optional_package(error):
                lost[path.rpartition(".")[0]].append(path.rpartition(".")[2])
    assert dict(lost) == {}
    return found


def last_era(entry):
    return RELEASES[RELEASES.index(release(entry.release)) - 1]


def due_rows():
    """Each row that the installed release needs, with the last era that had it."""
    for path in lost_names.paths():
        (entry,) = lost_names.at(path)
        if entry in index.at(path) and versions.has_changed(entry):
            yield last_era(entry), path


@pytest.mark.skipif(
    versions.installed() not in (OLDEST_SUPPORTED, NEWEST), reason="a few names went and came back"
)
def test_every_row_gives_something():
    def is_due(path):
        """What jaxlib and the others have is known only beside the newest JAX."""
        packages = {home.package for home in lost_names.at(path)[0].homes}
        return versions.installed() == NEWEST or packages <= {"jax"}

    assert len(look_up((era, path) for era, path in due_rows() if is_due(path))) > 3000


def test_no_row_hides_a_name_that_jax_has():
    def is_there(path):
        module, _, name = path.rpartition(".")
        return name in vars(sys.modules[module])

    plain = (path for _, path in due_rows() if not lost_names.at(path)[0].module)
    imported = (path for path in plain if path.rpartition(".")[0] in sys.modules)
    assert list(filter(is_there, imported)) == []


def test_every_primitive_of_any_release_is_one():
    written = (each for each in index.everything() if each.name.endswith("_p"))
    uses = [
        *((era, path) for era, path in due_rows() if path.endswith("_p") and path[-3] != "."),
        *((last_era(e), e.path) for e in written if type(e) is Removed and versions.has_changed(e)),
    ]
    others = [
        path
        for (_, path), value in look_up(uses).items()
        if not isinstance(value, core.Primitive) and lost_names.nature_of(path) != ("function", ())
    ]
    assert (others, len(uses) > 30) == ([], True)


@pytest.mark.parametrize("era", ERAS, ids=str)
def test_a_recorded_primitive_is_one_object_wherever_it_was(era):
    recorded = INVENTORIES[era]["primitives"]
    groups = [[path for path in paths.split() if path not in MERGED] for paths in recorded]
    found = look_up((era, path) for paths in groups for path in paths)
    assert [path for (_, path), it in found.items() if not isinstance(it, core.Primitive)] == []
    objects = (
        {found[era, path]: path for path in paths if (era, path) in found} for paths in groups
    )
    assert [list(paths.values()) for paths in objects if len(paths) > 1] == []


@pytest.mark.parametrize("era", ERAS, ids=str)
def test_lost_modules_have_all_their_recorded_names(era):
    recorded = INVENTORIES[era]["lost modules"]
    modules = [module for module in recorded if not is_installed(module)]
    look_up((era, f"{module}.{name}") for module in modules for name in recorded[module].split())
    assert [module for module in modules if not resolve.stand_in(View(era), module)] == []


def test_old_code_imports_them_and_gives_rules(python):
    printed = python("""
        import jaxcompat
        jaxcompat.install(as_of="0.3.15")
        import jax
        from jax._src.lax.lax import infeed_p, select_p
        from jax._src.lax.linalg import orgqr_p
        from jax._src.lax.parallel import pdot_p
        from jax.interpreters import ad, batching, mlir, xla
        from jax._src.checkify import assert_p

        for primitive in (pdot_p, assert_p):
            primitive.def_impl(abs)
            primitive.def_abstract_eval(abs)
            ad.defjvp(primitive, abs)
            ad.primitive_transposes[primitive] = abs
            batching.defvectorized(primitive)
            mlir.register_lowering(primitive, abs)
        print(pdot_p.name, orgqr_p is jax.lax.linalg.householder_product_p, xla.np.pi > 3)
    """)
    assert printed == "pdot True True\n"


def test_jax_itself_does_not_see_them(python):
    printed = python("""
        import jaxcompat
        jaxcompat.install()
        from jax._src.lax import lax

        question = "print(hasattr(lax, 'gather_p'))"
        exec(question)
        exec(question, {"lax": lax, "__name__": "jax._src.api"})
    """)
    assert printed == "True\nFalse\n"


def test_migrated_code_finds_them(python):
    source = "from jax._src.lax.lax import gather_p\nprint(gather_p.name)\n"
    migrated, outcome = migrate(source, target=str(min(versions.installed(), NEWEST)))
    assert all(each.fixable for each in outcome.findings)
    assert python(migrated) == "gather\n"


def test_code_of_another_era_gets_no_placeholder():
    name = "jax._src.lax.parallel", "_pdot_translation_rule"
    assert is_placeholder(resolve.lookup(View(release("0.2.20")), *name))
    for era in (None, NEWEST):
        with pytest.raises(AttributeError):
            resolve.lookup(View(era), *name)
