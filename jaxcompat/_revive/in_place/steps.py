"""The steps of `jaxcompat upgrade` and of `jaxcompat upgrade --undo`, in order."""

from __future__ import annotations

import shutil
from collections.abc import Callable, Collection
from pathlib import Path

from jaxcompat._era.revived import RECORD
from jaxcompat._revive import RevivalError, accelerator, device_trial, devices
from jaxcompat._revive.in_place import soundness
from jaxcompat._revive.in_place.contents import Contents, packages_in
from jaxcompat._revive.in_place.planning import Plan
from jaxcompat._revive.in_place.swap import Swap
from jaxcompat._revive.installer import Uv

Say = Callable[[str], None]

_PACKAGE = Path(__file__).resolve().parents[2]
_OURS = ("jaxcompat", "jaxcompat-runtime")
_START = "import jaxcompat._revive.in_place.start as start; start.as_it_was({})\n"


def refuse_other_folders(prefix: Path) -> None:
    if (prefix / RECORD).exists():
        raise RevivalError(f"{prefix} was built by `jaxcompat revive`, which keeps it up to date")
    if not ((prefix / "pyvenv.cfg").is_file() or (prefix / "conda-meta").is_dir()):
        raise RevivalError(f"{prefix} is neither a virtual environment nor one of conda's")


def has_this_jaxcompat(contents: Contents) -> bool:
    """Otherwise the environment gets a copy, which takes the place of any other release."""
    is_inside = _PACKAGE.parent == contents.site
    return is_inside or any(
        _PACKAGE.parent.as_uri() in _origin(each.info) for each in contents.own(_OURS)
    )


def _origin(info: Path) -> str:
    """An editable install names its checkout there."""
    file = info / "direct_url.json"
    text = file.read_text("utf-8", "replace") if file.exists() else ""
    return text if '"editable"' in text else ""


def carry_out(plan: Plan, contents: Contents, uv: Uv, despite: Collection[str], say: Say) -> None:
    """It leaves the environment either upgraded and tried, or as it was."""
    moving = [each.name for each in plan.changes]
    going = contents.own([*moving, *(() if has_this_jaxcompat(contents) else _OURS)])
    if unlisted := [str(each) for each in going if not contents.files_of(each)]:
        raise RevivalError(f"nothing lists the files of {', '.join(unlisted)}; reinstall that")
    swap = Swap(contents.prefix)
    try:
        _stage(plan, contents, uv, swap, say)
        modules = [m for m in soundness.modules_at_risk(contents, moving) if m not in despite]
        say(f"importing the {len(modules)} modules that are built on what moves")
        failing = soundness.import_errors(contents, modules)
        say("exchanging the files")
        site = contents.site.relative_to(contents.prefix)
        staged = packages_in(swap.new / site)
        swap.make(
            contents.site,
            leaving=[file for e in going for file in (str(e.info), *contents.files_of(e))],
            staying=[f for e in contents.own() if e not in going for f in contents.files_of(e)],
            site=site.as_posix(),
            changes=[each._asdict() for each in plan.changes],
            packages=sorted({each.info.name for each in (*contents.own(), *staged)}),
        )
        _try(plan, contents, [module for module in modules if module not in failing], say)
        swap.save(is_finished=True)
    except BaseException:
        has_moved = bool(swap.record)
        swap.take_back()
        say("the environment is back as it was" if has_moved else "nothing was changed")
        raise


def _stage(plan: Plan, contents: Contents, uv: Uv, swap: Swap, say: Say) -> None:
    """All is downloaded and unpacked, beside the environment's files, before any of them moves."""
    site = swap.new / contents.site.relative_to(contents.prefix)
    site.mkdir(parents=True)
    # Some systems put compiled packages below `lib64`, which in an environment is `lib` again.
    if is_linked := (contents.prefix / "lib64").is_symlink():
        (swap.new / "lib64").symlink_to("lib")
    if pins := [f"{each.name}=={each.new}" for each in plan.changes if each.new]:
        say(f"fetching {len(pins)} packages")
        options = ["--prefix", str(swap.new), "--no-deps", "--only-binary", ":all:"]
        uv.install_for(uv.scratch, contents.python, [*options, *pins])
    if is_linked:
        (swap.new / "lib64").unlink()
    (swap.new / ".lock").unlink(missing_ok=True)  # uv's own.
    if not has_this_jaxcompat(contents):
        shutil.copytree(_PACKAGE, site / "jaxcompat")
    had = (name for name in ("jax", "numpy", "scipy") if name in contents.packages)
    releases = ", ".join(f"{name}='{contents.packages[name].release}'" for name in had)
    (site / "jaxcompat.pth").write_text(_START.format(releases), encoding="ascii")


def _try(plan: Plan, contents: Contents, modules: list[str], say: Say) -> None:
    say("importing them again")
    if fault := soundness.fault_of_jax(contents):
        raise RevivalError(f"the new JAX does not run with jaxcompat here:\n{fault}")
    if errors := soundness.import_errors(contents, modules):
        lines = [f"importing {module} fails: {error}" for module, error in errors.items()]
        despite = " ".join(f"--despite {module}" for module in errors)
        way_out = f"Choose an earlier JAX with --jax, or accept this with {despite}"
        raise RevivalError("\n".join(["after the upgrade,", *lines, way_out]))
    device = devices.of_this_machine() if device_trial.is_gpu_in_sight() else None
    if device and plan.plugin and accelerator.kind_of(plan.plugin) == device.kind:
        say(f"trying JAX on the {device}")
        if fault := device_trial.fault_on_the_gpu(contents.python, plan.plugin, contents.variables):
            raise RevivalError(f"the new JAX does not compute on the {device}:\n{fault}")


def undo(prefix: Path, swap: Swap) -> None:
    """What was installed since then stays, unless it has files among those that would go."""
    paths = set(swap.paths())
    site = prefix / str(swap.record.get("site", ""))
    later = [
        each.name
        for each in (packages_in(site) if paths else ())
        if each.info.name not in swap.record.get("packages", ())
        and any(not paths.isdisjoint([file, *file.parents]) for file in map(Path, each.listed))
    ]
    if later:
        raise RevivalError(
            f"{', '.join(later)} came after the upgrade, and would lose files. "
            f"First run: pip uninstall {' '.join(later)}"
        )
    swap.take_back()
