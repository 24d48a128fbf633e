"""What Word Search says, in the console and in the widget alike."""

WORD_PROMPT = "Enter word found: "
ROW_PROMPT = "Enter x: "
COLUMN_PROMPT = "Enter y: "
DIRECTION_PROMPT = "[H]orizontal [V]ertical [D]iagonal? "
COMPASS_PROMPT = "[H]orizontal [V]ertical [D]iagonal, or N NE E SE S SW W NW? "
ALL_FOUND = "All words found!"


def removed(word: str) -> str:
    """Return the answer to a word that was found."""
    return f"{word} removed"


def not_found(word: str) -> str:
    """Return the answer to a word that is not listed, not hidden, or not at that place."""
    return f"{word} not found"
