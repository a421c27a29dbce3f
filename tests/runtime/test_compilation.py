"""The cache of compiled programs in a revived environment, and XLA's scheduler."""

import json
import os
import stat
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import jax
import jax.numpy as jnp
import numpy as np
import pytest

from jaxcompat._catalog.releases import release
from jaxcompat._jax import compiling
from jaxcompat._runtime import compilation, executables, scope
from jaxcompat._runtime.executables import Executables
from jaxcompat._runtime.view import View

needs_loading = pytest.mark.skipif(not compiling.LOADS_EXECUTABLES, reason="this JAX has no cache")
needs_schedulers = pytest.mark.skipif(not compiling.HAS_SCHEDULERS, reason="this XLA has no choice")
X = np.arange(6.0, dtype="float32")


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "compiled"


@pytest.fixture
def compiled(monkeypatch, folder):
    """The options of each program that reaches JAX's compiler."""
    real, seen = getattr(compiling.compiler, compiling.COMPILE), []

    def counted(*args, **kwargs):
        (options,) = (each for each in args if hasattr(each, "env_option_overrides"))
        seen.append(dict(options.env_option_overrides))
        return real(*args, **kwargs)

    counted.__wrapped__ = real
    monkeypatch.setattr(
        compiling.compiler, compiling.COMPILE, compilation._Compiler(folder, counted)
    )
    return seen


@pytest.fixture
def flag():
    before = {}

    def update(name, value):
        before.setdefault(name, jax.config.values[name])
        jax.config.update(name, value)

    yield update
    for name, value in before.items():
        jax.config.update(name, value)


def scaled(factor=2.0):
    """A new function each time, which JAX's caches in memory have not seen."""
    return jax.jit(lambda x: jax.lax.sin(x) * factor)


@needs_loading
def test_a_program_is_compiled_once_and_another_constant_makes_another_program(compiled, folder):
    first, again, other = scaled()(X), scaled()(X), scaled(3.0)(X)
    assert len(compiled) == 2
    np.testing.assert_array_equal(first, again)
    np.testing.assert_allclose(other, 3 * np.sin(X), rtol=1e-6)
    assert os.name == "nt" or stat.S_IMODE(folder.stat().st_mode) == 0o700


@needs_loading
def test_a_saved_program_runs_on_the_device_that_was_asked_for(compiled):
    for device in jax.devices()[:2] * 2:
        assert scaled()(jax.device_put(X, device)).devices() == {device}
    assert len(compiled) == 2


@needs_loading
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("damage", [lambda whole: whole[:-9], lambda _: b"x\x01\x03\x00\0\0\0\x01"])
def test_a_damaged_entry_is_replaced_in_silence(compiled, folder, damage):
    expected = scaled()(X)
    (entry,) = folder.iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    for _ in range(2):
        np.testing.assert_array_equal(scaled()(X), expected)
    assert len(compiled) == 2


@needs_loading
def test_each_program_calls_its_own_callback(compiled, folder):
    heard = []
    for name in "ab":
        jax.jit(lambda x, name=name: jax.debug.callback(lambda _: heard.append(name), x))(X)
        jax.effects_barrier()
    assert heard == ["a", "b"]
    assert not folder.exists()


@needs_loading
def test_code_that_reads_an_executable_sees_its_own_names(compiled):
    for name in ("first_scope", "second_scope"):
        function = jax.jit(lambda x, name=name: jax.named_scope(name)(jnp.sin)(x))
        assert name in function.lower(X).compile().as_text()


@needs_loading
@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("jax_enable_compilation_cache", False),
        ("jax_compilation_cache_dir", ""),
        ("jax_compilation_cache_max_size", 0),
        ("jax_persistent_cache_min_compile_time_secs", 3600.0),
        ("jax_persistent_cache_min_entry_size_bytes", 2**30),
    ],
)
def test_the_users_flags_win(compiled, folder, flag, name, value):
    flag(name, value)
    scaled()(X)
    assert len(compiled) == 1
    assert not folder.exists()


@needs_loading
def test_a_folder_that_cannot_be_made_only_costs_time(compiled, folder):
    folder.write_text("a file")
    np.testing.assert_array_equal(scaled()(X), scaled()(X))
    assert (len(compiled), folder.read_text()) == (2, "a file")


@needs_schedulers
def test_the_scheduler_is_for_old_programs_that_did_not_choose_one(compiled, monkeypatch):
    name, sequential = compiling.SEQUENTIAL_SCHEDULER
    results = []
    for era in ("0.4.32", "0.4.31"):
        monkeypatch.setattr(scope, "program", lambda era=era: View(release(era)))
        results.append(scaled()(X))
    scaled().lower(X).compile({name: "CPU_SCHEDULER_TYPE_DEFAULT"})
    assert [each.get(name) for each in compiled] == [None, sequential, "CPU_SCHEDULER_TYPE_DEFAULT"]
    np.testing.assert_array_equal(*results)


@needs_schedulers
@pytest.mark.parametrize("option", [("xla_cpu_retired", "X"), ("xla_cpu_scheduler_type", "GONE")])
def test_an_option_that_xla_retires_is_tried_once(compiled, monkeypatch, option):
    monkeypatch.setattr(scope, "program", lambda: View(release("0.3.15")))
    monkeypatch.setattr(compiling, "SEQUENTIAL_SCHEDULER", option)
    for factor in (2.0, 3.0):
        np.testing.assert_allclose(scaled(factor)(X), factor * np.sin(X), rtol=1e-6)
    assert compiled == [dict([option]), {}, {}]


def test_a_compiler_with_an_unknown_parameter_is_left_alone(folder):
    assert (
        compilation._Compiler(folder, lambda backend, newer: newer)(None, "compiled") == "compiled"
    )


def test_the_folder_keeps_what_was_used_last_within_its_limit(folder):
    limit, noise = 2**20, np.random.default_rng(0)
    kept = Executables(folder)
    kept.put("favourite", b"code", limit)
    for number in range(100):
        kept.put(str(number), noise.bytes(30_000), limit)
        os.utime(kept._file(str(number)), (number, number))
        assert kept.get("favourite") == b"code"
        assert sum(file.stat().st_size for file in folder.iterdir()) <= limit
    assert [kept.get(key) is None for key in ("0", "99")] == [True, False]


def test_nothing_is_added_to_a_nearly_full_disk(folder, monkeypatch):
    monkeypatch.setattr(executables.shutil, "disk_usage", lambda _: SimpleNamespace(free=2**29))
    Executables(folder).put("key", b"code")
    assert list(folder.iterdir()) == []


def test_another_machine_or_setting_has_other_entries(folder, monkeypatch):
    kept = Executables(folder)
    kept.put("key", b"code")
    with monkeypatch.context() as changed:
        changed.setenv("NVIDIA_TF32_OVERRIDE", "0")
        assert kept.get("key") is None
    with monkeypatch.context() as changed:
        changed.setattr(executables, "_machine", lambda: ["another CPU"])
        assert kept.get("key") is None
    assert kept.get("key") == b"code"


def test_a_reader_never_sees_half_an_entry(folder):
    whole = np.random.default_rng(0).bytes(200_000)

    def write_and_read(_):
        Executables(folder).put("key", whole)
        return Executables(folder).get("key")

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(write_and_read, range(20))) == {whole}


@needs_loading
def test_only_a_revived_environment_keeps_programs_between_runs(python, tmp_path):
    program = """
        import os, sys
        sys.prefix = os.getcwd()
        from jaxcompat._runtime import install
        install.serve()
        import gc, jax
        compilations = []
        jax.monitoring.register_event_listener(lambda name, **_: compilations.append(name))
        print(jax.random.randint(jax.random.PRNGKey(0), (3,), 0, 100), gc.isenabled())
        print(any(name.endswith("compile_requests_use_cache") for name in compilations))
    """
    python(program)
    assert not (tmp_path / compilation.FOLDER).exists()
    (tmp_path / compilation.RECORD).write_text(json.dumps({"written_for": "0.2.20"}))
    assert python(program) == "[88 11 77] True\nTrue\n"
    assert python(program) == "[88 11 77] True\nFalse\n"


@pytest.mark.parametrize("setting", ["gc.disable()", "gc.freeze()"])
def test_the_programs_own_settings_of_the_collector_outlast_the_import_of_jax(python, setting):
    printed = python(f"""
        import gc, jaxcompat
        jaxcompat.install("0.3.15")
        {setting}
        import jax
        print(not gc.isenabled() or gc.get_freeze_count() > 2000)
    """)
    assert printed == "True\n"
