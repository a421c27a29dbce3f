"""The libraries of the grid, and the programs that each release could run in its day."""

from __future__ import annotations

from enum import Enum
from pathlib import Path
from typing import NamedTuple

from packaging.specifiers import SpecifierSet
from packaging.version import Version

_PROGRAMS = Path(__file__).with_name("programs")


class Step(Enum):
    """The series of which the last release is tried, by how many numbers of a version name one."""

    YEAR = 0
    MINOR = 2
    PATCH = 3


class Library(NamedTuple):
    programs: dict[str, str]
    """The stem of each file in `programs/`, with the releases that it is written for."""
    step: Step = Step.YEAR
    beside: tuple[str, ...] = ()
    """What else the programs import. The project lists these with no version."""
    versions: str = ">=0"
    also: tuple[str, ...] = ()
    """Releases that once failed where the last of their series passed."""

    def program_for(self, version: Version) -> str:
        stems = [stem for stem, limit in self.programs.items() if version in SpecifierSet(limit)]
        return "\n".join((_PROGRAMS / f"{stem}.py").read_text(encoding="utf-8") for stem in stems)


LIBRARIES = {
    "flax": Library(
        {"flax_nn": "<0.3", "flax_linen": ">=0.3", "flax_nnx": ">=0.9"},
        Step.MINOR,
        ("optax",),
        also=("0.4.2", "0.5.2"),
    ),
    "dm-haiku": Library({"haiku_mlp": ""}, Step.PATCH, ("optax",)),
    "optax": Library({"optax_chain": ""}, Step.MINOR),
    "equinox": Library(
        {"equinox_first": "<0.1", "equinox_mlp": ">=0.1"}, Step.MINOR, ("optax",), also=("0.5.0",)
    ),
    "chex": Library({"chex_checks": ""}, Step.MINOR),
    "distrax": Library({"distrax_fit": ""}, Step.MINOR, ("optax",)),
    "numpyro": Library({"numpyro_regression": ""}, Step.MINOR),
    # Before 0.12 its JAX substrate was an experiment that imported all of TensorFlow.
    "tensorflow-probability": Library({"tfp_fit": ""}, Step.MINOR, versions=">=0.12"),
    # In 0.23, CartPole needed pygame, which was only an extra.
    "gym": Library({"gym_cartpole": "<0.26", "gym_truncation": ">=0.26"}, also=("0.23.1",)),
    "wandb": Library({"wandb_offline": ""}),
    "imageio": Library({"imageio_frames": ""}),
    "matplotlib": Library({"matplotlib_figure": ""}),
    # These are the releases that have Flax models with random weights.
    "transformers": Library({"transformers_bert": ""}, beside=("flax",), versions=">=4.6,<5"),
    # The earlier releases need a MuJoCo that is installed by hand.
    "dm-control": Library({"dm_control_cartpole": ""}, versions=">=1"),
    "hydra-core": Library({"hydra_config": ""}),
    "tensorflow-datasets": Library({"tfds_builder": ""}, beside=("tensorflow-cpu",)),
}
