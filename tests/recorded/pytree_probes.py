"""Registering and flattening pytrees."""

from probe import written_for


@written_for("0.4.13")
def defaultdict_leaves_in_insertion_order():
    from collections import defaultdict

    from jax import tree_util

    tree = defaultdict(int, b=1, a=2)
    mapped = tree_util.tree_map(str, tree)
    return tree_util.tree_leaves(tree), list(mapped.items()), tree_util.tree_leaves(dict(tree))


@written_for("0.4.30")
def dataclass_with_an_unlisted_field():
    import dataclasses

    from jax import tree_util

    State = dataclasses.make_dataclass("State", ["x", "name", ("cache", int, 0)])
    tree_util.register_dataclass(State, ["x"], meta_fields=["name"])
    return dataclasses.astuple(tree_util.tree_map(lambda x: x + 1, State(1, "a", 9)))


@written_for("0.4.30")
def plain_flatten_gave_the_structure_with_paths_too():
    from jax import tree_util

    class Box:
        def __init__(self, label, item):
            self.label, self.item = label, item

        def tree_flatten(self):
            return [self.item], "plain"

        def tree_flatten_with_keys(self):
            return [(tree_util.GetAttrKey("item"), self.item)], "keyed"

        @classmethod
        def tree_unflatten(cls, label, items):
            return cls(label, *items)

    class Crate(Box):
        pass

    tree_util.register_pytree_with_keys_class(Box)
    tree_util.register_pytree_with_keys(
        Crate, Box.tree_flatten_with_keys, Crate.tree_unflatten, flatten_func=Box.tree_flatten
    )
    mapped = tree_util.tree_map_with_path(
        lambda path, _: tree_util.keystr(path), [Box("", 1), Crate("", 2)]
    )
    return [(each.label, each.item) for each in mapped]
