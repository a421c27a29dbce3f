import jax.numpy as jnp
import matplotlib.pyplot as plt

figure, (left, right) = plt.subplots(1, 2, figsize=(4, 2), dpi=50)
left.plot(jnp.arange(3), label=r"$\alpha$")
left.legend()
figure.colorbar(right.imshow(jnp.eye(3), cmap=plt.get_cmap("viridis")))
figure.savefig("figure.png", dpi=50)
assert plt.imread("figure.png").shape == (100, 200, 4)
