# written for jax 0.2.20
import jax

count = 0


def lifted(transform):
    return lambda f: transform(f)


@lifted(jax.remat)
def layer(x):
    names.append(f"layer_{len(names)}")
    return x * len(names)


@jax.checkpoint
def counted(x):
    global count
    count += 1
    return x * count


names = []
print(jax.grad(lambda x: layer(layer(x)))(1.0), names)
print(jax.grad(lambda x: counted(counted(x)))(1.0), count)
