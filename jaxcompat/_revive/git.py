"""Runs git, for the commands that clone or check out a repository."""

from __future__ import annotations

import os
import subprocess
from pathlib import Path

from jaxcompat._revive import RevivalError


class GitError(RevivalError):
    def __init__(self, cause: str) -> None:
        super().__init__(f"git failed: {cause}")
        self.cause = cause


def git(*words: str | Path, may_prompt: bool = False) -> str:
    """`may_prompt` lets git ask for a password, which suits a URL that the user has just typed."""
    variables = os.environ if may_prompt else {"GIT_TERMINAL_PROMPT": "0", **os.environ}
    try:
        done = subprocess.run(
            ["git", *words], env=variables, stdin=subprocess.DEVNULL, capture_output=True
        )
    except OSError as error:
        raise GitError(str(error)) from None
    if done.returncode:
        raise GitError(os.fsdecode(done.stderr).strip())
    return os.fsdecode(done.stdout).strip()
