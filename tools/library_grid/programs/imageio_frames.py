import imageio
import jax.numpy as jnp
import numpy as np

frame = np.asarray(jnp.arange(192, dtype="uint8").reshape(8, 8, 3))
imageio.imwrite("frame.png", frame)
assert (imageio.imread("frame.png") == frame).all()
imageio.mimsave("film.gif", [frame, frame // 2])
first, second = imageio.mimread("film.gif")
assert (first[..., :3] == frame).all() and (second[..., :3] == frame // 2).all()
