import gym
import jax.numpy as jnp

env = gym.make("CartPole-v1")
observation, reward, done, _ = env.step(int(jnp.argmax(jnp.asarray(env.reset())[:2])))
assert (observation.shape, reward, done) == ((4,), 1, False)
assert env.action_space.sample() in (0, 1)
