"""The English words that come with the package: three levels, and the themes."""

from functools import cache
from importlib.resources import files

from wordgames.errors import WordGamesError
from wordgames.words.entries import Entry, WordList

LEVELS = ("easy", "medium", "hard")
_DATA = files("wordgames.words") / "data"


def theme_names() -> list[str]:
    """Return the names of the themes, in alphabetical order."""
    names = (file.name for file in (_DATA / "themes").iterdir())
    return sorted(name.removesuffix(".txt") for name in names if name.endswith(".txt"))


@cache
def builtin_words(name: str | None = None) -> WordList:
    """Return the words of one level or theme, or with no name those of all three levels."""
    if name is None:
        return WordList(tuple(entry for level in LEVELS for entry in builtin_words(level)))
    name = name.strip().lower()
    if name in LEVELS:
        words = (_DATA / f"{name}.txt").read_text(encoding="utf-8").split()
        return WordList(tuple(Entry(word) for word in words))
    if name in theme_names():
        lines = (_DATA / "themes" / f"{name}.txt").read_text(encoding="utf-8").splitlines()
        pairs = (line.split(": ", 1) for line in lines)
        return WordList(tuple(Entry(word, clue, name) for word, clue in pairs), title=name.title())
    choices = ", ".join([*LEVELS, *theme_names()])
    raise WordGamesError(f"There is no level or theme called {name!r}. Choose from: {choices}.")
