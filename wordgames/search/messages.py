"""What Word Search says: in the console, in a notebook and on paper."""

from dataclasses import replace

from wordgames.errors import WordGamesError
from wordgames.search.grid import WordGrid
from wordgames.words.builtin import builtin_words, theme_names
from wordgames.words.entries import Entry
from wordgames.words.letters import grid_letters

WORD_PROMPT = "Enter word found: "
ROW_PROMPT = "Enter x: "
COLUMN_PROMPT = "Enter y: "
DIRECTION_PROMPT = "[H]orizontal [V]ertical [D]iagonal? "
COMPASS_PROMPT = "[H]orizontal [V]ertical [D]iagonal, or N NE E SE S SW W NW? "
ALL_FOUND = "All words found!"
DEFAULT_TITLE = "Word Search"
KEY_NOTE = "Each word is ringed."


def removed(word: str) -> str:
    """Return the answer to a word that was found."""
    return f"{word} removed"


def not_found(word: str) -> str:
    """Return the answer to a word that is not listed, not hidden, or not at that place."""
    return f"{word} not found"


def for_pupil(puzzle: WordGrid, clues: bool | None = None) -> WordGrid:
    """Return the puzzle as it is set for a pupil: with its clues, or without them.

    Unless clues says otherwise, a teacher's clues are kept. Those of a built-in theme are
    hints for Word Guess, which nobody asked for here, so they are dropped.
    """
    if clues and not has_clues(puzzle):
        raise WordGamesError('These words have no clues. Write each line as "word, clue".')
    if clues is None:
        theme = puzzle.words[0].theme if puzzle.words else ""
        clues = theme not in theme_names() or not set(puzzle.words) <= set(builtin_words(theme))
    if clues:
        return puzzle
    bare = (replace(each, entry=replace(each.entry, clue="")) for each in puzzle.placements)
    return replace(puzzle, placements=tuple(bare))


def has_clues(puzzle: WordGrid) -> bool:
    """Return True if any word is asked for by a clue."""
    return any(entry.clue.strip() for entry in puzzle.words)


def instructions(puzzle: WordGrid) -> str:
    """Return one line that says what to do."""
    task = "Solve each clue, then find its word." if has_clues(puzzle) else "Find each word."
    if puzzle.directions == "classic":
        return f"{task} Words run across, down, or diagonally down to the right."
    return f"{task} Words run in any direction, also diagonally and backwards."


def prompts(puzzle: WordGrid) -> list[str]:
    """Return, for each word, its clue and length, or else the word as it was written."""
    return [_prompt(entry) for entry in puzzle.words]


def answers(puzzle: WordGrid) -> list[str]:
    """Return the words as they were written."""
    return [entry.text for entry in puzzle.words]


def _prompt(entry: Entry) -> str:
    if not entry.clue.strip():
        return entry.text
    # As in a crossword, "polar bear" is (5, 4).
    lengths = [len(letters) for part in entry.text.split() if (letters := grid_letters(part))]
    return f"{entry.clue} ({', '.join(map(str, lengths))})"
