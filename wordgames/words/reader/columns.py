"""Deciding which columns of a table hold words, and which hold their clues and themes."""

from dataclasses import dataclass
from string import ascii_uppercase

from wordgames.errors import WordGamesError
from wordgames.words.reader.collector import has_letter, quoted
from wordgames.words.reader.labels import (
    CLUE_LABELS,
    LANGUAGES,
    OTHER_LABELS,
    THEME_LABELS,
    WORD_LABELS,
    is_category,
    is_extra_words,
    is_numbered_part,
    label,
)
from wordgames.words.reader.limits import MAX_COLUMNS
from wordgames.words.reader.options import option
from wordgames.words.reader.rows import (
    CLUE_OPENINGS,
    MARKER,
    Case,
    Row,
    case_of,
    most,
    reads_as_clue,
    share,
    word_count,
)

ALL = "all"
_CLUE_WORDS = 3
_FEW = 0.3
_ROWS_TO_SEE_REPEATS = 4
_NAMES_SHOWN = 8


class NoSuchColumnError(WordGamesError):
    """The column that was asked for is not in this table, though it may be on another sheet."""


@dataclass(frozen=True)
class Column:
    """A column's place from 0, its header, and the first of its cells that are not empty."""

    index: int
    name: str
    cells: list[str]

    @property
    def is_text(self) -> bool:
        """False for a column of numbers, dates, ticks or codes such as "A12"."""
        codes = len(self.cells) > 1 and all(cell[-1].isdigit() for cell in self.cells)
        return share(map(has_letter, self.cells)) >= 1 / 2 and not codes

    @property
    def is_wordy(self) -> bool:
        """True if the cells read as clues and not as words or names."""
        if len(self.cells) == 1:
            cell = self.cells[0]
            return word_count(cell) > _CLUE_WORDS or cell.lower().startswith(CLUE_OPENINGS)
        return share(map(reads_as_clue, self.cells)) >= 1 / 2

    @property
    def repeats(self) -> bool:
        """True if a few values fill the column, as the names of themes do."""
        enough = len(self.cells) >= _ROWS_TO_SEE_REPEATS
        return enough and len(set(self.cells)) * 2 <= len(self.cells)

    def __str__(self) -> str:
        return f"column {self.index + 1}" + (f" ({quoted(self.name)})" if self.name else "")


@dataclass(frozen=True)
class Roles:
    """The columns of words, and those of the clues and the themes if there are any."""

    words: list[Column]
    clues: list[Column]
    theme: Column | None = None


def list_columns(header: Row | None, rows: list[Row]) -> list[Column]:
    """Return the columns that have something in them."""
    width = min(max((len(row.cells) for row in rows), default=0), MAX_COLUMNS)
    columns = (
        Column(index, header.cell(index) if header else "", list(filter(None, cells)))
        for index in range(width)
        for cells in [(row.cell(index) for row in rows)]
    )
    return [column for column in columns if column.cells]


def chosen_roles(columns: list[Column], choice: str) -> Roles:
    """Return the roles when the user has named the column of words."""
    texts = [column for column in columns if column.is_text]
    if choice.lower() == ALL:
        return Roles(texts, [])
    chosen = _find(columns, choice)
    others = [column for column in texts if column is not chosen]
    clues = _named(others, CLUE_LABELS) or [column for column in others if column.is_wordy]
    themes = _named(others, THEME_LABELS)
    if len(others) == 1 and not themes and not is_category(others[0].name):
        clues = others
    return Roles([chosen], clues[:1], themes[0] if themes else None)


def _find(columns: list[Column], choice: str) -> Column:
    """Return the column with this name, or else this number or spreadsheet letter."""
    for column in columns:
        if column.name.casefold() == choice.casefold():
            return column
    for column in columns:
        letter = ascii_uppercase[column.index : column.index + 1]
        if choice.upper() in (str(column.index + 1), letter):
            return column
    choices = ", ".join(
        quoted(c.name) if c.name else str(c.index + 1) for c in columns[:_NAMES_SHOWN]
    )
    example = columns[0].index + 1 if columns else ALL
    raise NoSuchColumnError(
        f"There is no column {quoted(choice)} with words in it. Choose from {choices or ALL}, "
        f"as in {option('column', example)}."
    )


def guessed_roles(columns: list[Column], rows: list[Row]) -> Roles:
    """Return the roles that the header and the cells point to, or refuse if they could be two."""
    texts = [column for column in columns if column.is_text]
    if _is_one_numbered_list(columns, texts):
        return Roles(texts, [])
    words = _named_as_words(columns, texts)
    clues = _named(texts, CLUE_LABELS)
    themes = _named(texts, THEME_LABELS)
    rest = [c for c in texts if c not in words + clues + themes and not _is_aside(c)]
    if not themes and not any(column.name for column in columns):
        weeks = [column for column in columns[:1] if all(map(is_numbered_part, column.cells))]
        themes = weeks if weeks and rest and rest != weeks else _theme_columns(rest, rows)
    # A column of "yes" and "no" holds no words, whatever its name.
    rest = [c for c in rest if c not in themes and not c.repeats] or rest
    clues = clues or _clue_columns(rest, rows, have_words=bool(words))
    if not words:
        words = [column for column in rest if column not in clues] or texts[:1]
        side_by_side = len(words) == len(clues) > 0 and len(words[-1].cells) * 2 >= len(rows)
        if clues and not (side_by_side and words[-1].index > clues[0].index):
            words = words[:1]
        elif not clues and not (themes and is_numbered_part(themes[0].cells[0])):
            _refuse_if_paired(words, rows)
    return Roles(words, clues[: len(words)], themes[0] if themes else None)


def _named_as_words(columns: list[Column], texts: list[Column]) -> list[Column]:
    """Return the columns whose headers, such as "Word" and "Bonus", say that they hold words."""
    named = _named(columns, WORD_LABELS) or [c for c in texts if label(c.name).endswith(" word")]
    if not named:
        return []
    extra = [c for c in texts if c not in named and is_extra_words(c.name) and not c.repeats]
    # Beside "Word", "Term" may hold "Autumn" in every row, and "Answer" may hold a clue.
    likely = [column for column in named if not column.repeats and not column.is_wordy] or named
    return [column for column in columns if column in likely + extra]


def _is_one_numbered_list(columns: list[Column], texts: list[Column]) -> bool:
    """Return True for a list set in columns, with a number in or before each word's cell."""
    if len(texts) < 2 or texts[1].is_wordy:
        return False
    alternate = columns[1::2] == texts and not any(column.name for column in columns)
    return alternate or all(map(MARKER.match, texts[1].cells))


def _named(columns: list[Column], labels: frozenset[str]) -> list[Column]:
    return [column for column in columns if label(column.name) in labels]


def _is_aside(column: Column) -> bool:
    """Return True for a column such as "Level", but not for "Level 1", which holds words."""
    return label(column.name) in OTHER_LABELS and not is_numbered_part(column.name)


def _theme_columns(columns: list[Column], rows: list[Row]) -> list[Column]:
    """Return the columns of themes in a table with no header."""
    if len(columns) < 2 or len(rows) < 2:
        return []
    first = columns[0]
    if all(is_category(cell) and case_of(cell) > Case.LOWER for cell in first.cells):
        return [first]
    repeating = [column for column in columns if column.repeats and not column.is_wordy]
    return repeating if len(repeating) < len(columns) else []


def _clue_columns(columns: list[Column], rows: list[Row], *, have_words: bool) -> list[Column]:
    """Return the columns whose cells are clues, when no header says so."""
    if len(rows) == 1 and len(columns) > 2:
        return []  # One line of words, with a long phrase among them.
    columns = [column for column in columns if not is_category(column.name)]
    wordy = [column for column in columns if column.is_wordy]
    if have_words or len(columns) < 2:
        return wordy if have_words else []
    first, second = columns[:2]
    if len(wordy) == len(columns):
        return [max(columns, key=lambda column: sum(map(len, column.cells)))]
    longer = most(" " in c for c in second.cells) and share(" " in c for c in first.cells) < _FEW
    if not wordy and longer and len(columns) == 2 and len(second.cells) > 1:
        return [second]
    # In rows of many words, a phrase that happens to stand in a thin column is not a clue.
    filled = [c for c in wordy if c is second or len(c.cells) * 2 > len(rows)]
    return wordy if filled else []


def _refuse_if_paired(columns: list[Column], rows: list[Row]) -> None:
    """Refuse full columns of short cells, which may be all words, or words and translations."""
    full = len(rows) > 1 and all(len(column.cells) == len(rows) for column in columns)
    unnamed_pair = len(columns) == 2 and full and not any(column.name for column in columns)
    wrapped = most(len(row.cells) > 2 and not row.cells[-1] for row in rows[:-1])
    languages = len(_named(columns, LANGUAGES)) > 1
    if languages or (unnamed_pair and not wrapped):
        first, second = columns[:2]
        raise WordGamesError(
            f"The words could be in {first}, like {quoted(first.cells[0])}, or in {second}, like "
            f'{quoted(second.cells[0])}. Write one word on each line, or head the columns "word" '
            f'and "clue", or use {option("column", first.index + 1, second.index + 1, ALL)}.'
        )
