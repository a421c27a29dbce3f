import gym
import jax.numpy as jnp

env = gym.make("CartPole-v1")
observation, _ = env.reset(seed=0)
observation, reward, ended, cut, _ = env.step(int(jnp.argmax(jnp.asarray(observation)[:2])))
assert (observation.shape, reward, ended, cut) == ((4,), 1, False, False)
