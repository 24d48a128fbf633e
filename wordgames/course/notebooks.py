"""Where our course's notebooks are."""

from pathlib import Path

from wordgames.errors import WordGamesError
from wordgames.files import read_folder

PACKAGE = Path(__file__).resolve().parent.parent
WORKED_FOLDER = "solutions"


def notebooks_folder() -> Path:
    """Return the folder of untouched lessons: inside an installed package, or in a checkout."""
    for folder in (PACKAGE / "lessons", PACKAGE.parent / "notebooks"):
        if any(folder.glob("*.ipynb")):
            return folder
    raise WordGamesError("This copy of wordgames has no lessons in it. Install it again.")


def read_handout() -> dict[str, bytes]:
    """Return the untouched lessons, and any files that go with them."""
    files = read_folder(notebooks_folder())
    return {name: data for name, data in files.items() if not name.startswith(f"{WORKED_FOLDER}/")}


def read_worked() -> dict[str, bytes]:
    """Return the worked lessons."""
    return read_folder(notebooks_folder() / WORKED_FOLDER)
