"""How large a word list may be."""

from wordgames.errors import WordGamesError

MAX_FILE_BYTES = 40_000_000
MAX_UNPACKED_BYTES = 100_000_000  # of an .xlsx file, which is a zip
MAX_WORDS = 1_000_000  # also the limit for lines and rows
MAX_CELLS = 4_000_000
MAX_COLUMNS = 1_000  # that are judged; a longer line of words is still read whole
MAX_WORD_LENGTH = 100
MAX_LINE_LENGTH = 500  # Beyond this, a line is not searched for a heading or a word with its clue.

# The shape of a list is judged on this many rows, so that a dictionary takes no longer to judge.
SAMPLE_ROWS = 1_000


def check_count(count: int, limit: int, things: str) -> None:
    """Refuse a list that has more of something than its limit."""
    if count > limit:
        raise WordGamesError(f"The list has over {limit:,} {things}. Use a shorter list.")
