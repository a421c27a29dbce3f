"""Chooses the builds of JAX, PyTorch and TensorFlow together, so that a plan holds one CUDA.

The planner chooses releases, from an index on which each framework has one build. This then puts a
CPU build in the place of one that has no use for a GPU, and fits the others to each other.
"""

from __future__ import annotations

import platform
import re
import sys
from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import unquote

from packaging.version import Version

from jaxcompat._revive import RevivalError, accelerator
from jaxcompat._revive.graph import Graph
from jaxcompat._revive.installer import Resolved, Uv, UvError
from jaxcompat._revive.lock import Library
from jaxcompat._revive.needs import Needs
from jaxcompat._revive.python import Python
from jaxcompat._revive.stack import Stack, held_releases
from jaxcompat._revive.torch_wheels import TorchWheels

_TORCH = ("torch", "torchvision", "torchaudio")
"""Each build of these works only with the same build of the others."""
_LOAD_FOR_TORCH = {"torchdata", "torchtext", "torchcodec", "jax-dataloader"}
_TENSORFLOW, _TENSORFLOW_CPU = "tensorflow", "tensorflow-cpu"
_TORCH_BUILDS = {13: ("cu132", "cu130"), 12: ("cu129", "cu128", "cu126")}
_FOR_ONE_CUDA = re.compile(r"(nvidia-.+)-cu(\d+)")
# Cards from Blackwell on need code that was built with this CUDA or a later one.
_BLACKWELL, _CUDA_FOR_BLACKWELL = 10.0, Version("12.8")
# JAX warns that cuBLAS before 13.2 can corrupt results on the cards from 10.0 up to this one.
_END_OF_CUBLAS_FAULT = 12.0

Resolution = dict[str, Resolved]


class Cuda(NamedTuple):
    """A later minor release of each of NVIDIA's libraries serves in place of an earlier one."""

    major: int
    cudnn: int

    def __str__(self) -> str:
        return f"CUDA {self.major} with cuDNN {self.cudnn}"


def _cuda_in(resolved: Resolution) -> Cuda | None:
    for name, found in resolved.items():
        if (cudnn := re.fullmatch(r"nvidia-cudnn-cu(\d+)", name)) and found.version:
            return Cuda(int(cudnn[1]), found.version.major)
    return None


class Builds:
    def __init__(self, uv: Uv, python: Python, needs: Needs, stack: Stack) -> None:
        self._uv, self._needs, self._stack = uv, needs, stack
        self._torch_wheels = TorchWheels(uv, python)
        self._capabilities = stack.demand.device.capabilities if stack.demand.device else ()
        self._is_for_cuda = accelerator.kind_of(stack.extra) == "cuda"
        self._graph = Graph([], {}, ())
        self._notes: list[str] = []

    def fitted(self, libraries: list[Library], resolved: Resolution) -> list[Library]:
        """The plan that is to be installed. The notes of an earlier one are taken back."""
        needs = self._needs
        # The plugin and CUDA that a lock held may be those of another machine.
        roots = [
            name
            for name in (*needs.wanted, *self._stack.versions)
            if not accelerator.is_for_a_device(name) or self._is_the_users(name)
        ]
        graph = self._graph = Graph(libraries, resolved, roots)
        needs.notes[:] = [note for note in needs.notes if note not in self._notes]
        self._notes = []
        of_jax = {n: v for n, v in self._stack.versions.items() if accelerator.is_for_a_device(n)}
        cuda = None
        if extra := self._stack.extra:
            reason = graph.libraries["jax"].reason
            graph.explain("jax", f"{reason}, with [{extra}] {self._stack.demand.reason}")
        if sys.platform == "linux":
            users = {_TENSORFLOW: self._choose_tensorflow(), "torch": self._choose_torch()}
            cuda, of_jax = self._agree({n: each for n, each in users.items() if each}, of_jax)
        for name, version in of_jax.items():
            graph.libraries[name] = Library(name, str(version), None, None, "goes with this JAX")
        # A plugin that another library asks for would be of another JAX.
        strays = {n for n in graph.libraries if accelerator.is_plugin(n)} - graph.roots
        names = graph.needed(without=strays | needs.excluded - self._stack.versions.keys())
        names = self._without_twins(names | of_jax.keys(), cuda)
        needs.notes += self._notes
        return [graph.libraries[name] for name in sorted(names)]

    def _is_the_users(self, name: str) -> bool:
        return name in self._needs.wanted and self._needs.wanted[name].origin == "--with"

    def _why_no_gpu(self, name: str, family: Collection[str]) -> str | None:
        """None if the framework has a use for a GPU. A library that is built on it may have one."""
        if not self._is_for_cuda:
            return "JAX uses no NVIDIA GPU here"
        built_on_it = self._graph.parents_of(family) - {*family, *_LOAD_FOR_TORCH}
        if name in self._stack.demand.on_the_gpu or (name == "torch" and built_on_it):
            return None
        return "the project uses no GPU with it"

    def _resolve(
        self,
        requirements: Iterable[str],
        tops: Collection[str],
        limits: Iterable[str] | None = None,
        is_lowest: bool = False,
    ) -> Resolution:
        """The rest of the plan stays. With `limits`, what only `tops` need may move with them."""
        graph = self._graph
        others = [
            graph.libraries[name]
            for name in sorted(graph.needed())
            if name not in tops and not accelerator.is_for_a_device(name)
        ]
        staying = graph.needed(without=() if limits is None else tops)
        overrides = [each.requirement for each in others if each.name in staying]
        overrides += [f"{name}; sys_platform == 'none'" for name in self._needs.excluded]
        file = self._uv.scratch / "limits.txt"
        file.write_text("".join(f"{each}\n" for each in limits or ()), encoding="utf-8")
        options = ["--constraints", file.name]
        options += [word for name in tops for word in ("--only-binary", name)]
        preferences = [each.requirement for each in others if not each.url]
        return self._uv.resolve(requirements, overrides, preferences, options, is_lowest=is_lowest)

    def _graft(self, resolved: Resolution, tops: Collection[str], how: str) -> None:
        reasons = {name: self._graph.libraries[name].reason for name in tops}
        self._graph.graft(resolved, tops, how)
        for name, reason in reasons.items():
            library = self._graph.libraries[name]
            if build := re.search(r"-(\d[^-/]*\+\w+)-[^/]*\.whl", unquote(library.url or "")):
                self._graph.libraries[name] = library._replace(version=build[1])
            self._graph.explain(name, f"{reason}; {how}")

    def _choose_tensorflow(self) -> Resolution | None:
        """Gives what it needs, if it is left with a build for CUDA."""
        graph, present = self._graph, self._graph.needed()
        if _TENSORFLOW not in present:
            return None
        library, need = graph.libraries[_TENSORFLOW], self._needs.wanted.get(_TENSORFLOW)
        is_asked_for = bool(need and need.origin == "--with" and "and-cuda" in need.extras)
        why = None if is_asked_for else self._why_no_gpu(_TENSORFLOW, [_TENSORFLOW])
        if _TENSORFLOW_CPU in present and (library.url or is_asked_for):
            graph.rename(_TENSORFLOW_CPU, _TENSORFLOW)
        elif _TENSORFLOW_CPU in present:
            graph.rename(_TENSORFLOW, _TENSORFLOW_CPU)
            return None
        if library.url:
            return None
        if why is None:
            with suppress(UvError):
                own = self._resolve([f"tensorflow[and-cuda]=={library.version}"], [_TENSORFLOW])
                if _cuda_in(own):
                    return own
            return None
        self._put_tensorflow_on_the_cpu(why)
        return None

    def _put_tensorflow_on_the_cpu(self, why: str) -> None:
        """On Arm, the plain name is the CPU build."""
        for name in (_TENSORFLOW_CPU, _TENSORFLOW)[self._is_the_users(_TENSORFLOW) :]:
            version = self._graph.libraries[_TENSORFLOW].version
            with suppress(UvError):
                own = self._resolve([f"{name}=={version}"], [name])
                self._graph.rename(_TENSORFLOW, name)
                how = "the CPU build" if name == _TENSORFLOW_CPU else "without CUDA"
                self._graft(own, [name], f"{how}, since {why}")
                return

    def _torch_family(self) -> list[Library]:
        present = self._graph.needed()
        return [self._graph.libraries[name] for name in _TORCH if name in present]

    def _choose_torch(self) -> Resolution | None:
        """Gives what it needs, if it is left with a build for CUDA."""
        if "torch" not in self._graph.needed():
            return None
        family = self._torch_family()
        why = self._why_no_gpu("torch", _TORCH)
        if why and not self._is_build_given() and self._take_torch("cpu", None, why):
            return None
        if not any(map(accelerator.is_cuda_library, self._graph.needed(["torch"]))):
            return None
        if why and not self._is_build_given():
            self._notes.append(
                f"torch is a CUDA build of several gigabytes, although {why}. "
                f"There is no CPU build to be had: {self._torch_wheels.why_none}"
            )
        return self._resolve([each.requirement for each in family], [each.name for each in family])

    def _is_build_given(self) -> bool:
        """By the user, the project or a lock. Other platforms have no other build."""
        is_named = "+" in str(self._needs.forced.get("torch", ""))
        has_builds = platform.machine() in ("x86_64", "aarch64")
        return is_named or not has_builds or any(each.url for each in self._torch_family())

    def _take_torch(self, build: str, cuda: Cuda | None, why: str) -> bool:
        """The same releases in another build, if it can be had and is for that CUDA."""
        family = self._torch_family()
        tops = [each.name for each in family]
        if family[0].version.endswith(f"+{build}"):
            return True
        releases = [f"{each.name}=={each.version.partition('+')[0]}" for each in family]
        # A version with a build in it comes from an index that the user chose for torch.
        found = self._torch_wheels.requirements(releases, build, "+" not in family[0].version)
        with suppress(UvError):
            own = self._resolve(found, tops) if found else {}
            if own and (cuda is None or self._fits(own, cuda)):
                self._graft(own, tops, f"the {'CPU' if cuda is None else build} build, since {why}")
                return True
        return False

    def _fits(self, own: Resolution, cuda: Cuda | None, computes: bool = True) -> bool:
        runtime = own.get("nvidia-cuda-runtime-cu12")
        is_old = runtime and runtime.version and runtime.version < _CUDA_FOR_BLACKWELL
        return _cuda_in(own) == cuda and not (computes and is_old and self._has_blackwell())

    def _has_blackwell(self) -> bool:
        return any(each >= _BLACKWELL for each in self._capabilities)

    def _agree(
        self, users: dict[str, Resolution], of_jax: dict[str, Version]
    ) -> tuple[int | None, dict[str, Version]]:
        """Gives the major release of the one CUDA, and JAX's plugin and libraries."""
        users = {name: own for name, own in users.items() if _cuda_in(own)}
        if self._is_for_cuda:
            cuda, of_jax = self._cuda_of_jax(users, of_jax)
        else:
            cuda = next(map(_cuda_in, users.values()), None)
        if cuda is None:
            return accelerator.cuda_of(self._stack.extra), of_jax
        if own := users.get(_TENSORFLOW):
            self._fit_tensorflow(own, cuda)
        if own := users.get("torch"):
            self._fit_torch(own, cuda)
        return cuda.major, of_jax

    def _cuda_of_jax(
        self, users: dict[str, Resolution], of_jax: dict[str, Version]
    ) -> tuple[Cuda | None, dict[str, Version]]:
        """JAX takes another of its plugins, where that spares the others a change."""
        stack, graph, extra = self._stack, self._graph, str(self._stack.extra)
        cuda = _cuda_in({n: Resolved(v, None, frozenset()) for n, v in of_jax.items()})
        in_plan = [_FOR_ONE_CUDA.fullmatch(name) for name in graph.needed(without=users.keys())]
        wanted = [each.major for each in map(_cuda_in, users.values()) if each]
        wanted += {int(each[2]) for each in in_plan if each and each[0] not in graph.roots}
        # JAX loads NVIDIA's wheels ahead of the system's CUDA, and so needs all of them.
        options = [extra.removesuffix("-local")] if wanted else []
        if not any(_BLACKWELL <= each < _END_OF_CUBLAS_FAULT for each in self._capabilities):
            options += [each for each in stack.demand.extras if each != extra and wanted]
        for option in sorted(
            options, key=lambda each: -wanted.count(accelerator.cuda_of(each) or 0)
        ):
            if option == extra:
                break
            pins = [f"{n}=={v}" for n, v in stack.versions.items() if n not in of_jax]
            with suppress(UvError):
                jax = accelerator.requirement_for(stack.demand, option)
                own = self._uv.resolve([jax, *pins], preferences=held_releases(self._needs))
                if accelerator.has_plugin(own, option):
                    reason = graph.libraries["jax"].reason.replace(f"[{extra}]", f"[{option}]")
                    graph.explain("jax", f"{reason}, and to share CUDA with other libraries")
                    new = {n: e.version for n, e in own.items() if e.version}
                    return _cuda_in(own), {n: v for n, v in new.items() if f"{n}=={v}" not in pins}
        return cuda, of_jax

    def _fit_tensorflow(self, own: Resolution, cuda: Cuda) -> None:
        need = self._needs.wanted.get(_TENSORFLOW)
        if _cuda_in(own) == cuda:
            self._graft(own, [_TENSORFLOW], f"with CUDA {cuda.major}")
        elif need and need.origin == "--with" and "and-cuda" in need.extras:
            raise self._clash(_TENSORFLOW, own, cuda)
        else:
            why = f"it needs {_cuda_in(own)}, and JAX has {cuda}"
            self._notes.append(f"tensorflow computes on the CPU, since {why}")
            self._put_tensorflow_on_the_cpu(why)

    def _fit_torch(self, own: Resolution, cuda: Cuda) -> None:
        computes = self._why_no_gpu("torch", _TORCH) is None
        if self._fits(own, cuda, computes):
            return
        version = self._graph.libraries["torch"].version
        why = f"{version} is built for {_cuda_in(own)}, and JAX has {cuda}"
        if _cuda_in(own) == cuda:
            why = (
                f"{version} is built for a CUDA before {_CUDA_FOR_BLACKWELL}, which this GPU needs"
            )
        if not self._is_build_given():
            builds = _TORCH_BUILDS.get(cuda.major, ()) if computes else ()
            if any(self._take_torch(build, cuda, why) for build in builds):
                return
            if self._move_torch(own, cuda, computes, why):
                return
            if self._take_torch("cpu", None, why):
                self._notes.append(f"torch computes on the CPU, since {why}")
                return
        if _cuda_in(own) != cuda:
            raise self._clash("torch", own, cuda)
        self._notes.append(f"torch cannot compute on the GPU, since {why}")

    def _move_torch(self, own: Resolution, cuda: Cuda, computes: bool, why: str) -> bool:
        """To the nearest release whose usual build fits, within what the user has asked for."""
        family = self._torch_family()
        tops = [each.name for each in family]
        is_too_new = (_cuda_in(own) or cuda) > cuda
        wanted = [
            f"{e.name}{'<=' if is_too_new else '>='}{e.version.partition('+')[0]}" for e in family
        ]
        limits = [f"{name}{limit}" for name, limit in self._needs.forced.items() if name in tops]
        for major in range(11, max(cuda, _cuda_in(own) or cuda).major + 1):
            allowed = f"=={cuda.cudnn}.*" if major == cuda.major else "<0"
            limits.append(f"nvidia-cudnn-cu{major}{allowed}")
        if computes and self._has_blackwell():
            limits.append(f"nvidia-cuda-runtime-cu12>={_CUDA_FOR_BLACKWELL}")
        try:
            moved = self._resolve(wanted, tops, limits, is_lowest=not is_too_new)
        except UvError:
            return False
        if not self._fits(moved, cuda, computes):
            return False
        self._graph.graft(moved, tops, "goes with this torch")
        self._graph.explain("torch", f"the nearest that fits: {why}")
        for name in tops:
            limit, library = self._needs.limits.get(name), self._graph.libraries[name]
            if limit and not limit[0].contains(library.version, prereleases=True):
                self._graph.explain(name, f"breaks {name}{limit[0]} ({limit[1]}): {library.reason}")
        return True

    def _clash(self, name: str, own: Resolution, cuda: Cuda) -> RevivalError:
        library = self._graph.libraries[name]
        return RevivalError(
            f"{name} {library.version or library.url} needs {_cuda_in(own)}, which cannot be "
            f"installed beside the plan's {cuda}. Choose another release with "
            f"`--with {name}==VERSION`, or leave JAX on the CPU with `--with 'jax[cpu]'`."
        )

    def _without_twins(self, names: set[str], cuda: int | None) -> set[str]:
        """The same library for two CUDAs writes the same files, and would be half of each."""
        found = [each for each in map(_FOR_ONE_CUDA.fullmatch, sorted(names)) if each]
        kept: dict[str, str] = {}
        for each in sorted(found, key=lambda each: (int(each[2]) != cuda, -int(each[2]))):
            if (twin := kept.setdefault(each[1], each[0])) == each[0]:
                continue
            if self._is_the_users(each[0]):
                raise RevivalError(f"cannot install {each[0]}: {twin} has the same files")
            parents = ", ".join(sorted(self._graph.parents_of([each[0]])))
            self._notes.append(f"{each[0]} (for {parents}) is left out: {twin} has the same files")
            names = names - {each[0]}
        return names
