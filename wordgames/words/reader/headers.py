"""Finding the header row of a table."""

from wordgames.words.reader.collector import has_letter
from wordgames.words.reader.labels import (
    LANGUAGES,
    WORD_LABELS,
    has_linking_word,
    is_category,
    is_label,
    label,
)
from wordgames.words.reader.limits import SAMPLE_ROWS
from wordgames.words.reader.rows import Case, Row, case_of, most, reads_as_clue, share, word_count

_ROWS_ABOVE_HEADER = 12
_LONGEST_NAME = 3  # words
_FEW = 0.3


def find_header(rows: list[Row], name: str | None = None) -> int | None:
    """Return the index of the header row, if any. A name asks for the header that has it."""
    top = rows[:_ROWS_ABOVE_HEADER]
    for index, row in enumerate(top):
        if name is not None and name.casefold() in (cell.casefold() for cell in row.cells):
            return index
    for index, row in enumerate(top[: len(rows) - 1]):
        if _names_its_columns(row) and _can_be_above_header(rows[:index], row):
            return index
    for index, row in enumerate(top):
        if len(row.texts) > 1 or (row.first and len(row.cells) > 1 and not row.cells[0]):
            below = [each for each in rows[index + 1 : SAMPLE_ROWS] if not each.heading]
            fits = below and _can_be_above_header(rows[:index], row) and _differs(row, below)
            return index if fits else None
    return None


def is_header_alone(rows: list[Row]) -> bool:
    """Return True for a table that is only its header, such as "word,clue"."""
    return len(rows) == 1 and _names_its_columns(rows[0]) and all(map(is_label, rows[0].texts))


def _names_its_columns(row: Row) -> bool:
    """Return True for a row like "word,clue" or "English,Spanish", whatever is under it."""
    cells = [cell for cell in row.cells if cell]
    known = [cell for cell in cells if is_label(cell) or label(cell) in LANGUAGES]
    if len(known) == len(cells) > 1:
        return len(cells) == 2 or not all(label(cell) in LANGUAGES for cell in cells)
    has_words = any(label(cell) in WORD_LABELS for cell in known)
    return has_words and len(known) > 1 and len(known) * 2 >= len(cells)


def _can_be_above_header(above: list[Row], header: Row) -> bool:
    """Return True if the rows above a header are a title and remarks, and not rows of words."""
    if any(label(cell) in WORD_LABELS for cell in header.cells):
        # Rows of plain words may run on into one like "answer, question, number".
        full = [row for row in above if len(row.texts) >= len(header.texts) > 2]
        return not any(all(map(str.isalpha, row.texts)) for row in full)
    return all(row.heading or not row.first.islower() or " " in row.first for row in above)


def _differs(row: Row, below: list[Row]) -> bool:
    """Return True if a row looks like the names of the cells below it."""
    names = {index: cell for index, cell in enumerate(row.cells) if cell}
    if any(word_count(name) > _LONGEST_NAME or not has_letter(name) for name in names.values()):
        return False
    if row.bold and len(names) > 1:
        return True
    columns = {i: [each.cell(i) for each in below if each.cell(i)] for i in names}
    if any(cells and not any(map(has_letter, cells)) for cells in columns.values()):
        return not row.heading  # A name above numbers.
    if _heads_clues(names, columns):
        return True
    if any(map(has_linking_word, names.values())) and not any(map(is_label, names.values())):
        return False  # "Paris,Capital of France" is a word and its clue.
    if len(names) == 1:
        return label(row.first) in WORD_LABELS
    if any(label(name) in WORD_LABELS for name in names.values()) and _is_plain(names, columns):
        return True
    cells = [cell for column in columns.values() for cell in column]
    if most(map(is_category, names.values())) and share(map(is_category, cells)) < _FEW:
        return True
    capitals = all(case_of(name) > Case.LOWER for name in names.values())
    plurals = all(name.lower().endswith("s") for name in names.values())
    if capitals and plurals and share(cell.lower().endswith("s") for cell in cells) < _FEW:
        return True
    return capitals and any(_outranks(names[index], columns[index]) for index in names)


def _heads_clues(names: dict[int, str], columns: dict[int, list[str]]) -> bool:
    """Return True if a name like "Meaning in context" stands above a column of clues."""
    return any(
        name[0].isupper()
        and label(name.split()[0]) in ("clue", "hint", "definition", "meaning")
        and most(map(reads_as_clue, columns[index]))
        for index, name in names.items()
    )


def _is_plain(names: dict[int, str], columns: dict[int, list[str]]) -> bool:
    """Return True if a single word stands above a column of longer texts."""
    return any(
        " " not in names[index] and most(word_count(cell) >= _LONGEST_NAME for cell in cells)
        for index, cells in columns.items()
    )


def _outranks(name: str, cells: list[str]) -> bool:
    """Return True if the name has more capitals than nearly all the cells below it."""
    is_clue = word_count(name) > 1 and most(word_count(cell) > 1 for cell in cells)
    return bool(cells) and not is_clue and share(case_of(c) >= case_of(name) for c in cells) < _FEW
