"""`distutils.dir_util`."""

import shutil


def copy_tree(src: str, dst: str) -> list[str]:
    copied = []

    def copy(source: str, target: str) -> None:
        copied.append(str(shutil.copy2(source, target)))

    shutil.copytree(src, dst, copy_function=copy, dirs_exist_ok=True)
    return copied
