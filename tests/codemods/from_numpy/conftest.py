import textwrap
from types import SimpleNamespace

import jax
import pytest

from jaxcompat_codemods._files import formats
from jaxcompat_codemods._from_numpy.transform import Plan, Settings
from jaxcompat_codemods._model import Options
from jaxcompat_codemods._processing import rewrite


@pytest.fixture(autouse=True)
def x64_flag_is_put_back():
    was_enabled = jax.config.jax_enable_x64
    yield
    jax.config.update("jax_enable_x64", was_enabled)


@pytest.fixture
def port():
    def port(source, **options):
        document = formats.parse(textwrap.dedent(source), "module")
        done = rewrite(document, Plan(Settings(**options)), Options(), None)
        left = [finding for finding in done.outcome.findings if not finding.fixable]
        return SimpleNamespace(source=done.after.text, left=left, rules=[f.rule for f in left])

    return port
