"""What Word Search says: in the console, in a notebook and on paper."""

from collections.abc import Collection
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
HOW_TO_NAME_A_FONT = '--font arial.ttf (in Python, font="arial.ttf")'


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
    """Return what to do, in a few sentences."""
    task = "Solve each clue, then find its word." if has_clues(puzzle) else "Find each word."
    if puzzle.directions != "classic":
        ways = "in any direction, also diagonally and backwards"
    elif puzzle.right_to_left:
        ways = "from right to left, down, or diagonally down to the left"
    else:
        ways = "across, down, or diagonally down to the right"
    return f"{task} Words run {ways}. {message_task(puzzle)}".strip()


def message_task(puzzle: WordGrid) -> str:
    """Return how to read the hidden message, or "" if there is none."""
    if not puzzle.message:
        return ""
    count = len(puzzle.message_cells)
    which = "letters" if count == len(puzzle.leftover_cells) else f"first {count} letters"
    return f"The {which} left over, row by row, spell a message {_lengths(puzzle.message)}."


def hidden_message(puzzle: WordGrid) -> str:
    """Return the line that gives the hidden message away."""
    return f"The hidden message: {puzzle.message}"


def still_to_find(puzzle: WordGrid, hidden: Collection[Entry], clues: bool | None = None) -> str:
    """Return the list of the hidden words or, for a puzzle with clues, of their numbered clues."""
    set_puzzle = for_pupil(puzzle, clues)
    numbered = enumerate(zip(puzzle.words, prompts(set_puzzle), strict=True), start=1)
    wanted = {number: prompt for number, (entry, prompt) in numbered if entry in hidden}
    if has_clues(set_puzzle):
        return "\n".join(f"{number}. {clue}" for number, clue in wanted.items())
    return "Words to find: " + ", ".join(wanted.values())


def prompts(puzzle: WordGrid) -> list[str]:
    """Return, for each word, its clue and length, or else the word as it was written."""
    return [_prompt(entry) for entry in puzzle.words]


def answers(puzzle: WordGrid) -> list[str]:
    """Return the words as they were written."""
    return [entry.text for entry in puzzle.words]


def _prompt(entry: Entry) -> str:
    if not entry.clue.strip():
        return entry.text
    return f"{entry.clue} {_lengths(entry.text)}"


def _lengths(text: str) -> str:
    """Return the lengths of the words as a crossword gives them: "polar bear" is (5, 4)."""
    lengths = [len(letters) for part in text.split() if (letters := grid_letters(part))]
    return f"({', '.join(map(str, lengths))})"
