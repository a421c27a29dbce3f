"""The rules for flax, optax, chex, haiku and orbax."""
