"""Running the outside programs that build the site."""

import subprocess
from collections.abc import Sequence
from pathlib import Path

from wordgames.errors import WordGamesError

OFFLINE = "Check that this computer is online, then try again."


def run_tool(command: Sequence[str], folder: Path, *, task: str, remedy: str) -> None:
    """Run a command in a folder quietly. If it fails, say so in one line, with its reason."""
    result = subprocess.run(
        command,
        cwd=folder,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if result.returncode != 0:
        lines = [line.strip() for line in (result.stderr or result.stdout).strip().splitlines()]
        errors = [line for line in lines if "error" in line.lower()]
        reason = (errors[:1] or lines[-1:] or ["no reason given"])[0]
        raise WordGamesError(f"Could not {task} ({reason}). {remedy}")
