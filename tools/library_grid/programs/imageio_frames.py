import imageio
import jax.numpy as jnp
import numpy as np

frame = np.asarray(jnp.arange(192, dtype="uint8").reshape(8, 8, 3))
imageio.imwrite("frame.png", frame)
assert (imageio.imread("frame.png") == frame).all()
imageio.mimsave("film.gif", [frame, frame // 2])
assert (np.stack(imageio.mimread("film.gif"))[..., :3] == [frame, frame // 2]).all()
