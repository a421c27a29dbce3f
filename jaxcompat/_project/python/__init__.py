"""Python code as a tree, with the meaning of each of its names."""
