import pathlib
import sys

import hydra
import jax.numpy as jnp

pathlib.Path("config.yaml").write_text("rate: 0.1\nmodel: {_target_: fractions.Fraction}\n")
sys.argv.append("rate=0.5")
seen = []


@hydra.main(config_path=".", config_name="config")
def main(config):
    seen.extend([float(jnp.square(config.rate)), hydra.utils.instantiate(config.model)])


main()
assert seen == [0.25, 0]
