"""A name that the installed JAX has must never make code look older than that JAX."""

import warnings

from jaxcompat._catalog import index
from jaxcompat._catalog.model import Removed
from jaxcompat._era import names
from jaxcompat._jax import versions


def runs(statement):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            exec(statement, {})
        except (ImportError, AttributeError):
            return False
    return True


def test_imports_that_work_are_no_sign_of_another_era():
    removed = [e for e in index.everything() if isinstance(e, Removed) and e.package == "jax"]
    statements = [f"from {e.owner} import {e.name}" for e in removed if "._" not in e.path]
    dated = [
        statement
        for statement in statements
        if any(
            each.is_too_old_for(versions.installed())
            for each in names.read(statement.encode(), "a.py").evidence
        )
    ]
    assert dated
    # JAX kept two names of `host_callback` for a while, as functions that only raise.
    assert [each for each in filter(runs, dated) if "host_callback" not in each] == []


def test_a_module_that_stayed_as_an_object_dates_only_its_import():
    assert names.read(b"from jax import config", "a.py").evidence == []
    (found,) = names.read(b"import jax.config", "a.py").evidence
    assert found.until == "0.4.29"
