import os
import subprocess
import textwrap
from datetime import datetime

import pytest

from jaxcompat._catalog.releases import NEWEST
from jaxcompat._era import era_of


class Tree:
    """A folder in which to build a project, its history and its dependencies."""

    def __init__(self, root):
        self.root = root

    def write(self, files, saved=None):
        for name, text in files.items():
            file = self.root / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(textwrap.dedent(text))
            if saved:
                os.utime(file, (datetime.fromisoformat(f"{saved}T12:00").timestamp(),) * 2)

    def git(self, *words, day=None):
        when = dict.fromkeys(["GIT_AUTHOR_DATE", "GIT_COMMITTER_DATE"], f"{day}T12:00:00Z")
        clean = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
        environment = {**clean, "GIT_CONFIG_GLOBAL": os.devnull, **(when if day else {})}
        who = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
        command = ["git", *who, *words]
        subprocess.run(command, cwd=self.root, env=environment, check=True, capture_output=True)

    def commit(self, files, day=None):
        self.write(files)
        for words in (["init"], ["add", "-A"], ["commit", "-m", "Change"]):
            self.git(*words, day=day)

    def install(self, name, version, files, metadata="", builder="hand"):
        """Into `site`, as `pip install --target` would."""
        info = f"site/{name.replace('-', '_')}-{version}.dist-info"
        self.write({f"site/{file}": text for file, text in files.items()})
        self.write(
            {
                f"{info}/INSTALLER": "pip",
                f"{info}/METADATA": f"Name: {name}\nVersion: {version}\n{metadata}\n",
                f"{info}/WHEEL": f"Generator: {builder}\n",
                f"{info}/RECORD": "".join(f"{file},,\n" for file in files),
            }
        )

    def era(self, path=".", as_of=None):
        return era_of(self.root / path, as_of, installed=NEWEST)

    def release(self, path=".", as_of=None):
        return str(self.era(path, as_of).release or "installed")


@pytest.fixture
def tree(tmp_path, tmp_path_factory, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
    return Tree(tmp_path)
